"""What each part of a zoom network costs, run plainly: float32, in one piece."""

import time
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.utils.flop_counter import FlopCounterMode

from panosmith.networks.zoom.zoomer import Zoomer, sample
from panosmith.sphere import Chart, projections, transforms

COUNTED_INPUT_WIDTH = 16  # counting slows every call, so it is done small, and scaled by area
Work = Callable[[], Tensor]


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
    table: dict[str, dict[str, float]] = {}
    counted_width = COUNTED_INPUT_WIDTH * network.config.scale

    def count(part: str, work: Work) -> Tensor:
        with FlopCounterMode(display=False) as counter:
            result = work()
        taps = 4 * result.numel() if part == "resampling" else 0  # which the counter does not know
        macs = counter.get_total_flops() / 2 + taps
        table[part] = {"gmacs": macs * (width / counted_width) ** 2 / 1e9}
        return result

    def clock(part: str, work: Work) -> Tensor:
        start = time.perf_counter()
        result = work()
        result[(0,) * result.ndim].item()  # waits for a GPU
        table[part]["seconds"] = time.perf_counter() - start
        return result

    _run(network, counted_width, count)  # a first call also pays for starting up
    _run(network, width, clock)
    table["total"] = {key: sum(row[key] for row in table.values()) for key in ("gmacs", "seconds")}
    return table


def _run(network: Zoomer, width: int, measure: Callable[[str, Work], Tensor]) -> None:
    device, scale = next(network.parameters()).device, network.config.scale
    chart = projections.equirect(width).chart
    images = torch.rand(1, 3, chart.height // scale, width // scale).to(device)
    encoded = measure("encoder", lambda: network.encode(images))
    large = measure("upsampler", lambda: network.upsample(encoded))
    grid = measure("index generation", lambda: index_map(chart, transforms.zoom(2), device))
    warped = measure("resampling", lambda: sample(large, grid, "linear"))
    large = large[:0].clone()  # frees half a gigabyte
    measure("decoder", lambda: network.decode(warped))
