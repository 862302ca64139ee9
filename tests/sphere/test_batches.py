"""Tensors with an angle for each sample, gradients to those angles, and 3×3 rotations."""

import numpy as np
import pytest
import torch
from synthetic import angle_deg, direction, directions, landscape

import panosmith
from panosmith import PanosmithError, Warp, projections, transforms
from panosmith.files import Panorama, Pose

RAYS = torch.from_numpy(directions(128)).permute(2, 0, 1)
YAWS, PITCHES = [10.0, -170.0, 95.0], [0.0, 40.0, -90.0]


def noisy(*shape):
    return torch.rand(*shape, generator=torch.Generator().manual_seed(0))


def test_each_sample_looks_where_its_own_angles_say():
    views = panosmith.view(RAYS, yaw=torch.tensor(YAWS), pitch=PITCHES, size=(15, 15), fov=30)
    assert views.shape == (3, 3, 15, 15)
    wanted = [direction(*angles) for angles in zip(YAWS, PITCHES, strict=True)]
    assert angle_deg(views[:, :, 7, 7], wanted).max() < 0.3


@pytest.mark.parametrize("interpolation", ["nearest", "linear", "cubic", "lanczos", "slerp"])
def test_a_batch_equals_its_samples_turned_alone(interpolation):
    images = noisy(3, 2, 16, 32) * torch.tensor([1.0, 5.0, -2.0])[:, None, None, None]
    options = {"roll": 7, "interpolation": interpolation}
    together = panosmith.rotate(images, yaw=np.array(YAWS), pitch=torch.tensor(PITCHES), **options)
    for image, yaw, pitch, result in zip(images, YAWS, PITCHES, together, strict=True):
        alone = panosmith.rotate(image, yaw=yaw, pitch=pitch, **options)
        torch.testing.assert_close(result, alone, atol=2e-4, rtol=0)


def test_angles_broadcast_against_the_batch_from_any_layout():
    clips, cube = (noisy(2, 3, 1, 8, 48) * 255).byte(), projections.cube_strip(8)
    turns = transforms.rotation([[20], [200]], 30)
    results = Warp(cube, projections.equirect(32), turns)(clips)
    assert results.shape == (2, 3, 1, 16, 32) and results.dtype == torch.uint8
    alone = Warp(cube, projections.equirect(32), turns[1, 0])(clips[1])
    assert (results[1].int() - alone).abs().max() <= 1


def test_a_batch_too_large_to_trace_at_once_keeps_its_order():
    images, columns = noisy(5, 1, 128, 256), [3, 50, 0, 255, 128]
    turned = panosmith.rotate(images, yaw=np.array(columns) * 360 / 256, interpolation="nearest")
    for image, shift, result in zip(images, columns, turned, strict=True):
        assert torch.equal(result, image.roll(-shift, -1))


def test_gradients_to_the_angles_agree_with_finite_differences():
    images = noisy(2, 1, 4, 8).double()

    def turned(yaw, pitch, roll):
        options = {"interpolation": "linear", "antialias": False}
        return panosmith.rotate(images, yaw=yaw, pitch=pitch, roll=roll, **options)

    angles = [torch.tensor(a, dtype=torch.float64) for a in ([21, -80], [33, 5], 9)]
    assert torch.autograd.gradcheck(turned, [a.requires_grad_() for a in angles])


def test_descent_from_zero_recovers_each_samples_angles():
    truth = torch.tensor([[12.0, -8.0], [-6.0, 10.0], [5.0, 3.0]])
    scene, angles = RAYS[:, ::4, ::4], torch.zeros(3, 2, requires_grad=True)
    wanted = panosmith.rotate(scene, yaw=truth[0], pitch=truth[1], roll=truth[2])
    descent = torch.optim.SGD([angles], lr=2000)
    for _ in range(12):
        descent.zero_grad()
        turned = panosmith.rotate(scene, yaw=angles[0], pitch=angles[1], roll=angles[2])
        (turned - wanted).square().sum(1).mean((1, 2)).sum().backward()
        descent.step()
    torch.testing.assert_close(angles.detach(), truth, atol=0.05, rtol=0)


def test_a_pixel_on_the_pole_leaves_the_gradient_finite():
    down = torch.tensor([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]], requires_grad=True)
    Warp(projections.equirect(128), projections.view(5, 5, 20), down)(RAYS).sum().backward()
    assert down.grad.isfinite().all() and down.grad.abs().max() > 0


def test_a_matrix_holds_the_cameras_right_up_and_forward_axes_as_columns():
    east = np.array([[0, 0, -1], [0, 1, 0], [1, 0, 0]]).T
    picture = Panorama(landscape(64), pose=Pose(10, 2, 0))
    by_matrix, by_angle = (
        panosmith.rotate(picture, rotation=east),
        panosmith.rotate(picture, yaw=90),
    )
    assert np.array_equal(by_matrix.pixels, by_angle.pixels) and by_matrix.pose == by_angle.pose
    matrices = torch.tensor(transforms.rotation(YAWS, PITCHES)[:, :3, :3]).float()
    torch.testing.assert_close(
        panosmith.rotate(RAYS, rotation=matrices, roll=20),
        panosmith.rotate(RAYS, yaw=YAWS, pitch=PITCHES, roll=20),
        atol=1e-3,
        rtol=0,
    )


@pytest.mark.parametrize("model", ["none", "compact"])
def test_zoom_takes_a_direction_for_each_sample(model):
    images = noisy(2, 3, 16, 32)
    together = panosmith.zoom(images, 2, yaw=torch.tensor([0, 90]), model=model)
    alone = panosmith.zoom(images[1], 2, yaw=90, model=model)
    torch.testing.assert_close(together[1], alone, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (RAYS, {"yaw": [1, 2], "pitch": [1, 2, 3]}, "do not broadcast"),
        (RAYS.expand(4, -1, -1, -1), {"yaw": [1, 2]}, r"\(4,\) and \(2,\)"),
        (RAYS, {"yaw": torch.tensor([0, torch.nan])}, "number of degrees"),
        (RAYS, {"yaw": "left"}, "must be numbers"),
        (RAYS, {"yaw": []}, "is empty"),
        (RAYS, {"rotation": np.eye(2)}, "3, 3"),
        (RAYS, {"rotation": np.diag([1, -1, 1])}, "not a rotation"),
        (RAYS, {"rotation": 2 * np.eye(3)}, "not a rotation"),
        (landscape(64), {"yaw": [1, 2]}, "takes one angle"),
    ],
)
def test_wrong_angles_and_matrices_are_named(source, options, message):
    with pytest.raises(PanosmithError, match=message):
        panosmith.rotate(source, **options)
