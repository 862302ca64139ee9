import pytest
import torch
import torch.nn.functional as F

from panosmith.errors import PanosmithError
from panosmith.networks.store import SHIPPED, find_weights
from panosmith.networks.weights import load_network, save_network
from panosmith.networks.zoom import presets


def shipped(scale):
    return load_network(find_weights("compact", f"zoom-x{scale}"), presets.KINDS)


@pytest.mark.parametrize(
    ("scale", "count", "tensors"), [(8, 15_961_659, 1648), (16, 16_109_371, 1650)]
)
def test_rcan_has_the_published_size(scale, count, tensors):
    network = presets.build("rcan", scale)
    assert sum(p.numel() for p in network.parameters()) == count
    assert len(network.state_dict()) == tensors


def test_the_shipped_networks_are_under_five_megabytes():
    files = list((SHIPPED / "compact").glob("zoom-x*"))
    assert len(files) == 4
    assert sum(path.stat().st_size for path in files) < 5e6


@pytest.mark.parametrize("preset", ["compact", "edsr-baseline"])
def test_an_encoder_sees_exactly_as_far_as_it_says(preset):
    torch.manual_seed(0)
    network = presets.build(preset, 2, width=16, blocks=2)
    images = torch.randn(1, 3, 21, 21, requires_grad=True)
    network.encode(images)[..., 10, 10].sum().backward()
    assert (images.grad.nonzero()[:, 2:] - 10).abs().max() == network.encoder_reach


def test_an_untrained_compact_network_is_cubic_interpolation():
    images = torch.rand(1, 3, 8, 8)
    expected = F.interpolate(images, scale_factor=4, mode="bicubic")
    torch.testing.assert_close(presets.build("compact", 4)(images), expected)


def test_adapting_to_another_scale_and_decoder_keeps_what_was_learnt():
    torch.manual_seed(0)
    images = F.interpolate(torch.rand(1, 3, 8, 8), 24)
    source = shipped(4)
    adapted = presets.adapt(source, scale=8, decoder_blocks=3)
    own, new = (n.decode(n.upsample(n.encode(images))) for n in (source, adapted))
    assert (F.avg_pool2d(new, 2) - own).std() < 0.25 * own.std()


def test_a_model_offers_its_nearest_scale(tmp_path):
    with pytest.raises(PanosmithError, match='"panosmith train zoom"'):
        presets.nearest_scale(tmp_path, 2)
    with pytest.raises(PanosmithError, match="without weights"):
        presets.nearest_scale("rcan", 2)
    for scale in (4, 8):
        save_network(shipped(scale), tmp_path / f"zoom-x{scale}.safetensors")
    assert [presets.nearest_scale(tmp_path, k) for k in (2, 4, 5, 16)] == [4, 4, 8, 8]
