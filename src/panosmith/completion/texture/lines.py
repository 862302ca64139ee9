"""Finds the straight edges that enter a hole, and carries them on through it.

In a flat view a kerb, a wall's foot or a shadow is straight whatever its perspective. Edges that
come out again on the far side are joined. The others run on until they meet one, or for a way.
"""

from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from panosmith.files import colour

# Lengths are shares of the hole's width.
SHORTEST, SHORTEST_ALONE = 0.1, 0.3  # of an edge with a partner across the hole, and without
GAP = 0.15  # between an edge's end and the hole
ASKEW_DEG, ASIDE = 4.0, 0.025  # how far partners may be from one line
RUN_ON = 1.0  # of its own length, for an edge that meets nothing
MOST_LINES, RIM_PX = 10, 2


class Edge(NamedTuple):
    """Points are columns and rows."""

    outer: np.ndarray
    inner: np.ndarray  # at the hole
    bright: float  # 1 if its brighter side is to the left, going inwards, else -1

    @property
    def length(self) -> float:
        return float(np.hypot(*(self.inner - self.outer)))

    @property
    def way(self) -> np.ndarray:
        return (self.inner - self.outer) / self.length

    def aside(self, points: np.ndarray) -> np.ndarray:
        """How far to its left."""
        return (points - self.inner) @ (self.way[::-1] * [1, -1])


def find_lines(pixels: np.ndarray, known: np.ndarray) -> list[list[np.ndarray]]:
    """Each is a path of points, outside the hole and through it, with its brighter side left."""
    span = 2 * float(np.sqrt((~known).sum() / np.pi))
    edges = sorted(_entering(pixels, known, span), key=lambda edge: -edge.length)
    paths, alone = [], []
    while edges:
        edge = edges.pop(0)
        partner = next((i for i, other in enumerate(edges) if _partners(edge, other, span)), None)
        if partner is not None:
            other = edges.pop(partner)
            paths.append([edge.outer, edge.inner, other.inner, other.outer][:: int(edge.bright)])
        elif edge.length > SHORTEST_ALONE * span:
            alone.append(edge)
    through = [(path[1], path[2]) for path in paths]
    rays = [(edge.inner, edge.inner + edge.way * min(RUN_ON * edge.length, span)) for edge in alone]
    for edge, ray in zip(alone, rays, strict=True):
        share = min(_meeting(ray, other) for other in through + rays)
        paths.append([edge.outer, ray[0] + share * (ray[1] - ray[0])][:: int(edge.bright)])
    return paths[:MOST_LINES]


def line_field(
    paths: list[list[np.ndarray]], shape: tuple[int, ...], width_px: float
) -> np.ndarray:
    """A plane that swings from -1 to 1 across each line, and is 0 away from any.

    A patch that must agree with it is copied along a line, and keeps to its side of it.
    """
    normals = np.zeros((*shape[:2], 2), np.float32)
    for path in paths:
        for start, end in pairwise(path):
            normal = (end - start)[::-1] * [1, -1] / max(np.hypot(*(end - start)), 1e-6)
            stroke = np.zeros(shape[:2], np.uint8)
            first, last = (np.rint(16 * point).astype(int).tolist() for point in (start, end))
            cv2.line(stroke, first, last, (255,), 1, cv2.LINE_AA, shift=4)
            normals += stroke[..., None] * (normal / 255).astype(np.float32)
    soft = cv2.GaussianBlur(normals, (0, 0), width_px)
    spread = cv2.Sobel(soft[..., 0], -1, 1, 0) + cv2.Sobel(soft[..., 1], -1, 0, 1)
    return np.tanh(-spread * width_px**2 * 0.8)


def _entering(pixels: np.ndarray, known: np.ndarray, span: float) -> list[Edge]:
    grey = cv2.cvtColor(
        colour.from_float(colour.to_float(pixels).clip(0, 1), np.uint8), cv2.COLOR_RGB2GRAY
    )
    found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD).detect(grey)[0]
    apart = cv2.distanceTransform(known.view(np.uint8), cv2.DIST_L2, 3)

    def at(points: np.ndarray) -> np.ndarray:
        return apart[*np.rint(points).astype(int).clip(0, np.array(apart.shape[::-1]) - 1).T[::-1]]

    edges = []
    for ends in [] if found is None else found.reshape(-1, 2, 2):
        length = np.hypot(*(ends[1] - ends[0]))
        if length < max(SHORTEST * span, 6):
            continue
        for bright in (1, -1):  # the detector gives each segment with its brighter side left
            outer, inner = ends[::bright]
            points = np.linspace(outer, inner, int(length))
            points = points[: np.append(at(points) <= RIM_PX, True).argmax()]
            if len(points) >= max(SHORTEST * span, 6):
                edge = Edge(points[0], points[-1], bright)
                ahead = at(edge.inner + edge.way * np.arange(GAP * span + RIM_PX + 2)[:, None])
                if not ahead.all():
                    edges.append(edge)
    return edges


def _partners(edge: Edge, other: Edge, span: float) -> bool:
    """Whether they are the two ends of one line."""
    facing = edge.way @ other.way < -np.cos(np.radians(ASKEW_DEG))
    ahead = (other.inner - edge.inner) @ edge.way
    near = abs(edge.aside(other.inner)) < ASIDE * span + ahead / max(edge.length, 1)
    return bool(facing and ahead > 0 and near and edge.bright != other.bright)


def _meeting(ray: tuple[np.ndarray, np.ndarray], other: tuple[np.ndarray, np.ndarray]) -> float:
    """The share of a segment's length at which it crosses another; 1 if it does not."""
    ways = np.c_[ray[1] - ray[0], other[0] - other[1]]
    if abs(np.linalg.det(ways)) < 1e-6:
        return 1.0
    shares = np.linalg.solve(ways, other[0] - ray[0])
    return float(shares[0]) if ((shares > 0) & (shares < 1)).all() else 1.0
