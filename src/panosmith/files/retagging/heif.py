"""AVIF and HEIC: Exif and XMP are items that describe the main picture. Their bytes go in mdat."""

from panosmith.files import heif_boxes
from panosmith.files.heif_boxes import Box
from panosmith.files.retagging.heif_items import EXIF, XMP, Items
from panosmith.files.retagging.new_tags import NewTags, RareFileError

_PICTURE_BOXES = (b"ftyp", b"meta", b"mdat")


def retag(file: bytes, tags: NewTags) -> bytes:
    meta, media = (heif_boxes.find(file, kind) for kind in (b"meta", b"mdat"))
    if heif_boxes.find(file, b"moov") or not (meta and media):
        raise RareFileError("a sequence of pictures")
    data, items = bytearray(file), Items(file, meta)
    blocks = items.of_main_picture(EXIF)[:1]
    stored = b"".join(file[span] for item in blocks for span in items.spans(item))
    old = stored[4 + int.from_bytes(stored[:4]) :]  # it starts with how much is to be skipped
    new = tags.exif(old)

    dropped, added = items.of_main_picture(XMP), {XMP: tags.xmp}
    if tags.stripped or new != old:
        dropped += items.of_kinds(EXIF, b"uri ") if tags.stripped else blocks
        added |= {EXIF: b"\0\0\0\6Exif\0\0" + new} if new else {}
    for item in dropped:
        for span in items.spans(item):
            data[span] = bytes(len(data[span]))
        items.remove(item)
    if tags.stripped:
        _erase_other_boxes(data)

    # The new bytes open mdat, since phones find what they append by counting from the end.
    inserted = b"".join(added.values())
    items.move(media.content, len(inserted))
    place = media.content
    for kind, content in added.items():
        items.add(kind, place, len(content))
        place += len(content)
    meta_end = meta.end + len(inserted) * (media.start < meta.start)
    items.move(meta_end, len(items.meta_box(data)) - (meta.end - meta.start))
    edits = {
        (meta.start, meta.end): items.meta_box(data),
        (media.start, media.content): _grown_header(media, len(inserted)) + inserted,
    }
    for (start, end), content in sorted(edits.items(), reverse=True):
        data[start:end] = content
    return bytes(data)


def _grown_header(media: Box, more: int) -> bytes:
    size, is_long = media.end - media.start + more, media.content - media.start > 8
    return b"\0\0\0\1mdat" + size.to_bytes(8) if is_long else size.to_bytes(4) + b"mdat"


def _erase_other_boxes(data: bytearray) -> None:
    """Makers' own boxes hold a motion photo's video, and tags of their own."""
    boxes = list(heif_boxes.boxes(data))
    end = max(box.end for box in boxes if box.kind in _PICTURE_BOXES)
    for box in boxes:
        if box.kind not in _PICTURE_BOXES and box.end <= end:
            data[box.start : box.end] = heif_boxes.boxed(b"free", bytes(box.end - box.start - 8))
    del data[end:]
