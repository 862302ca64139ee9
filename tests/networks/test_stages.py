import pytest
import torch
import torch.nn.functional as F

from panosmith.errors import PanosmithError
from panosmith.networks.synthesis import stage as grouping
from panosmith.networks.synthesis.compact_layers import Enlarge
from panosmith.networks.synthesis.paper_layers import SphereNorm, WrappedMBConv
from panosmith.networks.synthesis.paper_stages import (
    PaperCoarse,
    PaperCoarseConfig,
    PaperFine,
    PaperFineConfig,
)
from panosmith.networks.synthesis.stage import Condition
from panosmith.networks.synthesis.view_layout import RHOMBICUBOCTAHEDRON, RINGS, ViewLayout
from panosmith.networks.synthesis.vqgan import Vqgan, VqganConfig
from panosmith.networks.weights import load_network, save_network

TINY = {"width": 16, "layers": 1, "sketch_height": 64, "codes": 20}


def condition():
    torch.manual_seed(0)
    pixels, sketch = torch.rand(2, 1, 3, 64, 128) * 2 - 1
    return Condition(pixels, torch.ones(1, 1, 64, 128), sketch, torch.randint(20, (1, 4, 8)))


@pytest.mark.parametrize(
    ("kind", "config", "count"),
    [
        (PaperCoarse, PaperCoarseConfig(), 38_092_832),
        (PaperFine, PaperFineConfig(), 34_592_768),
        (Vqgan, VqganConfig(), 72_141_699),
    ],
)
def test_the_paper_preset_has_the_published_parameter_counts(kind, config, count):
    assert sum(parameter.numel() for parameter in kind(config).parameters()) == count


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        (PaperCoarse, {}),
        (PaperCoarse, {"attention": "plain"}),
        *((PaperFine, {"view_size": 64, "attention": a}) for a in ("multi-axis", "adjacent")),
        *((PaperFine, {"view_size": 32, "guide": guide}) for guide in ("image", "codes", "none")),
    ],
)
def test_every_ablation_uses_all_its_weights_and_survives_saving(kind, changes, tmp_path):
    network = kind(kind.Config(**TINY, **changes)).eval()
    codes = torch.randint(21, (1, *network.config.shape))
    logits = network(codes, network.context(condition()))
    assert logits.shape == (*codes.shape, 20)
    logits.square().mean().backward()
    assert all(parameter.grad is not None for parameter in network.parameters())
    save_network(network, tmp_path / "stage.safetensors")
    loaded = load_network(tmp_path / "stage.safetensors", [kind])
    torch.testing.assert_close(loaded(codes, loaded.context(condition())), logits)


def test_unknown_pixels_do_not_reach_the_paper_stages():
    hidden = condition()._replace(known=torch.zeros(1, 1, 64, 128))
    for network in (PaperCoarse(PaperCoarseConfig(**TINY)), PaperFine(PaperFineConfig(**TINY))):
        other = hidden._replace(pixels=-hidden.pixels)
        assert torch.equal(network.context(hidden), network.context(other))


def test_adjacent_attention_joins_only_neighbouring_views():
    network = PaperFine(PaperFineConfig(**TINY, attention="adjacent"))
    allowed = network.layers[0].far.allowed
    assert allowed[10].nonzero()[:, 0].tolist() == [2, 10, 11, 17, 18]
    assert allowed[0].nonzero()[:, 0].tolist() == [0, *range(18, 26)]


def test_windows_and_grids_group_the_right_codes():
    x = torch.arange(8 * 16.0).view(1, 1, 8, 16, 1)
    seen = []

    def record(groups):
        seen.append(groups[0, :, 0].tolist())
        return groups

    assert torch.equal(grouping.within_windows(record, x, 4), x)
    assert torch.equal(grouping.across_windows(record, x, 2, 4), x)
    assert seen == [x[0, 0, :4, :4].flatten().tolist(), x[0, 0, ::4, ::4].flatten().tolist()]


def test_the_coarse_convolutions_wrap():
    block, x = WrappedMBConv(8), torch.randn(1, 8, 4, 8)
    torch.testing.assert_close(block(x.roll(3, -1)), block(x).roll(3, -1))


def test_the_fine_norm_pools_the_views_of_one_panorama():
    x = torch.randn(2, 5, 3, 3, 4) + torch.randn(2, 5, 1, 1, 4)
    variance, mean = torch.var_mean(x, (1, 2, 3), correction=0, keepdim=True)
    torch.testing.assert_close(SphereNorm(4)(x), (x - mean) / (variance + 1e-5).sqrt())


def test_enlarge_is_doubling_then_convolving():
    layer, x = Enlarge(3, 5), torch.randn(1, 3, 4, 6)
    plain = F.conv2d(F.interpolate(x, scale_factor=2), layer.weight, layer.bias, padding=1)
    torch.testing.assert_close(layer(x), plain)


def test_a_layout_must_cover_the_sphere():
    ViewLayout(RINGS, 46).require_whole_sphere()
    ViewLayout(RHOMBICUBOCTAHEDRON, 47).require_whole_sphere()
    with pytest.raises(PanosmithError, match="gaps"):
        ViewLayout(RINGS, 43).require_whole_sphere()
