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
    """The smooth correction that makes a hole's content meet the real pixels round it."""

    KEPT = 0.96  # through each octave of distance from the edge

    def __init__(self, real: np.ndarray) -> None:
        cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
        rim = ~real & (cv2.dilate(real.view(np.uint8), cross) > 0)
        self._rim = rows, columns = rim.nonzero()
        rows = (rows + np.array([[-1], [1], [0], [0]])).clip(0, len(real) - 1)
        columns = (columns + np.array([[0], [0], [-1], [1]])).clip(0, real.shape[1] - 1)
        self._beside, self._shares = (
            (rows, columns),
            real[rows, columns] / real[rows, columns].sum(0),
        )
        self._levels: list[tuple[np.ndarray, np.ndarray]] = []  # own and coarser shares
        weight: np.ndarray = rim.astype(np.float32)
        while min(weight.shape) > 2:
            # A rim is a line, so its weight halves with each level.
            trust = np.minimum(weight * 2 ** (len(self._levels) + 1), 1)
            self._levels.append((trust / np.maximum(weight, 1e-9), (1 - trust) * self.KEPT))
            weight = cv2.pyrDown(weight)

    def gap(self, plane: np.ndarray) -> np.ndarray:
        """How far the hole's rim stands from the real pixels beside it, spread smoothly inward."""
        on_rim = plane[self._rim] - (plane[self._beside] * self._shares).sum(0)
        pyramid = [np.zeros_like(plane)]
        pyramid[0][self._rim] = on_rim
        for _ in self._levels:
            pyramid.append(cv2.pyrDown(pyramid[-1]))
        result = np.zeros_like(pyramid.pop())
        for sums, (own, coarser) in zip(pyramid[::-1], self._levels[::-1], strict=True):
            result = cv2.pyrUp(result, dstsize=sums.shape[::-1])
            result *= coarser
            cv2.accumulateProduct(sums, own, result)
        for _ in range(3):  # the pyramid is smooth, but beside the rim it must follow each pixel
            result[self._rim] = on_rim
            result = cv2.blur(result, (3, 3))
        result[self._rim] = (result[self._rim] + on_rim) / 2  # a natural step is not zero
        return result
