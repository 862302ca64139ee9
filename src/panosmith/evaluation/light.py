"""Scores `light` on true high-range scenes, and writes the report."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np

from panosmith import progress
from panosmith.evaluation.report import Report
from panosmith.files import Metadata, Panorama, colour
from panosmith.lighting.balls import render_balls
from panosmith.lighting.irradiance import light_error, luminance
from panosmith.lighting.relighting import Wishes, relight
from panosmith.lighting.sun import SEARCH_WIDTH, brightest_point, point_powers, take_sky_sun
from panosmith.networks.lighter import ROLE
from panosmith.networks.store import find_weights
from panosmith.sphere import grids
from panosmith.training.batches.light_pairs import GREY
from panosmith.training.datasets import splits
from panosmith.training.datasets.scenes import read_light

WIDEST = 2048
BOOSTS = 2.0 ** np.arange(1, 6, 0.5)  # from which the baseline takes the best for all scenes
PICTURED = 24  # scenes


def evaluate_light(
    data: str | Path,
    out: str | Path,
    *,
    model: str | Path = "compact",
    yaws: int = 3,
    limit: int | None = None,
    device: str | None = None,
) -> dict[str, Any]:
    """Write `results.json` and `index.html` into `out`, and return the results."""
    report, wishes = Report(out, "Light"), Wishes(model=model, device=device)
    weights, paths = find_weights(model, ROLE), splits.for_evaluation(Path(data))[:limit]
    scenes, boosted, pictures = {}, [], {}
    for index, path in enumerate(paths):
        progress.report("Scoring", index / len(paths))
        truth = exposed(read_light(path, WIDEST))
        scenes[path.name], ours = score(truth, wishes, yaws)
        kept = colour.to_light(clipped(truth), None, False)
        boosted.append([light_error(np.where(kept < 1, kept, boost), truth) for boost in BOOSTS])
        if index < PICTURED:
            pictures[path.name] = np.hstack([_shown(light) for light in (kept, ours, truth)])

    rows = scenes.values()
    sunny = [row["sun_degrees"] for row in rows if row["sun_degrees"] is not None]
    summary = {
        "light_error": {
            "clipped": np.mean([row["clipped"] for row in rows]),
            "one fitted boost": np.mean(boosted, 0).min(),
            "restored": np.mean([row["restored"] for row in rows]),
        },
        "suns": {
            "in the truth": len(sunny),
            "found": sum(row["has_sun"] for row in rows if row["sun_degrees"] is not None),
            "false": sum(row["has_sun"] for row in rows if row["sun_degrees"] is None),
            "median_degrees": np.median(sunny) if sunny else None,
            "worst_degrees": max(sunny, default=None),
        },
        "scenes": scenes,
        "settings": {"yaws": yaws, "model": str(model)},
        "weights_sha256": hashlib.sha256(weights.read_bytes()).hexdigest(),
    }
    _describe(report, summary, pictures)
    report.write(summary)
    return summary


def exposed(light: np.ndarray) -> np.ndarray:
    return light * np.float32(GREY / max(np.median(luminance(light)), 1e-12))


def clipped(light: np.ndarray) -> np.ndarray:
    """As 8-bit sRGB."""
    return colour.from_float(colour.linear_to_srgb(light.clip(0, 1)), np.uint8)


def score(truth: np.ndarray, wishes: Wishes, yaws: int) -> tuple[dict[str, Any], np.ndarray]:
    """One scene's figures, each the mean over evenly spaced yaws; and one of its results."""
    values, sun = clipped(truth), take_sky_sun(grids.resized(truth, SEARCH_WIDTH))[0]
    errors, degrees, found = [], [], []
    for turn in np.arange(yaws) * truth.shape[1] // yaws:
        lit, main = relight(Panorama(np.roll(values, turn, 1), name="A scene"), wishes)
        ours = np.roll(lit.pixels, -turn, 1)
        errors.append(light_error(ours, truth))
        found.append(main.is_sun)
        if sun:
            sums = point_powers(grids.resized(ours, SEARCH_WIDTH))
            degrees.append(sun.degrees_from(brightest_point(sums)))
    figures = {
        "clipped": light_error(colour.to_light(values, None, False), truth),
        "restored": np.mean(errors),
        "has_sun": np.mean(found),
        "sun_degrees": np.mean(degrees) if sun else None,
    }
    return figures, ours


def _shown(light: np.ndarray) -> np.ndarray:
    """The sphere four stops down, over its balls one stop down."""
    balls = render_balls(Panorama(light, Metadata(linear=True)), 0, (384, 160)).pixels
    return colour.tone_map(np.vstack([grids.resized(light, 384) / 16, balls / 2]))


def _describe(report: Report, summary: dict[str, Any], pictures: dict[str, np.ndarray]) -> None:
    report.text(
        f"Each scene is exposed so that its median is {GREY}, clipped at 1 and rounded to 8-bit "
        "sRGB. Light error is the root mean square, over directions, of the error in diffuse "
        "irradiance, in stops. The boost multiplies every clipped value by the one gain that is "
        "best for these very scenes."
    )
    report.table({"Light error": summary["light_error"]})
    report.text(
        "A scene has a sun where one small source gives at least 8% of its light, and three times "
        "as much as any other, from the sky. The angle is from there to the result's brightest "
        "point."
    )
    report.table({"Suns": summary["suns"]})
    report.section("Scenes")
    report.table(summary["scenes"])
    for name, pixels in pictures.items():
        report.picture(pixels, f"{name}, darkened: clipped, restored and true")
