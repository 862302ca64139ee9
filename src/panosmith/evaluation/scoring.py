"""Gathers one method's figures on one task, a scene at a time."""

from collections import defaultdict
from itertools import combinations

import numpy as np

from panosmith.evaluation import distributions, perceptual, seams
from panosmith.evaluation.perceptual import Features, Perceiver

FEWEST_SCENES = 3  # for a kernel distance
STEADY_SCENES = 10
FEWEST_VIEWS = 2 * 384  # for a Fréchet distance: twice the features' length

FIGURES = {
    "kernel_distance": "Between DINOv2 class tokens of drawn and real views; lower is better.",
    "kernel_error": "That distance's standard error over scenes.",
    "frechet_distance": "Between the same tokens; lower is better.",
    "perceptual_distance": "To the true scene, on DINOv2 patch features; lower is closer.",
    "diversity": "The perceptual distance between the seeds of one input.",
    "detail": "Of the unknown part, as a share of the true scene's.",
    "wrap_step": "The colour step across the wrap, over the usual step beside it; 1 is unseen.",
    "border_step": "The same across the edge of what is known, with the known pixels put back.",
}


class Scores:
    def __init__(self, perceiver: Perceiver, known: np.ndarray) -> None:
        self.perceiver, self.known = perceiver, known
        self.views = perceptual.views_showing(~known)
        self.summaries: dict[int, list[np.ndarray]] = defaultdict(list)
        self.true_summaries: dict[int, list[np.ndarray]] = defaultdict(list)
        self.each: dict[str, list[float]] = defaultdict(list)

    def add(self, scene: int, results: list[np.ndarray], truth: np.ndarray, true: Features) -> None:
        """One input's results, one for each seed. `true` holds the truth's `views`."""
        features = [self.perceiver.panorama(result, self.views) for result in results]
        self.summaries[scene] += [seen.summary for seen in features]
        self.true_summaries[scene].append(true.summary)
        true_detail = max(perceptual.detail(truth, ~self.known), 1e-6)
        for result, seen in zip(results, features, strict=True):
            pasted = np.where(self.known[..., None], truth, result)
            self.each["perceptual_distance"].append(perceptual.distance(seen, true))
            self.each["detail"].append(perceptual.detail(result, ~self.known) / true_detail)
            self.each["wrap_step"].append(seams.wrap_step(result))
            self.each["border_step"].append(seams.border_step(pasted, self.known))
        self.each["diversity"] += [perceptual.distance(*pair) for pair in combinations(features, 2)]

    def figures(self) -> tuple[dict[str, float | None], list[str]]:
        """By name, with None where the set is too small; and notes that say so."""
        ours, theirs = (
            np.stack([np.concatenate(scene) for scene in summaries.values()])
            for summaries in (self.summaries, self.true_summaries)
        )
        figures: dict[str, float | None] = dict.fromkeys(FIGURES)
        figures |= {name: float(np.mean(values)) for name, values in self.each.items() if values}
        notes, scenes, views = [], len(theirs), len(theirs) * theirs.shape[1]
        if scenes < FEWEST_SCENES:
            notes.append(
                f"{scenes} scenes are too few for a kernel distance; it needs {FEWEST_SCENES}."
            )
        else:
            figures["kernel_distance"], figures["kernel_error"] = distributions.kernel_distance(
                ours, theirs
            )
            if scenes < STEADY_SCENES:
                notes.append(f"With only {scenes} scenes, the kernel distance is rough.")
        if views < FEWEST_VIEWS:
            notes.append(
                f"{views} real views are too few for a Fréchet distance; it needs {FEWEST_VIEWS}."
            )
        else:
            flat = (x.reshape(-1, x.shape[-1]) for x in (ours, theirs))
            figures["frechet_distance"] = distributions.frechet_distance(*flat)
        return figures, notes
