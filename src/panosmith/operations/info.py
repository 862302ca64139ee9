"""Say what a file is."""

from dataclasses import asdict
from io import BytesIO
from typing import Any

from panosmith.files import Panorama, Picture, Source, Stereo, exif, load, privacy, xmp
from panosmith.files.layouts import stereo, telling
from panosmith.files.layouts.cubes import CUBES

_KINDS = {
    **dict.fromkeys(CUBES, "cube map"),
    **dict.fromkeys(stereo.LAYOUTS, "stereo"),
    "equirect": "panorama",
    "cylindrical": "cylinder",
    "fisheye": "fisheye",
    "dual-fisheye": "two fisheyes",
}


def info(picture: Source) -> dict[str, Any]:
    """Size, type and place on the sphere, as the verbs understand them. Ready for JSON."""
    opened = load(picture)
    metadata, tagged = opened.metadata, isinstance(opened, Panorama)
    facts = {
        "file": opened.name,
        "format": metadata.format,
        "width": opened.width,
        "height": opened.height,
        "channels": opened.pixels.shape[2],
        "type": opened.pixels.dtype.name,
        "alpha": opened.has_alpha,
        "hdr": metadata.linear,
        "profile": _profile_name(metadata.icc),
        "generated": xmp.read(metadata.xmp, xmp.IPTC).get("DigitalSourceType") == xmp.COMPOSITE
        or metadata.generated,
        "guides": metadata.credits or None,
        "location": privacy.has_location(metadata.exif, metadata.xmp),
        "left_out": metadata.left_out,
        "empty": None if opened.empty is None else float(f"{opened.empty.mean():.3g}"),
        "gpano": tagged or opened.layout == "cardboard",
    }
    if metadata.linear:
        facts["brightest"] = float(opened.pixels.max())
    return facts | _nature(opened)


def _nature(picture: Picture) -> dict[str, Any]:
    """Its `kind` and `layout`, and what else those have."""
    layout, doubt = telling.tell(picture)
    if doubt == telling.DOES_NOT_WRAP:
        return {"kind": "panorama", "layout": "equirect", "doubt": f"It {doubt}."}
    if doubt and doubt != telling.LOOKS_FLAT:
        return {"kind": "unsure", "layout": None, "doubt": f"It {doubt}."}
    if not layout:
        fov = exif.field_of_view(picture.metadata.exif, picture.width, picture.height)
        return {"kind": "flat", "layout": None, "fov": fov and round(fov, 1)}
    if isinstance(picture, Panorama):
        kind = "partial panorama" if picture.crop else "panorama"
        return {"kind": kind, "layout": layout} | _place(picture)
    if isinstance(picture, Stereo):
        return {"kind": "stereo", "layout": layout} | _place(picture.left)
    named = {"kind": _KINDS[layout], "layout": layout}
    return named | {"fov": round(picture.fov, 1)} if picture.fov else named


def _place(panorama: Panorama) -> dict[str, Any]:
    return {"canvas": asdict(panorama.canvas), "pose": asdict(panorama.pose)}


def _profile_name(icc: bytes | None) -> str | None:
    from PIL import ImageCms

    try:
        return ImageCms.getProfileDescription(BytesIO(icc)).strip() if icc else None
    except ImageCms.PyCMSError:
        return "unreadable"
