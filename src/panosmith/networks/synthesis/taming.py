"""Converts a taming-transformers VQGAN checkpoint."""

import re
from collections.abc import Mapping

from torch import Tensor

from panosmith.errors import PanosmithError
from panosmith.networks.synthesis.tokenizer import name_codebook
from panosmith.networks.synthesis.vqgan import Vqgan, VqganConfig

LEVELS = 5  # four halvings: 16 pixels a code
_RENAMES = (
    (r"\.down\.", ".down_blocks."),
    (r"\.mid\.block_1", ".mid_block.resnets.0"),
    (r"\.mid\.block_2", ".mid_block.resnets.1"),
    (r"\.mid\.attn_1", ".mid_block.attentions.0"),
    (r"\.block\.", ".resnets."),
    (r"\.attn\.", ".attentions."),
    (r"\.(down|up)sample\.", r".\1samplers.0."),
    (r"\.nin_shortcut\.", ".conv_shortcut."),
    (r"\.norm_out\.", ".conv_norm_out."),
    (r"(attentions\.\d+)\.norm\.", r"\1.group_norm."),
    (r"\.([qkv])\.", r".to_\1."),
    (r"\.proj_out\.", ".to_out.0."),
)


def convert_taming(state_dict: Mapping[str, Tensor]) -> Vqgan:
    """The VQGAN in a checkpoint's `state_dict`; its sizes are read from the tensors."""
    try:
        book = state_dict["quantize.embedding.weight"]
        if f"encoder.down.{LEVELS}.block.0.conv1.weight" in state_dict:
            raise KeyError("too many levels")
        config = VqganConfig(
            widths=tuple(
                len(state_dict[f"encoder.down.{level}.block.0.conv1.weight"])
                for level in range(LEVELS)
            ),
            depth=sum(bool(re.match(r"encoder\.down\.0\..*conv1\.weight", n)) for n in state_dict),
            latent=book.shape[1],
            codes=len(book),
            codebook=name_codebook([book]),
        )
        vqgan = Vqgan(config)
        vqgan.model.load_state_dict(
            dict(_rename(*item) for item in state_dict.items() if not item[0].startswith("loss."))
        )
    except (KeyError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:160]
        raise PanosmithError(
            f"This is not a taming-transformers f16 VQGAN ({cause}). "
            "The paper uses vqgan_imagenet_f16_1024."
        ) from error
    return vqgan


def _rename(name: str, value: Tensor) -> tuple[str, Tensor]:
    name = re.sub(r"\.up\.(\d+)", lambda level: f".up_blocks.{LEVELS - 1 - int(level[1])}", name)
    for old, new in _RENAMES:
        name = re.sub(old, new, name)
    is_projection = ".attentions." in name and value.ndim == 4
    return name, value[..., 0, 0] if is_projection else value
