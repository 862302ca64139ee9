"""Distances between two sets of features."""

import numpy as np


def frechet_distance(ours: np.ndarray, theirs: np.ndarray) -> float:
    """Between Gaussians fitted to two (N, D) sets. It is far too high unless N is well above D."""
    first, second = (np.cov(x.astype(float), rowvar=False) for x in (ours, theirs))
    values, vectors = np.linalg.eigh(first)
    root = vectors * np.sqrt(values.clip(min=0)) @ vectors.T
    shared = np.sqrt(np.linalg.eigvalsh(root @ second @ root).clip(min=0)).sum()
    shift = np.square(ours.mean(0, dtype=float) - theirs.mean(0, dtype=float)).sum()
    return float(shift + np.trace(first) + np.trace(second) - 2 * shared)


def kernel_distance(ours: np.ndarray, theirs: np.ndarray) -> tuple[float, float]:
    """`kernel_jackknife`'s distance, and its standard error over scenes."""
    distance, without_each = kernel_jackknife(ours, theirs)
    return distance, jackknife_error(without_each)


def jackknife_error(without_each: np.ndarray) -> float:
    """A figure's standard error, from its values with each scene left out in turn."""
    return float(np.sqrt((len(without_each) - 1) * without_each.var()))


def kernel_jackknife(ours: np.ndarray, theirs: np.ndarray) -> tuple[float, np.ndarray]:
    """The squared MMD under KID's cubic kernel, of all scenes and with each left out.

    Both sets are (scenes, samples, D), of the same three or more scenes. Pairs from one scene are
    left out: they are alike, and would bias a small set.
    """
    count = len(ours)
    cross = _kernel_means(ours, theirs)
    pairs = _kernel_means(ours, ours) + _kernel_means(theirs, theirs) - cross - cross.T
    np.fill_diagonal(pairs, 0)
    without_each = (pairs.sum() - 2 * pairs.sum(1)) / ((count - 1) * (count - 2))
    return float(pairs.sum() / (count * (count - 1))), without_each


def _kernel_means(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(scenes, scenes) means of the kernel over each pair of scenes' samples."""
    flat, rows = second.reshape(-1, second.shape[-1]), []
    for samples in first:
        products = (samples @ flat.T).astype(float) / flat.shape[1] + 1
        rows.append((products**3).reshape(len(samples), len(second), -1).mean((0, 2)))
    return np.stack(rows)
