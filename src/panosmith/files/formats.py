"""The file formats, by name and by ending. Light enough for `--help` to import."""

from pathlib import Path

from panosmith.errors import PanosmithError

WRITABLE = {
    "jpg": "jpg", "jpeg": "jpg", "jpe": "jpg", "jfif": "jpg", "png": "png", "tif": "tif",
    "tiff": "tif", "webp": "webp", "avif": "avif", "hdr": "hdr", "exr": "exr",
}  # fmt: skip
READABLE = {*WRITABLE, "heic", "heif", "hif", "bmp", "insp"}
RAW = {
    "3fr", "arw", "cr2", "cr3", "crw", "dng", "erf", "gpr", "iiq", "kdc", "mrw", "nef", "nrw",
    "orf", "pef", "raf", "raw", "rw2", "rwl", "sr2", "srf", "srw", "x3f",
}  # fmt: skip
VIDEOS = {"mp4", "mov", "m4v", "mkv", "webm", "avi", "insv", "360", "osv", "mts", "m2ts"}
# What a batch must count and name, rather than pass over.
UNREAD_PICTURES = {*RAW, *VIDEOS, "gif", "jxl", "jp2", "psd", "psb", "tga", "dds", "ktx2"}
LONGEST_SIDES = {"webp": 16_383, "avif": 16_384}


def ending(path: Path) -> str:
    return path.suffix.lower().removeprefix(".")


def output_format(path: Path, format: str | None = None) -> str:
    """The format to write: the one asked for, else the one that the name ends in."""
    name = (format or ending(path)).lower().removeprefix(".")
    if name not in WRITABLE:
        problem = f"write the format {name!r}" if name else f"tell the format of {path}"
        raise PanosmithError(f"Cannot {problem}. Use jpg, png, tif, webp, avif, hdr or exr.")
    if WRITABLE.get(ending(path), WRITABLE[name]) != WRITABLE[name]:
        raise PanosmithError(f"{path} is named as another format than {name}. Change one of them.")
    return WRITABLE[name]


def check_fits(format: str, width: int, height: int) -> None:
    if max(width, height) > (longest := LONGEST_SIDES.get(format, max(width, height))):
        raise PanosmithError(
            f"{format} holds at most {longest:,} pixels a side, and the result is "
            f"{width}x{height}. Use jpg, png or tif."
        )


def check_quality(quality: int | None) -> None:
    if quality is not None and not 1 <= quality <= 100:
        raise PanosmithError(f"The quality must be between 1 and 100, not {quality}.")


def pictures_in(folder: Path) -> list[Path]:
    """A folder's own picture files, by name, without hidden ones."""
    paths = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(path for path in paths if ending(path) in READABLE and path.is_file())
