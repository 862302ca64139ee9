"""The tags that tell who and where, and the ways in which an edit sheds them."""

import re

from PIL.ExifTags import Base

from panosmith.files import exif, xmp
from panosmith.files.tiff_tags import EXIF, GPS

Blocks = tuple[bytes | None, bytes | None]  # Exif and XMP

# XMP names, in any namespace: cameras, drones and editors each have their own.
_LOCATION = re.compile(
    r"(?i)^gps|latitude|longt?itude|altitude|location|^(city|state|country|countrycode)$"
)
_DEVICE = re.compile(r"(?i)serial|ownername|uniqueid|^(camera|device|drone|lens)(id|sn)$")
_DEVICE_TAGS = {
    Base.BodySerialNumber, Base.LensSerialNumber, Base.CameraOwnerName, Base.ImageUniqueID,
    Base.HostComputer,
}  # fmt: skip


def without_origin(tags: bytes | None, packet: bytes | None) -> Blocks:
    """Drop the location, and whatever tells one camera from another of its model."""
    parsed = exif.parse(tags)
    parsed.pop(GPS, None)
    for part in (0, EXIF):
        parsed[part] = {tag: f for tag, f in parsed[part].items() if tag not in _DEVICE_TAGS}
    kept = xmp.select(packet, lambda _, name: not (_LOCATION.search(name) or _DEVICE.search(name)))
    return exif.serialise(parsed), kept
