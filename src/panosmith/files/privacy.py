"""The tags that tell who and where, and the ways in which an edit sheds them."""

import re

from PIL import ExifTags
from PIL.ExifTags import Base

from panosmith.files import exif, xmp
from panosmith.files.tiff_tags import BYTE, EXIF, GPS, Field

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
_PEOPLE = re.compile(r"(?i)^(regions|regioninfo|imageregion|personinimage.*|people|persons?)$")
_NAMES = {"Name", "PersonDisplayName", "PersonName"}  # the fields of a region or of a person
_PLACE = re.compile(r"(?i)latitude|longt?itude|location|^city$")
CREDIT_TAGS = {Base.Artist, Base.Copyright, Base.XPAuthor}
_CREDIT_NAMESPACES = (
    xmp.OURS, "http://ns.adobe.com/xap/1.0/rights/", "http://creativecommons.org/ns#",
)  # fmt: skip
_CREDITS = {
    (xmp.DUBLIN_CORE, "creator"), (xmp.DUBLIN_CORE, "rights"), (xmp.IPTC, "DigitalSourceType"),
    ("http://ns.adobe.com/photoshop/1.0/", "Credit"), ("http://ns.adobe.com/tiff/1.0/", "Artist"),
    ("http://ns.adobe.com/tiff/1.0/", "Copyright"),
}  # fmt: skip


def has_location(tags: bytes | None, packet: bytes | None) -> bool:
    in_exif = ExifTags.GPS.GPSLatitude in exif.parse(tags).get(GPS, {})
    return in_exif or xmp.select(packet, lambda _, name: bool(_PLACE.search(name))) is not None


def only_credits(tags: bytes | None, packet: bytes | None) -> Blocks:
    """Keep the author, the copyright, the labels of generated content and the first view."""

    def stays(namespace: str, name: str) -> bool:
        first_view = namespace == xmp.GPANO and name.startswith("Initial")
        return first_view or namespace in _CREDIT_NAMESPACES or (namespace, name) in _CREDITS

    credits = {tag: field for tag, field in exif.parse(tags)[0].items() if tag in CREDIT_TAGS}
    return exif.serialise({0: credits}), xmp.select(packet, stays)


def without_people(tags: bytes | None, packet: bytes | None) -> Blocks:
    """Drop face regions and names, and the keywords that photo managers make of those names."""
    people = xmp.select(packet, lambda _, name: bool(_PEOPLE.match(name)))
    if people is None:
        return tags, packet
    names = xmp.texts(people, _NAMES)

    def is_name(keyword: str) -> bool:
        return re.split("[|/]", keyword)[-1].strip() in names  # as in "People|Ann"

    rest = xmp.select(packet, lambda _, name: not _PEOPLE.match(name))
    parsed = exif.parse(tags)
    if field := parsed[0].get(Base.XPKeywords):
        keywords = field.elements.tobytes().decode("utf-16-le", "replace").strip("\0").split(";")
        kept = ";".join(keyword for keyword in keywords if not is_name(keyword))
        parsed[0][Base.XPKeywords] = Field.of(BYTE, *f"{kept}\0".encode("utf-16-le"))
    return exif.serialise(parsed), xmp.without_keywords(rest, is_name)


def without_origin(tags: bytes | None, packet: bytes | None) -> Blocks:
    """Drop the location, and whatever tells one camera from another of its model."""
    parsed = exif.parse(tags)
    parsed.pop(GPS, None)
    for part in (0, EXIF):
        parsed[part] = {tag: f for tag, f in parsed[part].items() if tag not in _DEVICE_TAGS}
    kept = xmp.select(packet, lambda _, name: not (_LOCATION.search(name) or _DEVICE.search(name)))
    return exif.serialise(parsed), kept
