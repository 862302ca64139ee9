"""WS-PSNR and WS-SSIM: fidelity with each row weighted by the area that it covers."""

import cv2
import numpy as np

_LUMA = np.array([65.481, 128.553, 24.966], np.float32) / 255  # BT.601, from 16 to 235
PERFECT_DB = 100.0


def _weighted_mean(values: np.ndarray) -> float:
    height = len(values)
    weights = np.cos((np.arange(height) + 0.5 - height / 2) * np.pi / height)
    return float(np.average(values.reshape(height, -1).mean(1, dtype=float), weights=weights))


def ws_psnr(result: np.ndarray, truth: np.ndarray) -> float:
    """In decibels, on the luma of two (H, W, 3) uint8 panoramas."""
    error = _weighted_mean(np.square(np.subtract(result, truth, dtype=np.float32) @ _LUMA))
    return min(float(10 * np.log10(255**2 / max(error, 1e-30))), PERFECT_DB)


def ws_ssim(result: np.ndarray, truth: np.ndarray) -> float:
    """Over RGB, with an 11×11 Gaussian window and, as published, zero padding."""

    def local(values: np.ndarray) -> np.ndarray:
        return cv2.GaussianBlur(values, (11, 11), 1.5, borderType=cv2.BORDER_CONSTANT)

    x, y = result / np.float32(255), truth / np.float32(255)
    mean_x, mean_y = local(x), local(y)
    product, squares = mean_x * mean_y, mean_x * mean_x + mean_y * mean_y
    covariance, variances = local(x * y) - product, local(x * x + y * y) - squares
    brightness = (2 * product + 0.01**2) / (squares + 0.01**2)
    return _weighted_mean(brightness * (2 * covariance + 0.03**2) / (variances + 0.03**2))
