"""What is said of a file that cannot be read."""

from pathlib import Path

from panosmith.errors import PanosmithError


class DamagedError(PanosmithError):
    """A codec failed. A format's own module may know a better reason."""


def damaged(path: Path | str) -> DamagedError:
    return DamagedError(f"{path} is cut off or damaged, and cannot be decoded.")


def unread(
    path: Path | str, kind: str, way_out: str = "Export it as JPEG, PNG or TIFF."
) -> PanosmithError:
    """For a sound file."""
    return PanosmithError(f"{path} is {kind}, which panosmith does not read. {way_out}")


def raw(path: Path) -> PanosmithError:
    return unread(path, "a camera's raw file", "Develop it first, to JPEG, TIFF or OpenEXR.")


def video(path: Path) -> PanosmithError:
    return PanosmithError(
        f'{path} is a video, which this command does not read. "panosmith split" takes views '
        "from one; for anything else, save a frame as a picture."
    )


def more(count: int, noun: str) -> str | None:
    """For `Metadata.left_out`."""
    return f"{count} more {noun}{'s' * (count > 1)}" if count > 0 else None
