"""paste, and the options of fill that mend and place, from the command line."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from synthetic import town

import panosmith
from panosmith.evaluation.seams import wrap_step


def test_a_folder_of_views_goes_back_on_a_folder_of_panoramas_by_name(run):
    Path("tour").mkdir()
    paints = {"hall": (255, 0, 0), "café": (0, 0, 255)}
    for seed, name in enumerate(paints):
        panosmith.Panorama(town(256, seed)).save(f"tour/{name}.png")
    assert run("view tour --pitch -90 --size 96x96 -o floors")[0] == 0
    for name, paint in paints.items():
        floor = panosmith.load(f"floors/{name}.png")
        pixels = floor.pixels.copy()
        pixels[30:66, 30:66] = paint
        replace(floor, pixels=pixels).save(f"floors/{name}.png")
    assert run("paste tour floors -o done")[0] == 0
    for seed, (name, paint) in enumerate(paints.items()):
        done = panosmith.load(f"done/{name}.png").pixels
        assert (done[-8:] == paint).all()
        np.testing.assert_array_equal(done[:95], town(256, seed)[:95])

    status, said = run("paste tour pano.png floors -o again")
    assert status == 1 and "no view named pano" in said
    status, said = run("paste tour/hall.png floors/hall.png -o floors/hall.png")
    assert status == 1 and "--in-place" in said
    status, said = run("paste pano.png missing.png -o out.png")
    assert status == 1 and "no view missing.png" in said


def test_a_seam_a_horizon_and_a_prompt(run):
    panosmith.load((town(256) * np.linspace(0.8, 1, 256)[:, None]).astype(np.uint8)).save("a.png")
    assert run("fill a.png --seam -o b.png")[0] == 0
    assert wrap_step(panosmith.load("b.png").pixels / 255) < 1.3

    strip = town(128)[20:50]
    panosmith.load(strip).save("strip.png")
    assert run("fill strip.png --fov 360 --horizon 12 -o c.png")[0] == 0
    np.testing.assert_array_equal(panosmith.load("c.png").pixels[20:50], strip)
    for options, cause in ("--horizon low", "a row"), ("--prompt lake", "--painter"):
        status, said = run(f"fill strip.png {options} -o d.png")
        assert status == 1 and cause in said
