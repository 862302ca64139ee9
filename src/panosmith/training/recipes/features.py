"""Frozen pretrained features, through which the tokenizer's pictures are judged."""

from itertools import islice

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from panosmith.networks import dino
from panosmith.networks.store import download
from panosmith.networks.weights import read_tensors

RESNET = "timm/resnet18.a1_in1k"


def _unit(maps: Tensor) -> Tensor:
    """(N, H, W, C) to (N, C, H, W) with a root mean square of 1 at each place."""
    return F.rms_norm(maps, maps.shape[-1:], eps=1e-4).permute(0, 3, 1, 2)


class DinoMaps(nn.Module):
    """Square images to the patch features after blocks 3, 6 and 9 of 12."""

    WIDTHS = (384, 384, 384)

    def __init__(self) -> None:
        super().__init__()
        self.dino = dino.download_dino()

    def forward(self, images: Tensor) -> list[Tensor]:
        layers, rows = islice(self.dino.layers(images), 2, 9, 3), images.shape[2] // dino.PATCH
        return [_unit(x[:, 1:].unflatten(1, (rows, -1))) for x in layers]


class ResnetMaps(nn.Module):
    """Images to the outputs of ResNet-18's first three stages, with its norms folded in."""

    WIDTHS = (64, 128, 256)

    def __init__(self) -> None:
        super().__init__()
        weights = read_tensors(download(RESNET, "model.safetensors"))
        self.convs = nn.ModuleDict()
        for name in [n.removesuffix(".weight") for n, value in weights.items() if value.ndim == 4]:
            if name.startswith("layer4"):
                continue
            norm = name.replace("conv", "bn").replace("downsample.0", "downsample.1")
            gain = weights[f"{norm}.weight"] / (weights[f"{norm}.running_var"] + 1e-5).sqrt()
            outputs, inputs, kernel, _ = weights[f"{name}.weight"].shape
            conv = nn.Conv2d(inputs, outputs, kernel, 1 + (inputs != outputs), kernel // 2)
            folded = {
                "weight": weights[f"{name}.weight"] * gain.view(-1, 1, 1, 1),
                "bias": weights[f"{norm}.bias"] - weights[f"{norm}.running_mean"] * gain,
            }
            conv.load_state_dict(folded)
            self.convs[name.replace(".", "_")] = conv.requires_grad_(False)

    def forward(self, images: Tensor) -> list[Tensor]:
        dtype = next(self.parameters()).dtype
        x = dino.standardise(images).to(dtype, memory_format=torch.channels_last)
        x, maps = F.max_pool2d(F.relu(self.convs["conv1"](x)), 3, 2, 1), []
        for stage in (1, 2, 3):
            for block in (f"layer{stage}_0_", f"layer{stage}_1_"):
                y = self.convs[block + "conv2"](F.relu(self.convs[block + "conv1"](x)))
                if block + "downsample_0" in self.convs:
                    x = self.convs[block + "downsample_0"](x)
                x = F.relu(x + y)
            maps.append(_unit(x.permute(0, 2, 3, 1)))
        return maps
