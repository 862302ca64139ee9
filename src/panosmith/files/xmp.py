"""XMP packets: reading simple properties, and rewriting a packet for new pixels."""

import logging
import re
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any
from xml.parsers.expat import ExpatError

from defusedxml.expatbuilder import parseString

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
GOOGLE = "http://ns.google.com/photos/1.0/"
GPANO = f"{GOOGLE}panorama/"
IPTC = "http://iptc.org/std/Iptc4xmpExt/2008-02-29/"
DUBLIN_CORE = "http://purl.org/dc/elements/1.1/"
EXIF = "http://ns.adobe.com/exif/1.0/"
OURS = "urn:panosmith:xmp:1.0/"
COMPOSITE = "http://cv.iptc.org/newscodes/digitalsourcetype/compositeWithTrainedAlgorithmicMedia"
LARGEST_IN_JPEG = 65_500

_PREFIXES = {GPANO: "GPano", EXIF: "exif", IPTC: "Iptc4xmpExt", OURS: "panosmith"}
_EMPTY = f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{RDF}"/></x:xmpmeta>'
_PACKET = '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>{}<?xpacket end="w"?>'
# Namespaces that hold, or point at, another copy of the old pixels: previews, depth, gain, video.
_STALE_NAMESPACES = (
    "http://ns.adobe.com/xmp/note/",
    "http://ns.adobe.com/hdr-gain-map/",
    "http://ns.apple.com/HDRGainMap/",
    "http://ns.google.com/photos/dd/",
    *(f"{GOOGLE}{name}/" for name in ("image", "depthmap", "container", "camera", "audio")),
)
_STALE_NAMES = {
    "Thumbnails", "Orientation", "ImageWidth", "ImageLength", "PixelXDimension", "PixelYDimension",
}  # fmt: skip
_KEYWORDS = re.compile("(?i)subject|keyword|tagslist|catalogsets")

log = logging.getLogger(__name__)


def read(packet: bytes | None, namespace: str) -> dict[str, str]:
    """One namespace's properties, whether written as attributes or as elements."""
    if namespace.encode() not in (packet or b""):
        return {}
    return {
        node.localName: _text(node)
        for _, node in _properties(_parse(packet))
        if node.namespaceURI == namespace
    }


def rewrite(
    packet: bytes | None, changes: Mapping[str, Mapping[str, str | None]], largest: float
) -> bytes | None:
    """Set (or, for None, remove) properties by namespace."""
    document = _parse(packet)
    for owner, node in _properties(document):
        if node.localName in changes.get(node.namespaceURI, {}):
            _remove(owner, node)
    bulky = sorted(_properties(document), key=lambda item: _length(item[1]))

    root, in_use = document.getElementsByTagNameNS(RDF, "RDF")[0], {owner for owner, _ in bulky}
    for emptied in set(root.childNodes) - in_use:
        root.removeChild(emptied)
    for namespace, values in changes.items():
        if values := {name: value for name, value in values.items() if value is not None}:
            prefix, added = _PREFIXES[namespace], document.createElement("rdf:Description")
            added.setAttribute("xmlns:rdf", RDF)
            added.setAttribute("rdf:about", "")
            added.setAttribute(f"xmlns:{prefix}", namespace)
            for name, value in values.items():
                added.setAttribute(f"{prefix}:{name}", value)
            root.insertBefore(added, root.firstChild)
    if not bulky and not root.getElementsByTagName("rdf:Description"):
        return None

    excess = len(_serialised(document)) - largest
    while excess > 0 and bulky:
        owner, node = bulky.pop()
        log.warning("The XMP is too long for a JPEG, so %s is left out.", node.nodeName)
        excess -= _length(node)
        _remove(owner, node)
    return _serialised(document)


def for_new_pixels(packet: bytes | None) -> bytes | None:
    """Without what tells of the old pixels, or of what their file held besides."""

    def stays(namespace: str, name: str) -> bool:
        return not (name in _STALE_NAMES or namespace.startswith(_STALE_NAMESPACES))

    return select(packet, stays)


def select(packet: bytes | None, wanted: Callable[[str, str], bool]) -> bytes | None:
    """The packet with only the properties that are `wanted`, by namespace and name."""
    document = _parse(packet)
    for owner, node in _properties(document):
        if not wanted(node.namespaceURI, node.localName):
            _remove(owner, node)
    return _serialised(document) if any(_properties(document)) else None


def texts(packet: bytes | None, fields: Container[str]) -> set[str]:
    """Every item of a list, and the value of each of these `fields`, at any depth."""
    elements = _parse(packet).getElementsByTagName("*")
    nodes = [node for element in elements for node in (element, *element.attributes.values())]
    return {_text(n) for n in nodes if n.localName == "li" or n.localName in fields} - {""}


def without_keywords(packet: bytes | None, unwanted: Callable[[str], bool]) -> bytes | None:
    document = _parse(packet)
    for _, node in _properties(document):
        if node.nodeType == node.ELEMENT_NODE and _KEYWORDS.search(node.localName):
            for item in node.getElementsByTagNameNS(RDF, "li"):
                if unwanted(_text(item)):
                    item.parentNode.removeChild(item)
    return packet and _serialised(document)


def _serialised(document: Any) -> bytes:
    return _PACKET.format(document.documentElement.toxml()).encode()


def _parse(packet: bytes | None) -> Any:
    try:
        document = parseString((packet or b"").strip(b"\0 \t\r\n") or _EMPTY)
        if document.getElementsByTagNameNS(RDF, "RDF"):
            return document
    except (ExpatError, ValueError, LookupError, RecursionError):
        log.warning("The picture's XMP is damaged, and is left out.")
    return parseString(_EMPTY)


def _properties(document: Any) -> Iterator[tuple[Any, Any]]:
    """Each top-level property, with the description that holds it."""
    for owner in document.getElementsByTagNameNS(RDF, "RDF")[0].childNodes:
        if owner.nodeType == owner.ELEMENT_NODE:
            for node in [*owner.attributes.values(), *owner.childNodes]:
                if node.namespaceURI not in (None, RDF, "http://www.w3.org/2000/xmlns/"):
                    yield owner, node


def _text(node: Any) -> str:
    """The items of a list are joined by commas."""
    items = node.getElementsByTagNameNS(RDF, "li") if node.nodeType == node.ELEMENT_NODE else []
    texts = ("".join(part.nodeValue or "" for part in item.childNodes) for item in items or [node])
    return ", ".join(text.strip() for text in texts)


def _length(node: Any) -> int:
    return len((node.value if node.nodeType == node.ATTRIBUTE_NODE else node.toxml()).encode())


def _remove(owner: Any, node: Any) -> None:
    if node.nodeType == node.ATTRIBUTE_NODE:
        owner.removeAttributeNode(node)
    else:
        owner.removeChild(node)
