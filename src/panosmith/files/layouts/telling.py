"""Which layout a picture has."""

from dataclasses import replace

import numpy as np

from panosmith.choices import Layout
from panosmith.errors import PanosmithError
from panosmith.files import gpano, xmp
from panosmith.files.layouts import cardboard, labels, stereo
from panosmith.files.layouts.stereo import Stereo
from panosmith.files.picture import Panorama, Picture

DESCRIPTIONS: dict[Layout, str] = {
    "equirect": "a stretched panorama",
    "cube-dice": "a cube map, as a cross",
    "cube-strip": "a cube map, as a row",
    "cube-faces": "a cube map",
    "eac": "an equi-angular cube map",
    "cylindrical": "a cylindrical panorama",
    "fisheye": "a fisheye's circle",
    "dual-fisheye": "two fisheye circles",
}


def by_tags(picture: Picture) -> Picture:
    """A picture that was just decoded, as what its tags say that it is."""
    picture = labels.detached(picture)
    if picture.layout:
        return taken_as(picture, picture.layout)
    panorama = gpano.recognise(picture, xmp.read(picture.metadata.xmp, xmp.GPANO))
    if panorama and cardboard.has_second_eye(picture.metadata):
        return cardboard.read(panorama)
    return panorama or picture


def identified(picture: Picture) -> Picture:
    """The picture with its layout set, or as a `Stereo`, if its content shows one."""
    if picture.layout or isinstance(picture, Panorama):
        return picture
    if picture.width == picture.height >= 64:
        top, bottom = (
            h[::4, ::4].ravel()
            for h in np.array_split(picture.pixels[: picture.height // 2 * 2], 2)
        )
        if top.std() and bottom.std() and np.corrcoef(top, bottom)[0, 1] > 0.8:
            return taken_as(picture, "over-under")
    return picture


def taken_as(picture: Picture, layout: Layout) -> Picture:
    """The picture on the word of a user, or of a label."""
    if isinstance(picture, Stereo):
        if layout == picture.layout:
            return picture
        picture = picture.eye("left") if picture.layout == "cardboard" else picture
    if layout == "equirect" and isinstance(picture, Panorama):
        return picture
    plain = Picture(picture.pixels, picture.metadata, picture.name, empty=picture.empty)
    if layout == "cardboard":
        raise PanosmithError(f"{picture.name} holds no second eye, so it is no Cardboard photo.")
    if layout in stereo.LAYOUTS:
        return Stereo.from_frame(plain, layout)
    if layout == "equirect" and gpano.is_sphere_shaped(picture.width, picture.height):
        return Panorama(picture.pixels, picture.metadata, picture.name, empty=picture.empty)
    return replace(plain, layout=layout, fov=picture.fov if layout == picture.layout else None)
