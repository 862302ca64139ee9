"""The converter, against the taming-transformers VQGAN written out from its description."""

import pytest
import torch
import torch.nn.functional as F

from panosmith.errors import PanosmithError
from panosmith.networks.checkpoints import import_checkpoint
from panosmith.networks.synthesis.taming import convert_taming
from panosmith.networks.synthesis.vqgan import Vqgan
from panosmith.networks.weights import load_network

WIDTHS = 32, 32, 64, 64, 96


class Taming:
    """Makes each weight, under its checkpoint name, the first time that it is used."""

    def __init__(self):
        torch.manual_seed(0)
        self.weights = {"quantize.embedding.weight": torch.randn(40, 8) / 3}

    def layer(self, name, *shape):
        weight = torch.randn(shape) / torch.Size(shape[1:]).numel() ** 0.5
        bias = self.weights.setdefault(f"{name}.bias", torch.randn(shape[0]) / 10)
        return self.weights.setdefault(f"{name}.weight", weight), bias

    def conv(self, name, x, width, kernel=3, stride=1):
        layer = self.layer(name, width, x.shape[1], kernel, kernel)
        return F.conv2d(x, *layer, stride, kernel // 2 * (stride == 1))

    def norm(self, name, x):
        return F.group_norm(x, 32, *self.layer(name, x.shape[1]), 1e-6)

    def block(self, name, x, width):
        y = self.conv(f"{name}.conv1", F.silu(self.norm(f"{name}.norm1", x)), width)
        y = self.conv(f"{name}.conv2", F.silu(self.norm(f"{name}.norm2", y)), width)
        return y + (x if x.shape[1] == width else self.conv(f"{name}.nin_shortcut", x, width, 1))

    def attention(self, name, x):
        y, width = self.norm(f"{name}.norm", x), x.shape[1]
        q, k, v = (self.conv(f"{name}.{part}", y, width, 1).flatten(2) for part in "qkv")
        mixed = v @ (q.mT @ k / width**0.5).softmax(-1).mT
        return x + self.conv(f"{name}.proj_out", mixed.view(x.shape), width, 1)

    def level(self, name, x, level, depth):
        for j in range(depth):
            x = self.block(f"{name}.{level}.block.{j}", x, WIDTHS[level])
            x = self.attention(f"{name}.{level}.attn.{j}", x) if level == 4 else x
        return x

    def middle(self, name, x):
        x = self.attention(f"{name}.mid.attn_1", self.block(f"{name}.mid.block_1", x, WIDTHS[4]))
        return self.block(f"{name}.mid.block_2", x, WIDTHS[4])

    def end(self, name, x, width):
        return self.conv(f"{name}.conv_out", F.silu(self.norm(f"{name}.norm_out", x)), width)

    def encode(self, x):
        x = self.conv("encoder.conv_in", x, WIDTHS[0])
        for i in range(5):
            x = self.level("encoder.down", x, i, 2)
            if i < 4:
                padded = F.pad(x, (0, 1, 0, 1))
                x = self.conv(f"encoder.down.{i}.downsample.conv", padded, WIDTHS[i], stride=2)
        x = self.conv("quant_conv", self.end("encoder", self.middle("encoder", x), 8), 8, 1)
        book = self.weights["quantize.embedding.weight"]
        return (x.permute(0, 2, 3, 1)[..., None, :] - book).norm(dim=-1).argmin(-1)

    def decode(self, codes):
        x = self.weights["quantize.embedding.weight"][codes].permute(0, 3, 1, 2)
        x = self.conv("decoder.conv_in", self.conv("post_quant_conv", x, 8, 1), WIDTHS[4])
        x = self.middle("decoder", x)
        for i in reversed(range(5)):
            x = self.level("decoder.up", x, i, 3)
            if i:
                doubled = F.interpolate(x, scale_factor=2)
                x = self.conv(f"decoder.up.{i}.upsample.conv", doubled, WIDTHS[i])
        return self.end("decoder", x, 3)


def test_an_imported_checkpoint_codes_and_decodes_as_the_original(tmp_path):
    taming, images = Taming(), torch.rand(1, 3, 48, 64) * 2 - 1
    codes = taming.encode(images)
    decoded = taming.decode(codes)
    state = taming.weights | {"loss.discriminator.weight": torch.zeros(3)}
    torch.save({"state_dict": state, "epoch": 1}, tmp_path / "last.ckpt")
    vqgan = load_network(import_checkpoint(tmp_path / "last.ckpt", tmp_path / "model"), [Vqgan])
    assert len(codes.unique()) > 2 and torch.equal(vqgan.encode(images), codes)
    torch.testing.assert_close(vqgan.decode(codes, None, None), decoded, atol=1e-4, rtol=1e-4)

    del state["decoder.conv_out.bias"]
    with pytest.raises(PanosmithError, match="not a taming"):
        convert_taming(state)


def test_another_kind_of_checkpoint_is_refused():
    with pytest.raises(PanosmithError, match="not a taming"):
        convert_taming({"fc.weight": torch.zeros(2, 2)})
