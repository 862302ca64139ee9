import pytest

from panosmith.evaluation.zoom_costs import costs
from panosmith.networks.zoom.presets import build


@pytest.mark.parametrize(
    ("preset", "blocks", "encoder", "decoder"),
    [("edsr-baseline", 0, 39.9, 3.6), ("rcan", 3, 496.9, 467.5)],
)
def test_multiply_adds_match_the_published_table(preset, blocks, encoder, decoder):
    table = costs(build(preset, 8, decoder_blocks=blocks), width=128)
    gmacs = [table[part]["gmacs"] * 16**2 for part in ("encoder", "upsampler", "decoder")]
    assert gmacs == pytest.approx([encoder, 101.5, decoder], rel=0.01)
    assert table["total"]["seconds"] > table["encoder"]["seconds"] > 0
