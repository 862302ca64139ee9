"""Two eyes in one file."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

import numpy as np

from panosmith.choices import Eye, Layout
from panosmith.errors import PanosmithError, WayOut
from panosmith.files import emptiness, formats, gpano, labels, xmp
from panosmith.files.layouts import cardboard
from panosmith.files.layouts.stretching import stretched
from panosmith.files.metadata import Crop, Metadata, Pose
from panosmith.files.picture import Panorama, Picture
from panosmith.limits import check_size

LAYOUTS: tuple[Layout, ...] = ("over-under", "side-by-side", "vr180", "cardboard")
_LEAST_SQUEEZE = 1.01  # less is only rounding

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Stereo(Picture):
    """A panorama for each eye. `pixels` is the frame that a file shows: the left eye comes first.

    A Cardboard photo shows only its left eye, and holds the right one and its `sound` in its tags.
    """

    left: Panorama
    right: Panorama
    sound: cardboard.Sound | None = None

    @classmethod
    def from_frame(cls, frame: Picture, layout: Layout) -> "Stereo":
        """Cut a frame in two. Eyes that were squeezed to fit it get their shape back."""
        axis = _axis(layout)
        if (half := frame.pixels.shape[axis] // 2) < 2:
            raise PanosmithError(f"{frame.name} is too small to hold two eyes.")
        pose, metadata = _eye_tags(frame)
        eyes = []
        for part in slice(half), slice(-half, None):
            box = (slice(None),) * axis + (part,)
            empty = None if frame.empty is None else emptiness.if_any(frame.empty[box])
            eye = Panorama(frame.pixels[box], metadata, frame.name, pose, empty=empty)
            eyes.append(_unsqueezed(eye, layout))
        left, right = eyes
        shown = frame.pixels, metadata, frame.name
        return cls(*shown, empty=frame.empty, layout=layout, left=left, right=right)

    def eye(self, side: Eye | None) -> Panorama:
        """One eye. Having to choose and not choosing is an error."""
        if side is None:
            raise PanosmithError(
                f"{self.name} is stereo ({self.layout}), and this would break its depth.",
                WayOut.TAKE_ONE_EYE,
            )
        eye = self.left if side == "left" else self.right
        lost = filter(None, ["its other eye", self.sound and "its sound", eye.metadata.left_out])
        metadata = replace(eye.metadata, left_out=" and ".join(lost))
        return replace(eye, metadata=metadata, name=self.name)

    def each(self, work: Callable[[Panorama], Panorama]) -> "Stereo":
        """The same layout, of what `work` makes of each eye."""
        left, right = work(self.left), work(self.right)
        pairs = (left, self.left), (right, self.right)
        if all(a.crop == b.crop and np.array_equal(a.pixels, b.pixels) for a, b in pairs):
            return replace(self, metadata=left.metadata, left=left, right=right)
        assert self.layout
        made = replace(self, left=left, right=right).laid_out(self.layout)
        if self.layout == "cardboard":
            return made
        across, down = np.divide(_natural_size(self.left, self.layout), (self.width, self.height))
        if max(across, down) < _LEAST_SQUEEZE:
            return made
        size = 2 * round(made.width / across / 2), 2 * round(made.height / down / 2)
        return stretched(made, *size, parts=2, axis=_axis(self.layout))

    def laid_out(self, layout: Layout) -> "Stereo":
        """The same eyes in another frame."""
        left, right = self.left, self.right
        pixels, empty = left.pixels, left.empty
        if layout != "cardboard":
            check_size(*_natural_size(left, layout))
            left, right = _in_window(left, layout), _in_window(right, layout)
            if layout == "vr180" and _shot(left) < _shot(self.left):
                lost = 1 - _shot(left) / _shot(self.left)
                log.warning("%.0f%% of %s lies outside VR180's frame.", 100 * lost, self.name)
            pixels = np.concatenate([left.pixels, right.pixels], _axis(layout))
            empty = emptiness.if_any(np.concatenate([_empty(left), _empty(right)], _axis(layout)))
        changes = {"pixels": pixels, "metadata": left.metadata, "empty": empty}
        return replace(self, **changes, layout=layout, left=left, right=right)  # type: ignore[arg-type]

    def save(
        self,
        path: str | PathLike[str],
        *,
        quality: int | None = None,
        format: str | None = None,
        strip_metadata: bool = False,
    ) -> Path:
        """Only a JPEG can be a Cardboard photo. In another format it becomes over-under."""
        pair = self
        if self.layout == "cardboard":
            if formats.output_format(Path(path), format) == "jpg":
                held = self.left, self.right, self.sound
                return cardboard.save(*held, Path(path), quality, strip_metadata)
            log.warning("Only a JPEG can be a Cardboard photo, so %s is over-under.", path)
            pair = self.laid_out("over-under")
        if self.sound:
            log.warning("%s leaves out the sound of %s.", path, self.name)
        frame = labels.with_properties(pair, {xmp.OURS: _frame_tags(pair.left)})
        return Picture.save(
            frame, path, quality=quality, format=format, strip_metadata=strip_metadata
        )


def from_cardboard(photo: Panorama) -> Stereo | Panorama:
    """Both eyes; or the left, if that is all that the photo still holds."""
    left, right, sound = cardboard.read(photo)
    if right is None:
        return left
    shown = left.pixels, left.metadata, left.name
    return Stereo(*shown, empty=left.empty, layout="cardboard", left=left, right=right, sound=sound)


def _axis(layout: Layout) -> int:
    return 0 if layout == "over-under" else 1


def _window(eye: Panorama, layout: Layout) -> tuple[int, int]:
    """The first column and the width of the part of its canvas that a frame holds of an eye."""
    whole = eye.canvas.full_width
    return (whole // 4, whole // 2) if layout == "vr180" else (0, whole)


def _natural_size(eye: Panorama, layout: Layout) -> tuple[int, int]:
    """The width and height of a frame that squeezes nothing."""
    width, height = _window(eye, layout)[1], eye.canvas.full_height
    return (width, 2 * height) if layout == "over-under" else (2 * width, height)


def _unsqueezed(eye: Panorama, layout: Layout) -> Panorama:
    shape = 1 if layout == "vr180" else 2
    height = max(eye.height, round(eye.width / shape))
    if not gpano.is_sphere_shaped(eye.width * 2 // shape, eye.height):
        eye = stretched(eye, shape * height, height)
    crop = Crop(2 * eye.width, eye.height, eye.width // 2)
    return replace(eye, crop=crop) if layout == "vr180" else eye


def _in_window(eye: Panorama, layout: Layout) -> Panorama:
    """The eye cut or padded to what a frame holds of it."""
    canvas, (start, width) = eye.canvas, _window(eye, layout)
    if (canvas.left, eye.width, eye.height) == (start, width, canvas.full_height):
        return eye
    columns = (np.arange(width) + start - canvas.left) % canvas.full_width
    there, rows = columns < eye.width, slice(canvas.top, canvas.top + eye.height)
    if not there.any():
        raise PanosmithError(f"Nothing of {eye.name} would be left in VR180's frame.")
    pixels = np.zeros((canvas.full_height, width, eye.pixels.shape[2]), eye.pixels.dtype)
    empty = np.ones(pixels.shape[:2], bool)
    pixels[rows, there] = eye.pixels[:, columns[there]]
    empty[rows, there] = _empty(eye)[:, columns[there]]
    crop = replace(canvas, left=start, top=0) if layout == "vr180" else None
    metadata = eye.metadata.resampled()
    return replace(eye, pixels=pixels, metadata=metadata, crop=crop, empty=emptiness.if_any(empty))


def _empty(eye: Panorama) -> np.ndarray:
    return np.zeros(eye.pixels.shape[:2], bool) if eye.empty is None else eye.empty


def _shot(eye: Panorama) -> int:
    return eye.width * eye.height - (0 if eye.empty is None else int(eye.empty.sum()))


def _frame_tags(eye: Panorama) -> dict[str, str | None]:
    """The eye's pose and first view. GPano cannot say "each half", so our namespace holds them."""
    old = xmp.read(eye.metadata.xmp, xmp.GPANO)
    tags = {**old, **gpano.describe(eye, old)}
    return {name: value for name, value in tags.items() if _is_of_each_eye(name)}


def _eye_tags(frame: Picture) -> tuple[Pose, Metadata]:
    """The inverse of `_frame_tags`. A camera's GPano tags count too."""
    ours = xmp.read(frame.metadata.xmp, xmp.OURS)
    if moved := {name: value for name, value in ours.items() if _is_of_each_eye(name)}:
        frame = labels.with_properties(frame, {xmp.OURS: dict.fromkeys(moved), xmp.GPANO: moved})
    return labels.pose(frame), frame.metadata


def _is_of_each_eye(name: str) -> bool:
    return name in gpano.POSE or name.startswith("Initial")
