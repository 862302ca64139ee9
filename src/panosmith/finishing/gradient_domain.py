"""Joins pieces by their gradients, so that no step in colour shows between them."""

import cv2
import numpy as np
import torch


class Integrator:
    """Solves the screened Poisson equation on planes of one shape.

    Detail finer than about `reach_px` follows the gradients, and the rest a given plane.
    """

    def __init__(self, shape: tuple[int, ...], reach_px: float) -> None:
        margin = min(round(2 * reach_px), min(shape) // 4)  # mirrored, to hide the transform's wrap
        rows, columns = (2 * cv2.getOptimalDFTSize(side // 2 + margin + 1) for side in shape)
        self._padding = margin, rows - shape[0] - margin, margin, columns - shape[1] - margin
        self._inner = np.s_[margin : margin + shape[0], margin : margin + shape[1]]
        down = 2 * torch.sin(torch.pi * torch.fft.fftfreq(rows))
        across = 2 * torch.sin(torch.pi * torch.fft.rfftfreq(columns))
        self._pull = reach_px**-2
        self._response = 1 / (down[:, None] ** 2 + across**2 + self._pull)

    def integrate(self, across: np.ndarray, down: np.ndarray, broad: np.ndarray) -> np.ndarray:
        """The float32 plane with these forward differences, and otherwise like `broad`."""
        sources = broad * np.float32(self._pull)
        sources[:, 1:] += across[:, :-1]
        sources[:, :-1] -= across[:, :-1]
        sources[1:] += down[:-1]
        sources[:-1] -= down[:-1]
        padded = torch.from_numpy(cv2.copyMakeBorder(sources, *self._padding, cv2.BORDER_REFLECT))
        spectrum = torch.fft.rfft2(padded).mul_(self._response)
        return torch.fft.irfft2(spectrum, padded.shape).numpy()[self._inner]


class Membrane:
    """Continues a plane smoothly from the pixels of a rim, fading with distance."""

    KEPT = 0.96  # through each octave of distance

    def __init__(self, rim: np.ndarray) -> None:
        self._rim = rim
        self._levels: list[tuple[np.ndarray, np.ndarray]] = []  # own and coarser shares
        weight: np.ndarray = rim.astype(np.float32)
        while min(weight.shape) > 2:
            # A rim is a line, so its weight halves with each level.
            trust = np.minimum(weight * 2 ** (len(self._levels) + 1), 1)
            self._levels.append((trust / np.maximum(weight, 1e-9), (1 - trust) * self.KEPT))
            weight = cv2.pyrDown(weight)

    def spread(self, values: np.ndarray) -> np.ndarray:
        pyramid = [values * self._rim]
        for _ in self._levels:
            pyramid.append(cv2.pyrDown(pyramid[-1]))
        result = np.zeros_like(pyramid.pop())
        for sums, (own, coarser) in zip(pyramid[::-1], self._levels[::-1], strict=True):
            result = cv2.pyrUp(result, dstsize=sums.shape[::-1])
            result *= coarser
            cv2.accumulateProduct(sums, own, result)
        return result
