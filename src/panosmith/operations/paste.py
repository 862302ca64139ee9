"""Put a flat view, edited in another program, back on the sphere."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from panosmith.choices import Eye
from panosmith.errors import PanosmithError
from panosmith.files import Panorama, Picture, Source, emptiness, load, load_panorama, xmp
from panosmith.pasting.laying import lay_edits
from panosmith.pasting.placing import place

log = logging.getLogger(__name__)


def paste(
    panorama: Source,
    view: Source | Sequence[Source],
    *,
    yaw: float | None = None,
    pitch: float | None = None,
    roll: float | None = None,
    fov: float | None = None,
    eye: Eye | None = None,
) -> Panorama:
    """Change the panorama where a view of it was edited. Every other pixel stays as it was.

    Where a view goes is in the tags that `view` wrote, or else is found from what it shows.

    Args:
        view: The edited view, or a list of them, which may overlap. What is clear is unedited.
        yaw: With `pitch`, `roll` and `fov`, places it as `view` would have taken it.
    """
    angles = {"yaw": yaw, "pitch": pitch, "roll": roll, "fov": fov}
    given = {name: angle for name, angle in angles.items() if angle is not None}
    opened = load_panorama(panorama, eye)
    pixels, metadata = opened.pixels.copy(), opened.metadata
    empty = None if opened.empty is None else opened.empty.copy()
    for source in view if isinstance(view, list | tuple) else [view]:
        edited = _flat(load(source), opened)  # type: ignore[arg-type]
        if lay_edits(place(opened, edited, given), pixels, empty):
            metadata = metadata.completed(()) if _is_generated(edited) else metadata.painted_over()
        else:
            log.warning("Nothing in %s was edited.", edited.name)
    return replace(opened, pixels=pixels, metadata=metadata, empty=emptiness.if_any(empty))


def _flat(view: Picture, panorama: Panorama) -> Picture:
    if isinstance(view, Panorama) or view.layout:
        raise PanosmithError(
            f"{view.name} is a panorama, not a flat view to paste on {panorama.name}. "
            "Name the panorama first, and then the view."
        )
    return view


def _is_generated(view: Picture) -> bool:
    """Editors that fill with a network say so in IPTC's tag."""
    kind = xmp.read(view.metadata.xmp, xmp.IPTC).get("DigitalSourceType", "")
    return view.metadata.generated or "trainedalgorithmic" in kind.lower()
