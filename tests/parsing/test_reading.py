"""The shipped parser, on the manual's photo and on a drawn landscape."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from synthetic import landscape

import panosmith
from panosmith.completion.placing import Camera, place
from panosmith.parsing.kinds import Kind, figures
from panosmith.parsing.reading import read

PHOTO = panosmith.load(Path(__file__).parents[2] / "docs/images/photo.jpg").pixels


def test_sky_is_above_and_ground_below_outdoors():
    reading = read(PHOTO / np.float32(255), 320)
    assert reading.kinds[0, :, Kind.SKY].mean() > 0.7
    assert reading.kinds[-1, :, [Kind.GROUND, Kind.WATER]].sum(0).mean() > 0.7
    assert reading.indoors.mean() < -2


def test_lettering_is_a_figure():
    pixels = cv2.resize(PHOTO, (320, 224), interpolation=cv2.INTER_AREA)
    before = figures(read(pixels / np.float32(255)).kinds, pixels.shape)
    cv2.putText(pixels, "OPEN 24", (100, 180), cv2.FONT_HERSHEY_SIMPLEX, 0.9, (255,) * 3, 2)
    after = figures(read(pixels / np.float32(255)).kinds, pixels.shape)
    assert before[160:180, 110:190].mean() < 0.1 and after[160:180, 110:190].mean() > 0.9


@pytest.mark.parametrize("pitch", [-18, -6, 9, 20])
def test_the_pitch_of_an_open_landscape_is_found(pitch):
    photo = panosmith.view(landscape(2048), pitch=pitch, fov=70, size=(480, 360)).pixels
    assert place(photo, Camera(70)).pitch == pytest.approx(pitch, abs=3)
