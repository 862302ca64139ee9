"""What each part of a zoom network costs, run plainly: float32, in one piece."""

import time
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from panosmith.networks.zoomer import Zoomer, sample
from panosmith.sphere import Chart, projections, transforms


def index_map(chart: Chart, transform: Any, device: torch.device) -> Tensor:
    """The (1, H, W, 2) grid that warps an equirectangular chart onto itself."""
    rays = chart.to_rays(*chart.grid(torch.zeros(1, device=device)))
    columns, rows = chart.to_pixels(transforms.apply(transform.tolist(), rays))
    return (
        torch.stack([(columns + 0.5) / chart.width, (rows + 0.5) / chart.height], -1)[None] * 2 - 1
    )


@torch.inference_mode()
def costs(network: Zoomer, width: int) -> dict[str, dict[str, float]]:
    """GMACs and seconds by part, and in total, for one warped result `width` pixels wide."""
    device, config = next(network.parameters()).device, network.config
    table: dict[str, dict[str, float]] = {}

    def measure(part: str, work: Callable[[], Tensor], macs: float = 0) -> Tensor:
        with _Counter() as counter:
            start = time.perf_counter()
            result = work()
            result[(0,) * result.ndim].item()  # waits for a GPU
        seconds = time.perf_counter() - start
        table[part] = {"gmacs": (macs + counter.macs) / 1e9, "seconds": seconds}
        return result

    def run(width: int) -> None:
        chart = projections.equirect(width).chart
        images = torch.rand(1, 3, chart.height // config.scale, width // config.scale).to(device)
        encoded = measure("encoder", lambda: network.encode(images))
        large = measure("upsampler", lambda: network.upsample(encoded))
        grid = measure("index generation", lambda: index_map(chart, transforms.zoom(2), device))
        warped = measure("resampling", lambda: sample(large, grid, "linear"), 4 * large.numel())
        large = large[:0].clone()  # frees half a gigabyte
        measure("decoder", lambda: network.decode(warped))

    run(4 * config.scale)  # a first call also pays for starting up
    run(width)
    table["total"] = {key: sum(row[key] for row in table.values()) for key in ("gmacs", "seconds")}
    return table


class _Counter(torch.overrides.TorchFunctionMode):
    """Adds up the multiply-adds of convolutions."""

    macs = 0

    def __torch_function__(
        self, func: Callable, types: Any, args: tuple = (), kwargs: dict | None = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if func is nn.functional.conv2d:
            self.macs += result.numel() * args[1][0].numel()
        return result
