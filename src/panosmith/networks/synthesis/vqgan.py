"""The paper's tokenizer, `vqgan_imagenet_f16_1024`, as diffusers' `VQModel`."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from panosmith.extras import require_extra
from panosmith.networks.synthesis.tokenizer import Tokenizer


@dataclass(frozen=True)
class VqganConfig:
    widths: tuple[int, ...] = (128, 128, 256, 256, 512)
    depth: int = 2  # residual blocks a level, in the encoder
    latent: int = 256
    codes: int = 1024
    codebook: str = ""


class Vqgan(Tokenizer):
    Config = VqganConfig

    def __init__(self, config: VqganConfig) -> None:
        super().__init__(config)
        require_extra("train", "The VQGAN", "diffusers")
        from diffusers import VQModel

        plain = len(config.widths) - 1
        self.model: Any = VQModel(
            down_block_types=("DownEncoderBlock2D",) * plain + ("AttnDownEncoderBlock2D",),
            up_block_types=("AttnUpDecoderBlock2D",) + ("UpDecoderBlock2D",) * plain,
            block_out_channels=config.widths,
            layers_per_block=config.depth,
            latent_channels=config.latent,
            vq_embed_dim=config.latent,
            num_vq_embeddings=config.codes,
        )

    def vectors(self) -> Tensor:
        return self.model.quantize.embedding.weight.float()

    def encode(self, images: Tensor) -> Tensor:
        book = self.model.quantize.embedding.weight
        images = images.to(book.dtype, memory_format=torch.channels_last)
        latents = self.model.encode(images).latents.permute(0, 2, 3, 1)
        with torch.autocast(images.device.type, enabled=False):
            return (
                torch.cdist(latents.flatten(0, 2).float(), book.float())
                .argmin(-1)
                .view(latents.shape[:3])
            )

    def decode(self, codes: Tensor, places: Tensor, grain: Tensor) -> Tensor:
        latents = self.model.quantize.embedding(codes).permute(0, 3, 1, 2)
        return self.model.decode(latents, force_not_quantize=True).sample
