"""A cube map as a folder of six pictures."""

import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np

from panosmith.choices import FaceNaming
from panosmith.errors import PanosmithError
from panosmith.files import colour, emptiness, formats
from panosmith.files.destinations import check_writable, replacing_together
from panosmith.files.picture import Picture
from panosmith.files.reading import load

# In the strip's order: +x, -x, +y, -y, +z, -z. Unity's six-sided skybox calls +x "Left".
NAMES = {
    "opengl": ("px", "nx", "py", "ny", "pz", "nz"),
    "unity": ("left", "right", "up", "down", "front", "back"),
}
_WORDS = (
    {"px", "posx", "right", "rt"},
    {"nx", "negx", "left", "lf"},
    {"py", "posy", "up", "top"},
    {"ny", "negy", "down", "bottom", "dn"},
    {"pz", "posz", "front", "ft"},
    {"nz", "negz", "back", "bk"},
)


@dataclass(frozen=True, eq=False, repr=False)
class CubeFaces(Picture):
    """Six faces that save as a folder. `pixels` is their strip."""

    naming: FaceNaming = "opengl"

    @property
    def faces(self) -> dict[str, np.ndarray]:
        return dict(zip(NAMES[self.naming], np.split(self.pixels, 6, axis=1), strict=True))

    def save(
        self,
        path: str | PathLike[str],
        *,
        quality: int | None = None,
        format: str | None = None,
        strip_metadata: bool = False,
    ) -> Path:
        """Write all six or none, in the input's format unless told otherwise."""
        from panosmith.files import writing

        folder, own = Path(path), self.metadata.format
        usual = own if own in formats.WRITABLE else "exr" if self.metadata.linear else "png"
        format = formats.output_format(Path(), format or usual)
        check_writable(folder, folder=True)
        folder.mkdir(parents=True, exist_ok=True)
        pixels, metadata = writing.values_for(format, self)  # one tone curve for all six
        empties = [None] * 6 if self.empty is None else np.hsplit(self.empty, 6)
        with replacing_together(face_files(folder, self.naming, format)) as drafts:
            for part, empty, draft in zip(np.hsplit(pixels, 6), empties, drafts, strict=True):
                face = Picture(part, metadata, empty=emptiness.if_any(empty))
                writing.write(face, draft, format, quality, strip_metadata)
        return folder


def face_files(folder: Path, naming: FaceNaming, format: str) -> list[Path]:
    """The six files that a cube is saved as."""
    return [folder / f"{name}.{format}" for name in NAMES[naming]]


def find_faces(folder: Path) -> list[list[Path]]:
    """The files whose names claim each face, such as `px.png`, `sky_Front.jpg` or `negY.exr`."""
    found: list[list[Path]] = [[] for _ in _WORDS]
    for path in formats.pictures_in(folder):
        spaced = re.sub(r"(?i)(pos|neg)[ _-]?([xyz])", r" \1\2 ", path.stem)
        for word in reversed(re.findall(r"(?i:pos|neg)[xyzXYZ]|[A-Z]?[a-z]+|[A-Z]+", spaced)):
            if claimed := [i for i, words in enumerate(_WORDS) if word.lower() in words]:
                found[claimed[0]].append(path)
                break
    return found


def load_faces(folder: Path) -> Picture:
    """The six faces as a strip."""
    found = find_faces(folder)
    for paths, opengl, words in zip(found, NAMES["opengl"], _WORDS, strict=True):
        if not paths:
            raise PanosmithError(f"{folder} has no {opengl} face ({', '.join(sorted(words))}).")
        if len(paths) > 1:
            raise PanosmithError(f"Both {paths[0]} and {paths[1]} are named as the {opengl} face.")
    pictures = [load(path) for (path,) in found]
    first, faces = pictures[0], [picture.pixels for picture in pictures]
    for picture, face in zip(pictures, faces, strict=True):
        alike = (face.shape, face.dtype) == (first.pixels.shape, first.pixels.dtype)
        if not alike or picture.width != picture.height:
            raise PanosmithError(
                f"Cube faces must be square and alike, but {picture.name} is {picture!r} "
                f"and {first.name} is {first!r}."
            )
    # "Left" is +x to Unity and -x to most others, so the edges decide.
    by_side = not re.search(r"(?i)px|pos", found[0][0].stem)
    if by_side and _mismatch(faces[1], faces[0], *faces[2:]) < _mismatch(*faces):
        pictures[:2] = pictures[1::-1]
    blank = np.zeros(first.pixels.shape[:2], bool)
    empty = np.hstack([blank if face.empty is None else face.empty for face in pictures])
    strip = np.hstack([face.pixels for face in pictures])
    return Picture(strip, first.metadata, str(folder), empty=emptiness.if_any(empty))


def _mismatch(*faces: np.ndarray) -> float:
    """The colour step over the eight edges of the +x and -x faces."""
    right, left, up, down, front, back = faces
    edges = (
        (front[:, -1], right[:, 0]), (right[:, -1], back[:, 0]),
        (back[:, -1], left[:, 0]), (left[:, -1], front[:, 0]),
        (up[::-1, -1], right[0]), (up[:, 0], left[0]),
        (down[:, -1], right[-1]), (down[::-1, 0], left[-1]),
    )  # fmt: skip
    return float(sum(abs(colour.to_float(a) - colour.to_float(b)).mean() for a, b in edges))
