import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from synthetic import angle_deg, direction

from panosmith.errors import PanosmithError
from panosmith.sphere import transforms

turns = st.tuples(st.floats(-179, 179), st.floats(-89, 89), st.floats(-179, 179))


def test_angles_are_a_cameras():
    np.testing.assert_allclose(transforms.rotation(30, 20, 70)[:3, 2], direction(30, 20))
    assert transforms.rotation(roll_deg=10)[1, 0] < 0  # clockwise lowers the right side


@given(turns)
def test_angles_invert_rotation(turn):
    np.testing.assert_allclose(transforms.angles(transforms.rotation(*turn)), turn, atol=1e-8)


def test_angles_straight_down_give_the_same_rotation():
    turn = transforms.rotation(40, -90, 25)
    np.testing.assert_allclose(transforms.rotation(*transforms.angles(turn)), turn, atol=1e-9)


@given(st.floats(0.1, 10), turns)
def test_zoom_magnifies_the_chosen_direction(factor, turn):
    zoom = transforms.zoom(factor, *turn[:2])
    centre, beside = (transforms.apply(zoom, direction(yaw, 0)) for yaw in (0, 0.01))
    assert angle_deg(centre, direction(*turn[:2])) < 1e-6
    assert angle_deg(centre, beside) == pytest.approx(0.01 / factor, rel=1e-4)


def test_zooming_in_then_out_restores_directions():
    np.testing.assert_allclose(transforms.zoom(3) @ transforms.zoom(1 / 3), np.eye(4), atol=1e-12)


@pytest.mark.parametrize(
    ("frame", "project"),
    [
        ("centre", lambda x, y, z: (x + 1j * y) / (1 + z)),
        ("paper", lambda x, y, z: (-z - 1j * x) / (1 + y)),
    ],
)
def test_mobius_moves_points_as_its_matrix_says(frame, project):
    (a, b), (c, d) = matrix = [[1 + 2j, 0.3], [-0.5j, 0.8 - 0.1j]]
    shown = direction(50, -20)
    source = np.array(transforms.apply(transforms.mobius(matrix, frame), shown))
    w = project(*source / np.linalg.norm(source))
    assert (a * w + b) / (c * w + d) == pytest.approx(project(*shown))


@pytest.mark.parametrize("matrix", [[[1, 2], [2, 4]], [[1, np.nan], [0, 1]], [1, 2, 3]])
def test_mobius_refuses_a_bad_matrix(matrix):
    with pytest.raises(PanosmithError, match="invertible"):
        transforms.mobius(matrix)
