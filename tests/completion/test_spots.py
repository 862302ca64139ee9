"""Small holes: lines run through them, and figures are not copied into them."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from synthetic import directions, landscape

import panosmith
from panosmith.completion.texture import spots
from panosmith.completion.texture.lines import find_lines, line_field
from panosmith.parsing.kinds import Kind

KNOWN = np.hypot(*(np.indices((200, 200)) - 100)) > 40


def with_hole(draw):
    pixels = np.full((200, 200, 3), 60, np.uint8)
    draw(pixels)
    return np.where(KNOWN[..., None], pixels, np.uint8(110))


def test_the_two_ends_of_an_edge_are_joined_and_its_bright_side_is_marked():
    corners = np.array([[0, 80], [199, 120], [199, 199], [0, 199]])
    pixels = with_hole(lambda p: cv2.fillPoly(p, [corners], (200,) * 3, cv2.LINE_AA))
    (path,) = find_lines(pixels, KNOWN)
    field = line_field([path], KNOWN.shape, 3)
    assert field[103, 100] > 0.5 and field[97, 100] < -0.5 and abs(field[130, 100]) < 0.01


def test_an_edge_that_does_not_come_out_stops_at_one_that_does():
    def draw(pixels):
        pixels[110:], pixels[:110, :100] = 220, 140

    paths = find_lines(with_hole(draw), KNOWN)
    (upright,) = (path for path in paths if abs(path[0][0] - path[-1][0]) < 3)
    assert max(point[1] for point in upright) == pytest.approx(109.5, abs=1.5)


@pytest.mark.parametrize("slope", [0.35, -0.8])
def test_a_kerb_comes_through_a_hole_straight(slope):
    x, y, z = np.moveaxis(directions(1536), 2, 0)
    across = (z - slope * x) / np.maximum(-y, 1e-3) - 2.7  # in eye heights, on the ground
    kerb = np.exp(-((across / 0.12).clip(-9, 9) ** 4))[..., None] * (y < 0)[..., None]
    truth = (landscape(1536) * (1 - kerb) + 230 * kerb).astype(np.uint8)
    filled = panosmith.fill(truth, spot=(0, -20, 11), seed=0)
    ours, theirs = (
        panosmith.view(p, pitch=-20, fov=20, size=(90, 90)).pixels[..., 0] > 160
        for p in (filled, truth)
    )
    assert (ours & theirs).sum() / (ours | theirs).sum() > 0.7


@pytest.mark.parametrize("recognised", [True, False])
def test_figures_beside_a_hole_are_not_copied_into_it(monkeypatch, recognised):
    def read(pixels, size):
        red = cv2.dilate((pixels[..., 0] - pixels[..., 1] > 0.4).view(np.uint8), np.ones((7, 7)))
        kinds = np.where(red & recognised, Kind.FIGURE, Kind.GROUND)
        return SimpleNamespace(kinds=np.eye(len(Kind), dtype=np.float32)[kinds])

    monkeypatch.setattr(spots, "read", read)
    crowd = landscape(1024)
    crowd[262:290, np.arange(1024) % 24 < 7] = 255, 0, 0
    filled = panosmith.fill(crowd, spot=(0, -7, 13), seed=0).pixels[262:290, 492:532]
    assert ((filled[..., 0].astype(int) - filled[..., 1] > 100).mean() < 0.005) == recognised
