import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from synthetic import angle_deg, direction, directions, noise

from panosmith.errors import PanosmithError
from panosmith.sphere import Warp, projections, transforms
from panosmith.sphere.projections import equirect

turns = st.tuples(st.floats(-180, 180), st.floats(-90, 90), st.floats(-180, 180))
PLAIN = {"interpolation": "linear", "antialias": False}
METHODS = ["nearest", "linear", "cubic", "lanczos", "slerp"]
WHOLE = {
    "dice": projections.cube_dice,
    "strip": projections.cube_strip,
    "eac": projections.eac,
    "dual-fisheye": lambda size: projections.dual_fisheye(2 * size, 195),
}


def as_tensor(pixels):
    return torch.from_numpy(pixels).permute(2, 0, 1)


@given(
    st.integers(2, 700),
    st.sampled_from([np.uint8, np.uint16, np.float32, np.float16]),
    st.integers(1, 5),
    st.sampled_from(METHODS),
)
def test_identity_returns_the_same_pixels(width, dtype, channels, method):
    pixels = noise(width // 2, width, channels, dtype)
    result = Warp(equirect(width), interpolation=method)(pixels)
    assert result.dtype == dtype
    np.testing.assert_array_equal(result, pixels)


def test_a_whole_pixel_yaw_only_moves_columns():
    pixels = noise(180, 360)
    turned = Warp(equirect(360), None, transforms.rotation(25))(pixels)
    np.testing.assert_array_equal(turned, np.roll(pixels, -25, axis=1))


@pytest.mark.parametrize(("options", "tolerance_px"), [(PLAIN, 0.05), ({}, 0.25)])
@given(st.integers(200, 1100), turns, st.floats(0.5, 2))
def test_positions_are_true_at_wrap_poles_and_odd_sizes(options, tolerance_px, width, turn, factor):
    transform = transforms.rotation(*turn) @ transforms.zoom(factor)
    rays = directions(width)
    seen = Warp(equirect(width), None, transform, **options)(rays)
    truth = rays.astype(float) @ transform[:3, :3].T + transform[:3, 3]
    assert angle_deg(seen, truth).max() * width / 360 < tolerance_px


@pytest.mark.parametrize("layout", WHOLE.values(), ids=WHOLE)
@pytest.mark.parametrize(("options", "tolerance_px"), [(PLAIN, 0.05), ({}, 0.25)])
def test_layouts_return_every_direction(layout, options, tolerance_px):
    rays, there = directions(602), layout(151)
    back = Warp(there, equirect(602), **options)(Warp(equirect(602), there, **options)(rays))
    assert angle_deg(back, rays).max() * 602 / 360 < tolerance_px


@pytest.mark.parametrize("lens", ["rectilinear", "stereographic", "fisheye", "pannini"])
@given(turns)
def test_views_are_centred_and_span_their_field(lens, turn):
    view = projections.view(1001, 3, 120, lens)
    seen = Warp(equirect(512), view, transforms.rotation(*turn))(directions(512))[1]
    assert angle_deg(seen[500], direction(*turn[:2])) < 0.1
    assert angle_deg(seen[0], seen[-1]) == pytest.approx(120, abs=0.3)


def test_cube_faces_are_upright_and_not_mirrored():
    strip = Warp(equirect(256), projections.cube_strip(33))(directions(256))
    x, y, z = np.eye(3)
    # Forward, right and down of each face, from the OpenGL specification's cube map table.
    table = [(x, -z, -y), (-x, z, -y), (y, x, z), (-y, x, -z), (z, x, -y), (-z, -x, -y)]
    for face, (forward, right, down) in zip(np.split(strip, 6, 1), table, strict=True):
        assert angle_deg(face[16, 16], forward) < 0.5
        assert angle_deg(face[16, 20] - face[16, 12], right) < 1
        assert angle_deg(face[20, 16] - face[12, 16], down) < 1


@pytest.mark.parametrize("place", [(0, 0), (45, 35.26), (180, 10), (100, 80), (-45, 0)])
def test_ten_cube_round_trips_leave_a_marker_in_place(place):
    rays, cube = directions(512), projections.cube_dice(128)
    pixels = np.exp(-((angle_deg(rays, direction(*place)) / 3) ** 2)).astype(np.float32)
    there, back = Warp(equirect(512), cube), Warp(cube, equirect(512))
    for _ in range(10):
        pixels = back(there(pixels))
    centre = (rays * (pixels * np.hypot(rays[..., 0], rays[..., 2]))[..., None]).sum((0, 1))
    assert angle_deg(centre, direction(*place)) * 512 / 360 < 0.25


@pytest.mark.parametrize("method", METHODS)
@given(st.integers(1, 90))
def test_white_stays_wholly_white(method, size):
    white, cube = np.full((100, 200, 3), 255, np.uint8), projections.cube_strip(size)
    faces = Warp(equirect(200), cube, interpolation=method)(white)
    assert faces.min() == 255
    assert Warp(cube, equirect(200), interpolation=method)(faces).min() == 255


@pytest.mark.parametrize("pitch", [-3, 3])
def test_a_small_pitch_puts_no_sky_in_the_floor(pitch):
    sky = (directions(512)[..., 1] > 0).astype(np.uint8) * 255
    turned = Warp(equirect(512), None, transforms.rotation(0, pitch))(sky)
    assert turned[140:].max() == 0
    assert turned[:116].min() == 255


@pytest.mark.parametrize("tensor", [False, True])
@pytest.mark.parametrize(
    ("transform", "region"),
    [
        (transforms.rotation(0, 90), np.s_[108:148, 236:276]),  # the source's pole
        (transforms.zoom(4), np.s_[108:148, :20]),  # the far side
    ],
)
def test_fine_stripes_do_not_alias_where_the_warp_shrinks(transform, region, tensor):
    stripes = np.tile(np.float32([0, 1]), (256, 256))[..., None]

    def spread(**options):
        warp = Warp(equirect(512), None, transform, **options)
        return (warp(as_tensor(stripes))[0].numpy() if tensor else warp(stripes))[region].std()

    assert spread() < 0.03
    assert spread(antialias=False) > 0.2


def test_antialiasing_leaves_the_magnified_side_alone():
    pixels, zoom = noise(256, 512), transforms.zoom(4)
    smooth, plain = (Warp(equirect(512), None, zoom, antialias=a)(pixels) for a in (True, False))
    assert abs(smooth.astype(int) - plain)[96:160, 192:320].max() <= 1


@pytest.mark.parametrize("tensor", [False, True])
def test_hidden_colour_does_not_bleed(tensor):
    pixels = np.full((64, 128, 4), (200, 0, 0, 255), np.uint8)
    pixels[:, 40:90] = (0, 255, 0, 0)
    warp = Warp(equirect(128), None, transforms.rotation(10, 20, 5))
    result = (
        warp(as_tensor(pixels), alpha=True).permute(1, 2, 0).numpy() if tensor else warp(pixels)
    )
    visible = result[result[..., 3] > 0]
    assert (visible[:, 3] < 255).any()
    assert abs(visible[:, :3].astype(int) - (200, 0, 0)).max() <= 1


def test_the_sun_keeps_its_energy_and_gets_no_dark_ring():
    sky = np.full((128, 256, 3), 0.5, np.float32)
    sky[60:62, 130:132] = 6000
    result = Warp(equirect(256), None, transforms.rotation(3.3, 1.7))(sky)
    assert result.min() >= 0.25
    assert 3000 < result.max() <= 6000
    assert result.sum() == pytest.approx(sky.sum(), rel=0.15)


def test_slerp_matches_the_papers_two_steps():
    rays, pixels = directions(16).astype(float), noise(8, 16, 1, np.float32)
    turn = transforms.rotation(7, 9)
    query = turn[:3, :3] @ rays[2, 8]
    lon, lat = np.arctan2(query[0], query[2]), np.arcsin(query[1])
    column, row = int(lon / np.pi * 8 + 7.5), int(3.5 - lat / np.pi * 8)

    def slerp(ends, values, t):
        alpha = np.radians(angle_deg(*ends))
        weights = np.sin([(1 - t) * alpha, t * alpha]) / np.sin(alpha)
        return weights @ ends, weights @ values / weights.sum()

    def along(i):
        ends = rays[i, column : column + 2]
        alpha, (first, second) = np.radians(angle_deg(*ends)), np.arctan2(ends[:, 0], ends[:, 2])
        a, b = np.sin(lon - first), np.sin(second - lon)
        t = np.arctan2(a * np.sin(alpha), b + a * np.cos(alpha)) / alpha
        return slerp(ends, pixels[i, column : column + 2, 0], t)

    ends, values = map(np.array, zip(along(row), along(row + 1), strict=True))
    upper, lower = np.arcsin(ends[:, 1])
    expected = slerp(ends, values, (lat - upper) / (lower - upper))[1]
    result = Warp(equirect(16), None, turn, interpolation="slerp", antialias=False)(pixels)
    assert result[2, 8, 0] == pytest.approx(expected, abs=1e-4)


def test_a_part_lands_where_it_was_cut_even_over_the_seam():
    whole = noise(100, 200)
    part = projections.equirect_part(80, 30, full_width=200, full_height=100, left=150, top=10)
    expected = np.zeros_like(whole)
    columns = np.arange(150, 230) % 200
    expected[10:40, columns] = whole[10:40, columns]
    np.testing.assert_array_equal(Warp(part, equirect(200))(whole[10:40, columns]), expected)


def test_a_narrow_photo_is_not_lost_between_nodes():
    warp = Warp(projections.view(300, 200, 3), equirect(1024), transforms.rotation(13, 21))
    assert warp(np.ones((200, 300), np.float32)).sum() == pytest.approx(8.5 * 5.7 / 0.94, rel=0.25)


def test_sides_past_opencvs_limit_work():
    wide = np.full((16, 40_000), 200, np.uint8)
    warp = Warp(equirect(40_000, 16), equirect(64), transforms.rotation(0, 50), **PLAIN)
    assert (warp(wide) == 200).all()


@pytest.mark.parametrize("method", METHODS[1:])
@pytest.mark.parametrize("source", [equirect(96), *(layout(24) for layout in WHOLE.values())])
def test_tensors_agree_with_arrays(source, method):
    pixels = noise(source.height, source.width, 3, np.float32)
    turn = transforms.zoom(1.5, 40, 70)
    warp = Warp(source, equirect(80), turn, interpolation=method, antialias=False)
    batch = warp(as_tensor(pixels).expand(2, -1, -1, -1))
    assert batch.shape == (2, 3, 40, 80)
    tolerance = 0.05 if method == "lanczos" else 0.01  # OpenCV rounds Lanczos places to 1/32
    assert np.quantile(abs(batch[1].permute(1, 2, 0).numpy() - warp(pixels)), 0.995) < tolerance


def test_gradients_reach_pixels_and_transform():
    images = torch.rand(1, 1, 4, 8, dtype=torch.float64, generator=torch.manual_seed(0))
    turn = torch.tensor(transforms.rotation(21, 33, 9))

    def warp(images, turn, antialias=False):
        options = {"interpolation": "linear", "antialias": antialias}
        return Warp(equirect(8), None, turn, **options)(images)

    assert torch.autograd.gradcheck(warp, (images.requires_grad_(), turn.clone().requires_grad_()))
    assert torch.autograd.gradcheck(lambda x: warp(x, turn, True), images)


def test_the_wrong_size_is_refused():
    with pytest.raises(PanosmithError, match="64x32"):
        Warp(equirect(64))(noise(10, 20))
