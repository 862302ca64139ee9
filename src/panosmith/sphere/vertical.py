"""What a picture's straight edges say of which way is up.

A straight edge lies on a great circle. Those of upright things all pass through the zenith, so
their normals are square to it.
"""

from typing import NamedTuple

import cv2
import numpy as np

from panosmith.sphere import projections, transforms
from panosmith.sphere.charts import Chart, Projection
from panosmith.sphere.warp import Warp

VIEWS, VIEW_SIZE, VIEW_DEG = 5, (480, 640), 84
SHORTEST_PX = 12


class Edges(NamedTuple):
    normals: np.ndarray  # (N, 3) of their great circles
    middles: np.ndarray  # (N, 3) unit rays
    lengths: np.ndarray  # (N,) radians

    def only(self, chosen: np.ndarray) -> "Edges":
        return Edges(*(values[chosen] for values in self))


def edges_of_view(grey: np.ndarray, chart: Chart) -> Edges:
    """The straight edges of an (H, W) uint8 rectilinear picture."""
    found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD).detect(grey)[0]
    ends = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2).astype(float)
    ends = ends[np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1) >= SHORTEST_PX]
    rays = np.stack(chart.to_rays(ends[..., 0], ends[..., 1]), axis=-1)
    normals = np.cross(rays[:, 0], rays[:, 1])
    return Edges(_unit(normals), _unit(rays.sum(1)), np.arcsin(np.linalg.norm(normals, axis=1)))


def edges_of_sphere(grey: np.ndarray, source: Projection, turn: np.ndarray) -> Edges:
    """Straight edges from a ring of views about the up axis of the rotation `turn`."""
    camera, parts = projections.view(*VIEW_SIZE, VIEW_DEG), []
    for index in range(VIEWS):
        aim = turn @ transforms.rotation(360 * index / VIEWS, 10)
        normals, middles, lengths = edges_of_view(Warp(source, camera, aim)(grey), camera.chart)
        parts.append((normals @ aim[:3, :3].T, middles @ aim[:3, :3].T, lengths))
    return Edges(*map(np.concatenate, zip(*parts, strict=True)))


def agreement(edges: Edges, ups: np.ndarray, slack_deg: float = 0.0) -> np.ndarray:
    """(..., N) each edge's vote for each zenith: its length, if it points there."""
    misses = _lean(edges, ups) / (_spread(edges) + np.radians(slack_deg))
    return np.exp(-0.5 * misses * misses) * edges.lengths


def refine(edges: Edges, up: np.ndarray) -> np.ndarray:
    """The nearest direction that upright edges meet in, by reweighted least squares."""
    spread = _spread(edges)
    for _ in range(12):
        weights = edges.lengths / spread / (1 + (_lean(edges, up) / spread) ** 2 / 2) ** 2
        least = np.linalg.eigh((edges.normals.T * weights) @ edges.normals)[1][:, 0]
        up = least if least @ up > 0 else -least
    return up


def certainty(edges: Edges, up: np.ndarray) -> float:
    """By how many standard errors `up` wins over its best rival 5° away."""
    around = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    rivals = up + 0.09 * np.c_[np.cos(around), np.sin(around)] @ np.linalg.svd(up[None])[2][1:]
    lead = agreement(edges, up) - agreement(edges, _unit(rivals))
    return float((lead.sum(1) / np.sqrt((lead * lead).sum(1) + 1e-12)).min())


def scatter_deg(edges: Edges, up: np.ndarray) -> float:
    """How far the nearly upright edges typically lean from `up`: walls little, and trees a lot."""
    leans = np.degrees(abs(_lean(edges, up)))
    if not (upright := leans < 6).any():
        return 0.0
    return float(
        np.quantile(leans[upright], 0.5, weights=edges.lengths[upright], method="inverted_cdf")
    )


def _lean(edges: Edges, ups: np.ndarray) -> np.ndarray:
    """The sine of the angle by which each edge misses each zenith."""
    height = ups @ edges.middles.T
    return (ups @ edges.normals.T) / np.sqrt(np.maximum(1 - height * height, 0.05))


def _spread(edges: Edges) -> np.ndarray:
    """How far an upright edge may seem to lean, in radians; a short one is measured worse."""
    return np.radians(0.7) + 0.0004 / edges.lengths


def zeniths(pitches_deg: np.ndarray, rolls_deg: np.ndarray) -> np.ndarray:
    """(..., 3) where up lies for cameras of these pitches and rolls."""
    pitch, roll = np.broadcast_arrays(np.radians(pitches_deg), np.radians(rolls_deg))
    return np.stack(
        [-np.sin(roll) * np.cos(pitch), np.cos(roll) * np.cos(pitch), np.sin(pitch)], -1
    )


def tilt(up: np.ndarray) -> tuple[float, float]:
    """The pitch and roll in degrees of a camera that sees the zenith at `up`."""
    return float(np.degrees(np.arcsin(up[2]))), float(np.degrees(np.arctan2(-up[0], up[1])))


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
