"""Mends the join of a panorama's left and right edges, by the gentlest means that will do."""

import numpy as np

from panosmith.completion.working_space import WorkingSpace
from panosmith.completion.wrapping import alignment, steps, tones
from panosmith.completion.wrapping.steps import LEVEL
from panosmith.files import colour

NARROWEST = 64  # pixels; under it there is too little beside the wrap to judge by
STRIP_DEG, LARGEST_OVERLAP_DEG = 4, 12
SPREAD_DEG = 75  # of a change in exposure, to each side
BROADEST_DEG = 12  # of the cells in which what a tone curve leaves is measured
LEAST_BROKEN = 0.03  # of the rows; any sound picture has an edge or two that lie on the wrap
UNSEEN = 1.25  # times the usual step, over all rows
THICKEST_LINE_DEG, LINE = 0.4, 2.5  # a line's edge is this many times the usual step
UNLIKE, CLASH = 0.09, 2.2  # sides clash past this step, and this many times their own variation
HOLE_DEG = 1.0, 6.0  # the least and the most that is redrawn, to each side


def mend_wrap(pixels: np.ndarray, unreal: np.ndarray, space: WorkingSpace) -> np.ndarray | None:
    """Mend (H, W, C) rows that span 360°, in place. What is `unreal` is not gone by.

    Returns a mask of what must be redrawn, or None if the picture wraps already.
    """
    width = pixels.shape[1]
    degree_px, usable = width / 360, np.asarray(~unreal[:, np.r_[-2:2]].any(1))
    if width < NARROWEST or usable.sum() < 4:
        return None

    def strip(reach_deg: float = STRIP_DEG) -> np.ndarray:
        reach = max(round(reach_deg * degree_px), 2 * steps.NEARBY)
        values = colour.to_float(space.encode(pixels[:, np.r_[-reach:reach]]))
        return values * usable[:, None, None]

    lost = _cover_lines(pixels, strip()[usable])
    lag = 1 + 2 * lost  # how far apart the outermost columns now are
    if steps.broken(strip()[usable], degree_px, lag).mean() < LEAST_BROKEN:
        if not lost and not _stands_out(strip()[usable]):
            return None
        finest = tones.membrane(strip(), usable, lag / 2)
        _spread(pixels, space, tones.ToneCurve(np.zeros((3, len(tones.KNOTS)))), finest)
        return np.zeros_like(unreal)
    moved = unreal.copy()
    if overlap := alignment.find_overlap(strip(LARGEST_OVERLAP_DEG)):
        for planes in (pixels, moved[..., None]):
            alignment.bend(planes, np.zeros(len(pixels), np.float32), overlap)
    evened = tones.ToneCurve.fit(strip(), usable).evened(strip())
    slip = alignment.find_slip(evened, steps.broken(evened, degree_px, lag), degree_px)
    if slip.any():
        for planes in (pixels, moved[..., None]):
            alignment.bend(planes, slip, 0)
    usable &= ~moved[:, np.r_[-2:2]].any(1)

    curve = tones.ToneCurve.fit(strip(), usable)
    evened = curve.evened(strip())
    half_widths = _clashes(evened, degree_px, lag) * usable
    agreeing = usable & (half_widths == 0)
    octaves = tones.membrane(evened, agreeing, BROADEST_DEG * degree_px) if agreeing.any() else []
    _spread(pixels, space, curve, octaves)
    inset = np.minimum(np.arange(width), np.arange(width)[::-1])
    return (inset < half_widths[:, None]) | (moved & ~unreal)


def _stands_out(strip: np.ndarray) -> bool:
    """Whether the step, over all rows, is past the usual one and past every other nearby."""
    nearby = abs(steps.beside(strip)).mean((0, 2))
    return bool(abs(steps.across(strip)).mean() > max(UNSEEN * np.median(nearby), nearby.max()))


def _cover_lines(pixels: np.ndarray, strip: np.ndarray) -> int:
    """Mirror the picture over a thin border, as resizing and padding leave. Returns its columns."""
    middle, lost = strip.shape[1] // 2, 0
    thickest = max(3, round(THICKEST_LINE_DEG * pixels.shape[1] / 360))
    for side, columns in (strip[:, middle:], pixels), (strip[:, middle - 1 :: -1], pixels[:, ::-1]):
        typical = np.median(abs(np.diff(side, axis=1)).mean(2), 0)  # so it spans most rows
        (edges,) = np.nonzero(
            typical[:thickest] > LINE * np.median(typical[thickest:]) + 1.5 * LEVEL
        )
        if count := int(edges.max(initial=-1)) + 1:
            columns[:, :count] = columns[:, count : 2 * count][:, ::-1]
            lost += count
    return lost


def _clashes(strip: np.ndarray, degree_px: float, lag: int) -> np.ndarray:
    """(H,) how many pixels to redraw on each side: a lens round each run that shows two things."""
    soft, lag = steps.smoothed(strip, max(degree_px / 3, 1)), lag + round(degree_px)
    step = steps.size(steps.across(soft), degree_px / 2)
    usual = np.median(steps.size(steps.beside(soft, lag, max(1, lag // 3)), 2 * degree_px), 1)
    clash = steps.smoothed(step > np.maximum(UNLIKE, CLASH * usual), degree_px)
    half_widths = np.zeros(len(strip), np.float32)
    for run in steps.runs(clash > 0.15):
        if clash[run].max() > 0.7:
            length = run.stop - run.start
            widest = np.clip(length / 3, *np.multiply(HOLE_DEG, degree_px))
            half_widths[run] = widest * np.sqrt(1 - np.linspace(-0.95, 0.95, length) ** 2)
    return half_widths


def _spread(
    pixels: np.ndarray,
    space: WorkingSpace,
    curve: tones.ToneCurve,
    octaves: list[tuple[np.ndarray, float]],
) -> None:
    width = pixels.shape[1]
    reach = round(SPREAD_DEG * width / 360)
    wide, shares = steps.falloff(width, reach), [steps.falloff(width, px) for _, px in octaves]
    for columns in (slice(0, reach), slice(width - reach, width)):

        def change(values: np.ndarray, rows: slice, columns: slice = columns) -> np.ndarray:
            added = curve(values) * wide[columns, None]
            if octaves:
                profiles = np.stack([octave[rows] for octave, _ in octaves], 1)
                added += np.array(shares)[:, columns].T @ profiles
            return added

        tones.adjust(pixels[:, columns], space, change)
