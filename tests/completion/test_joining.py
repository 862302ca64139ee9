import numpy as np
import pytest

from panosmith.completion.joining.cut import FORCED, minimum_cut
from panosmith.completion.joining.seam import Seam


def test_the_cut_follows_a_winding_valley():
    rows, columns = np.mgrid[:100, :140]
    valley = 50 + 20 * np.sin(columns / 25)
    edge = np.where(abs(rows - valley) < 2, 0.02, 0.3)
    area = np.where(rows < 5, -FORCED, np.where(rows > 94, FORCED, 0))
    assert abs(minimum_cut(edge, area).sum(0) - valley[0]).max() <= 3


def joined(ours, theirs, centre):
    """Flat colours, the first kept within a square of 40°."""
    kept = np.zeros((256, 512), bool)
    kept[100:156, 228:284] = True
    kept = np.roll(kept, centre - 256, 1)
    pixels, borrowed = (np.full((256, 512, 3), value, np.uint8) for value in (ours, theirs))
    Seam.round(kept, 0, 0).join(pixels, borrowed, ~kept)
    assert (pixels[kept] == ours).all()
    return np.roll(pixels[..., 0].astype(int), 256 - centre, 1)


@pytest.mark.parametrize(("theirs", "centre"), [(190, 256), (215, 256), (215, 0)])
def test_a_step_between_two_skies_is_spread_out_across_the_wrap_too(theirs, centre):
    made = joined(200, theirs, centre)
    assert max(abs(np.diff(made, axis=axis)).max() for axis in (0, 1)) <= 2


def test_a_dark_thing_leaves_no_smudge_in_a_bright_sky():
    made = joined(20, 220, 256)
    assert made[:, :180].min() >= 218 and made[:60].min() >= 218
