"""Why there are two stages: a panorama coded directly, beside one coded through views."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from panosmith.evaluation import candidates, perceptual, seams, sheets
from panosmith.evaluation.perceptual import Perceiver
from panosmith.evaluation.report import Report
from panosmith.evaluation.synthesis import PICTURED_SCENES, Protocol
from panosmith.files.colour import to_float
from panosmith.networks.store import find_optional, load_for_inference
from panosmith.networks.synthesis.kinds import STAGES, TOKENIZERS
from panosmith.networks.synthesis.stage import FineConfig
from panosmith.networks.synthesis.tokenizer import Tokenizer
from panosmith.progress import report as report_progress
from panosmith.synthesis import blending
from panosmith.synthesis.options import PRESETS, Options, options_of
from panosmith.synthesis.synthesiser import to_pictures
from panosmith.training.datasets.scenes import read_scene

WIDTH = 2048
BAND_CENTRES_DEG = (75, 45, 15, -15, -45, -75)  # of bands 30° high
YAWS_DEG = (0, 90, 180, 270)


def evaluate(
    data: str | Path,
    out: str | Path,
    *,
    model: str | Path = "compact",
    limit: int | None = None,
    device: str | None = None,
) -> dict[str, Any]:
    """Write a report to the folder `out`, and return what its `results.json` holds."""
    report, scenes = Report(out, "Reconstruction"), Protocol.of(data, limit=limit).scenes
    tokenizer = load_for_inference(model, "tokenizer", TOKENIZERS, device)
    config, options = FineConfig(), PRESETS["paper"]
    if find_optional(model, "fine"):
        fine = load_for_inference(model, "fine", STAGES["fine"], device)
        config, options = fine.config, options_of(fine)
    perceiver, figures, pictures = Perceiver(device), dict[str, list[np.ndarray]](), []
    for index, path in enumerate(scenes):
        report_progress("Reconstructing", index / len(scenes))
        truth = to_float(read_scene(path, WIDTH))
        coded = {
            "direct, sketch size": _directly(tokenizer, truth, 2 * config.sketch_height),
            "direct, full size": _directly(tokenizer, truth, WIDTH),
            "through views": _through_views(tokenizer, truth, config, options),
        }
        true = [_band_features(perceiver, truth, pitch) for pitch in BAND_CENTRES_DEG]
        for name, result in coded.items():
            errors = np.square(result - truth).mean((1, 2))
            psnr = [-10 * np.log10(band.mean() + 1e-10) for band in np.array_split(errors, 6)]
            apart = [
                perceptual.distance(_band_features(perceiver, result, pitch), features)
                for pitch, features in zip(BAND_CENTRES_DEG, true, strict=True)
            ]
            figures.setdefault(name, []).append(np.array([*psnr, *apart, seams.wrap_step(result)]))
        if index < PICTURED_SCENES:
            rows = ", ".join(["truth", *coded])
            sheet = sheets.overview([truth, *coded.values()])
            pictures.append((sheet, f"{path.stem}: {rows}. Flat, behind, and down."))
    means = {name: np.mean(each, 0).tolist() for name, each in figures.items()}
    bands = [f"{pitch:+}°" for pitch in BAND_CENTRES_DEG]
    tables = {
        "psnr": {n: dict(zip(bands, m[:6], strict=True)) for n, m in means.items()},
        "perceptual_distance": {
            n: dict(zip(bands, m[6:12], strict=True)) for n, m in means.items()
        },
        "seam": {name: {"wrap_step": mean[12]} for name, mean in means.items()},
    }
    report.text(f"{model} on {len(scenes)} scenes of {data}, by the middle latitude of each band.")
    for name, table in tables.items():
        report.section(name)
        report.table(table)
    for picture in pictures:
        report.picture(*picture)
    about = {"name": model, "sha256": candidates.weights_hashes(model)}
    results = {"model": about, "scenes": scenes, "tables": tables}
    report.write(results)
    return results


def _band_features(
    perceiver: Perceiver, panorama: np.ndarray, pitch_deg: float
) -> perceptual.Features:
    return perceiver.flat([sheets.look(panorama, yaw, pitch_deg, 30, 112) for yaw in YAWS_DEG])


def _to_images(pixels: np.ndarray, tokenizer: Tokenizer) -> torch.Tensor:
    device = next(tokenizer.parameters()).device
    return torch.from_numpy(pixels).permute(2, 0, 1)[None].to(device) * 2 - 1


def _directly(tokenizer: Tokenizer, truth: np.ndarray, width: int) -> np.ndarray:
    small = cv2.resize(truth, (width, width // 2), interpolation=cv2.INTER_AREA)
    codes = tokenizer.encode_panoramas(_to_images(small, tokenizer))
    decoded = tokenizer.decode_panoramas(codes, torch.Generator().manual_seed(0))
    return blending.resize_panorama(to_pictures(decoded)[0], WIDTH)


def _through_views(
    tokenizer: Tokenizer, truth: np.ndarray, config: FineConfig, options: Options
) -> np.ndarray:
    layout, generator = config.layout, torch.Generator().manual_seed(0)
    views = layout.extract(_to_images(truth, tokenizer), config.view_size)[0]
    decoded = [
        to_pictures(tokenizer.decode_views(tokenizer.encode(view[None]), place[None], generator))[0]
        for view, place in zip(views, layout.latitudes(config.shape[-1]), strict=True)
    ]
    return blending.blend(
        np.stack(decoded), layout, WIDTH, sharpness=options.sharpness, taper=options.taper
    )
