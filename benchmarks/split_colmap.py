"""Reconstructs a room from `split`'s views with COLMAP, and compares it with the truth.

    pip install pycolmap
    python benchmarks/split_colmap.py

The room is drawn here, from five places and at five headings, with an operator under the camera.
Neither the rig nor the intrinsics are refined, so an error in either shows in the figures.
"""

import tempfile

import cv2
import harness
import numpy as np
import pycolmap

import panosmith

WIDTH, OPERATOR_DEG = 1600, 25
ROOM = np.array([4.0, 1.6, 3.0])  # metres from its middle to its walls
PLACES = np.array([[-1.2, 0, -0.6], [-0.6, 0.1, 0], [0, 0, -0.4], [0.5, -0.1, 0.3], [1.1, 0, 0]])
HEADINGS_DEG = (0, 25, -40, 110, 200)


def blotches(rng, side):
    layers = (cv2.resize(rng.normal(size=(n, n)), (side, side), None, 0, 0, 2) for n in (40, 120))
    return (128 + 45 * sum(layers)).clip(0, 255).astype(np.uint8)


def photograph(walls, operator, place, heading_deg):
    """Cast a ray for each pixel, without panosmith's own geometry."""
    lon = ((np.arange(WIDTH) + 0.5) / WIDTH - 0.5) * 2 * np.pi + np.radians(heading_deg)
    lat = (0.5 - (np.arange(WIDTH // 2)[:, None] + 0.5) / (WIDTH // 2)) * np.pi
    rays = np.dstack([np.cos(lat) * np.sin(lon), np.sin(lat) + 0 * lon, np.cos(lat) * np.cos(lon)])
    reach = (np.copysign(ROOM, rays) - place) / rays
    hits, axis = place + rays * reach.min(2, keepdims=True), reach.argmin(2)[..., None]
    wall = (2 * axis + (np.take_along_axis(rays, axis, 2) > 0))[..., 0]
    across, down = (np.take_along_axis(hits, (axis + n) % 3, 2)[..., 0] / 8.2 + 0.5 for n in (1, 2))
    maps = np.float32([across + wall, down]) * len(walls)
    pixels = cv2.remap(walls, *maps, cv2.INTER_LINEAR)
    rows = round(WIDTH * OPERATOR_DEG / 360)
    pixels[-rows:] = operator[:rows]
    return pixels


def reconstruct(folder):
    """The steps of the manual."""
    database, images = folder / "database.db", folder / "images"
    pycolmap.extract_features(
        database,
        images,
        camera_mode=pycolmap.CameraMode.PER_FOLDER,
        reader_options={"mask_path": folder / "masks"},
        extraction_options={"sift": {"max_num_features": 500, "first_octave": 0}},
    )
    with pycolmap.Database.open(database) as opened:
        pycolmap.apply_rig_config(pycolmap.read_rig_config(folder / "rig_config.json"), opened)
    pycolmap.match_exhaustive(database, matching_options={"skip_image_pairs_in_same_frame": True})
    fixed = ("sensor_from_rig", "focal_length", "principal_point", "extra_params")
    options = {f"ba_refine_{name}": False for name in fixed} | {"random_seed": 0}
    models = pycolmap.incremental_mapping(database, images, folder / "sparse", options)
    return max(models.values(), key=lambda model: model.num_reg_images())


def main():
    rng, targets = np.random.default_rng(0), harness.Targets()
    walls, operator = np.hstack([blotches(rng, 1024) for _ in range(6)]), blotches(rng, WIDTH)
    panoramas = [photograph(walls, operator, *at) for at in zip(PLACES, HEADINGS_DEG, strict=True)]
    pycolmap.logging.minloglevel = 2
    with tempfile.TemporaryDirectory() as folder:
        model = reconstruct(panosmith.split(panoramas).save(folder))

    fronts = [model.find_image_with_name(f"view00/panorama_{n:05}.jpg") for n in range(len(PLACES))]
    turns = [image.cam_from_world().rotation.matrix() for image in fronts]
    found = np.array([image.projection_center() for image in fronts]) @ turns[0].T * [1, -1, 1]
    found, truth = found - found.mean(0), PLACES - PLACES.mean(0)
    misses = np.linalg.norm(found * np.linalg.norm(truth) / np.linalg.norm(found) - truth, axis=1)
    ahead = np.array([turns[0] @ turn[2] for turn in turns])
    headings = np.degrees(np.arctan2(ahead[:, 0], ahead[:, 2]))
    targets.at_least("views registered", model.num_reg_images(), 12 * len(PLACES))
    error = model.compute_mean_reprojection_error()
    targets.at_most("reprojection error, pixels", error, 0.5, f"{model.num_points3D()} points")
    targets.at_most("worst camera position, millimetres", 1000 * misses.max(), 5)
    targets.at_most(
        "worst heading, degrees", abs((headings - HEADINGS_DEG + 180) % 360 - 180).max(), 0.1
    )
    targets.finish()


if __name__ == "__main__":
    main()
