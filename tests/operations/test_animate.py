import shutil
import subprocess
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest
from drawn_scenes import discs

import panosmith
from panosmith.errors import PanosmithError
from panosmith.operations.animate import camera_path

SCENE = discs(256)


def test_the_path_eases_through_each_view_the_short_way_round():
    path = camera_path([(170, 0), (-170, 30, 4), (-170, 0, 1)], 41)
    np.testing.assert_allclose(
        path[[0, 10, 20, 40]], [(170, 0, 1), (180, 15, 2), (190, 30, 4), (190, 0, 1)], atol=1e-9
    )
    speed = abs(np.diff(path[:, 1]))
    assert max(speed[[0, 19, 20, 39]]) < speed.max() / 20
    assert camera_path([(0, 0), (360, 0)], 3)[1, 0] == 180


def test_with_no_views_it_loops_round_once():
    np.testing.assert_allclose(camera_path([], 4)[:, 0], [0, 90, 180, 270])


def test_frames_are_the_views_and_the_zooms():
    flat = panosmith.animate(SCENE, [(40, 10, 2)], seconds=0.1, size=(64, 36), model="none")
    expected = panosmith.view(SCENE, yaw=40, pitch=10, fov=53.130102, size=(64, 36)).pixels
    assert len(flat) == 3
    assert cv2.PSNR(flat[-1], expected) > 50
    sphere = panosmith.animate(SCENE, [(40, 10, 2)], seconds=0.1, sphere=True)
    assert cv2.PSNR(sphere[-1], panosmith.zoom(SCENE, 2, yaw=40, pitch=10).pixels) > 50


def test_the_file_is_one_that_browsers_play_in_the_right_colours(tmp_path):
    animation = panosmith.animate(SCENE, [(30, 0, 2)], seconds=0.5, fps=12, size=(192, 108))
    data = animation.save(path := tmp_path / "tour.mp4", quality=95).read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(path) as file:
        stream, frames = file.streams.video[0], list(file.decode(video=0))
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt, stream.average_rate) == ("h264", "yuv420p", 12)
    assert len(frames) == 6
    assert abs(frames[-1].to_ndarray(format="rgb24") - animation[-1].astype(int)).mean() < 2.5


@pytest.mark.parametrize(
    "judge", [["ffprobe", "-show_streams"], ["exiftool", "-ProjectionType"]], ids=lambda j: j[0]
)
def test_only_a_whole_sphere_is_tagged_as_360_and_it_still_plays(tmp_path, judge):
    if not shutil.which(judge[0]):
        pytest.skip(f"needs {judge[0]}")
    film = panosmith.animate(SCENE, seconds=0.2, size=(256, 128), sphere=True, model="none")
    played = []
    for version in (film, replace(film, sphere=False)):
        path = version.save(tmp_path / "turn.mp4")
        said = subprocess.run([*judge, path], capture_output=True, text=True, check=True).stdout
        assert ("equirectangular" in said) == version.sphere
        with av.open(path) as file:
            played.append([frame.to_ndarray() for frame in file.decode(video=0)])
    assert len(played[0]) == 6
    np.testing.assert_array_equal(*played)


def test_what_was_never_shot_is_black():
    empty = np.zeros((16, 32), bool)
    empty[:4] = True
    padded = panosmith.Panorama(np.full((16, 32, 3), 200, np.uint8), empty=empty)
    frame = panosmith.animate(padded, sphere=True, model="none")[0]
    assert (frame[0].max(), frame[10].min()) == (0, 200)


def test_hdr_with_alpha_is_tone_mapped_over_black():
    pixels = np.full((16, 32, 4), 5, np.float32)
    pixels[..., 3] = np.arange(32) >= 16
    frame = panosmith.animate(pixels, sphere=True)[0]
    assert frame[8, 8].max() == 0
    assert 240 < frame[8, 24].min() < 255


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seconds": 0}, "frames"),
        ({"seconds": 1e9}, "frames"),
        ({"size": (65, 36)}, "even"),
        ({"size": (64, 36), "sphere": True}, "2:1"),
        ({"views": [(0, 100)]}, "pitch"),
        ({"views": [(0, 0, -1)]}, "zoom"),
        ({"fov": 200}, "field of view"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(PanosmithError, match=message):
        panosmith.animate(SCENE, **options)


def test_only_mp4_is_written(tmp_path):
    with pytest.raises(PanosmithError, match=r"\.mp4"):
        panosmith.animate(SCENE, model="none").save(tmp_path / "tour.gif")
