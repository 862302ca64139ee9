"""Scores zoom models on a folder of scenes, and writes the report."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from panosmith import progress
from panosmith.choices import choose
from panosmith.errors import PanosmithError
from panosmith.evaluation.report import Report
from panosmith.evaluation.spherical_scores import ws_psnr, ws_ssim
from panosmith.evaluation.zoom_costs import costs
from panosmith.evaluation.zoom_protocol import BASELINE, JPEG_QUALITY, TRUTH, Targets, Trial
from panosmith.files.reading import NARROWEST_SCENE
from panosmith.networks.hardware import choose_device
from panosmith.networks.store import load_for_inference
from panosmith.networks.weights import load_network
from panosmith.networks.zoom import presets
from panosmith.training.batches.zoom_pairs import random_transform
from panosmith.training.datasets import splits
from panosmith.training.datasets.scenes import read_scene

FEW_SCENES = 10
_TASKS = {
    "upscale": ("Upscaling", "Each scene is shrunk with Pillow's bicubic, and enlarged again."),
    "jpeg": ("Upscaling a JPEG", f"The same, through a 4:2:0 JPEG of quality {JPEG_QUALITY}."),
    "zoom": (
        "Zooming",
        "The paper's test: each scene is also warped by its own fixed random Möbius map. The "
        "baseline is enlarged first and then warped.",
    ),
    "ablations": (
        "Ablations",
        "The zoom test, warping either the decoded image or the features, with each resampling. "
        "Decoders of other depths are other models: compare them with --against.",
    ),
}


def evaluate_zoom(
    data: str | Path,
    out: str | Path,
    *,
    models: Sequence[str] = ("compact",),
    scales: Sequence[int] = (),
    targets: Targets = "antialiased",
    width: int = 2048,
    limit: int | None = None,
    seed: int = 0,
    with_costs: bool = True,
    device: str | None = None,
) -> dict[str, Any]:
    """Write `results.json` and `index.html` into `out`, and return the results.

    The first model sets the scales. It alone gets the ablations and costs, at the scale nearest ×8.
    """
    report = Report(out, "Zoom networks")
    choose("targets", targets, Targets)
    if width < NARROWEST_SCENE:
        raise PanosmithError(f"The width must be at least {NARROWEST_SCENE}, not {width}.")
    files = _weights_by_scale(models, scales)
    studied, hardware = min(files, key=lambda s: abs(np.log2(s / 7.9))), choose_device(device)
    paths = splits.for_evaluation(Path(data))[:limit]
    scores: Any = {task: defaultdict(lambda: defaultdict(list)) for task in _TASKS}
    pictures, widest = {}, 0
    for index, path in enumerate(paths):
        scene = _whole_cells(read_scene(path, width, enlarge=False), max(files))
        transform = random_transform(np.random.default_rng([seed, index]))
        widest = max(widest, scene.shape[1])
        for scale, by_model in files.items():
            progress.report("Scoring", index / len(paths))
            role = presets.role(scale)
            networks = {m: load_for_inference(m, role, presets.KINDS, hardware) for m in by_model}
            trial = Trial(scene, scale, transform, networks, targets)
            for task in (task for task in _TASKS if task != "ablations" or scale == studied):
                with progress.listening(lambda task, done: None):
                    results = getattr(trial, task)()
                if index == 0 and task != "ablations":
                    pictures[task, scale] = _details(results), ", ".join(results)
                truth = results.pop(TRUTH)
                for method, result in results.items():
                    pair = ws_psnr(result, truth), ws_ssim(result, truth)
                    scores[task][f"×{scale}"][method].append(pair)

    summary: dict[str, Any] = {
        "scenes": [path.name for path in paths],
        "settings": {"targets": targets, "width": width, "seed": seed, "device": str(hardware)},
        "weights_sha256": {
            f"×{scale}": {m: hashlib.sha256(p.read_bytes()).hexdigest() for m, p in found.items()}
            for scale, found in files.items()
        },
    }
    for task, by_scale in scores.items():
        summary[task] = {name: _summarise(by_method) for name, by_method in by_scale.items()}
    if with_costs:
        weights = files[studied][models[0]]
        summary["costs"] = _costs(models[0], weights, studied, min(widest, 2048), hardware)
    _describe(report, summary, pictures)
    report.write(summary)
    return summary


def _weights_by_scale(models: Sequence[str], scales: Sequence[int]) -> dict[int, dict[str, Path]]:
    """The files of each model at each scale that it has, and the first model has too."""
    if clash := {BASELINE, TRUTH, "lanczos"} & set(models):
        raise PanosmithError(f"{(name := clash.pop())} is a row of the report. Write ./{name}.")
    has = {model: presets.weights_by_scale(model) for model in models}
    for scale in set(scales) - set(has[models[0]]):
        offered = ", ".join(f"×{s}" for s in has[models[0]])
        raise PanosmithError(f"{models[0]} has no ×{scale} network; it has {offered}.")
    return {
        scale: {model: has[model][scale] for model in models if scale in has[model]}
        for scale in sorted(set(scales or has[models[0]]))
    }


def _whole_cells(scene: np.ndarray, scale: int) -> np.ndarray:
    """The scene at a size that the scale divides."""
    height = len(scene) // scale * scale
    return cv2.resize(scene, (2 * height, height), interpolation=cv2.INTER_LANCZOS4)


def _details(results: dict[str, np.ndarray]) -> np.ndarray:
    """The middle of each picture, side by side."""
    top, left = (max(length // 2 - 144, 0) for length in results[TRUTH].shape[:2])
    return np.hstack([pixels[top : top + 288, left : left + 288] for pixels in results.values()])


def _summarise(by_method: dict[str, list[tuple[float, float]]]) -> dict[str, dict[str, Any]]:
    baseline, rows = np.array(by_method[BASELINE])[:, 0], {}
    for method, pairs in by_method.items():
        psnr, ssim = np.array(pairs).T
        rows[method] = {
            "ws_psnr": float(psnr.mean()),
            "ws_ssim": float(ssim.mean()),
            "gain_db": float((psnr - baseline).mean()),
            "least_gain_db": float((psnr - baseline).min()),
            "ws_psnr_by_scene": psnr.tolist(),
        }
    return rows


def _costs(model: str, weights: Path, scale: int, width: int, device: Any) -> dict[str, Any]:
    networks = {model: load_network(weights, presets.KINDS)}
    for preset, blocks in ("edsr-baseline", 0), ("edsr-baseline", 3), ("rcan", 3):
        name = f"{preset}, {blocks} decoder blocks"
        networks[name] = presets.build(preset, scale, decoder_blocks=blocks)
    tables = {}
    for done, (name, network) in enumerate(networks.items()):
        progress.report("Timing each part", done / len(networks))
        tables[name] = costs(network.to(device), width)
    return {"scale": scale, "width": width, "networks": tables}


def _describe(report: Report, summary: dict[str, Any], pictures: dict[Any, Any]) -> None:
    count = len(summary["scenes"])
    report.text(
        f"Means over {count} scenes. WS-PSNR is in decibels, on BT.601 luma; gains are over "
        f"bicubic. Warped targets are {summary['settings']['targets']}."
        + " So few scenes give only a rough figure."
        * (count < FEW_SCENES)
    )
    headings = {
        "ws_psnr": "WS-PSNR",
        "ws_ssim": "WS-SSIM",
        "gain_db": "gain",
        "least_gain_db": "least gain",
    }
    for task, (title, text) in _TASKS.items():
        report.section(title)
        report.text(text)
        report.table(
            {
                f"{scale} {method}": {heading: row[key] for key, heading in headings.items()}
                for scale, rows in summary[task].items()
                for method, row in rows.items()
            }
        )
        for (shown, scale), (pixels, methods) in pictures.items():
            if shown == task:
                report.picture(pixels, f"{summary['scenes'][0]} at ×{scale}: {methods}")
    if timed := summary.get("costs"):
        report.section("Cost by part")
        report.text(
            f"GMACs / seconds for one warped result {timed['width']} wide at ×{timed['scale']}, "
            "run plainly: float32, in one piece. The published presets have random weights."
        )
        report.table(
            {
                name: {part: "{gmacs:.1f} / {seconds:.3f}".format(**c) for part, c in parts.items()}
                for name, parts in timed["networks"].items()
            }
        )
