"""Say what a file is."""

from dataclasses import asdict
from io import BytesIO
from typing import Any

from panosmith.files import Panorama, Source, exif, gpano, load, privacy, xmp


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
        "gpano": tagged,
    }
    if metadata.linear:
        facts["brightest"] = float(opened.pixels.max())
    if isinstance(opened, Panorama):
        kind = "partial panorama" if opened.crop else "panorama"
        return facts | {"kind": kind, "canvas": asdict(opened.canvas), "pose": asdict(opened.pose)}
    if gpano.is_sphere_shaped(opened.width, opened.height):
        return facts | {"kind": "panorama"}
    fov = exif.field_of_view(metadata.exif, opened.width, opened.height)
    return facts | {"kind": "flat", "fov": fov and round(fov, 1)}


def _profile_name(icc: bytes | None) -> str | None:
    from PIL import ImageCms

    try:
        return ImageCms.getProfileDescription(BytesIO(icc)).strip() if icc else None
    except ImageCms.PyCMSError:
        return "unreadable"
