"""The library's ways out name options and commands. The page has controls in their place."""

import logging

from panosmith.errors import PanosmithError, WayOut

_FOR_THE_PAGE = {
    WayOut.WIDEN_FOV: "To use it as a wider view, set a wider field of view.",
    WayOut.NARROW_FOV: "Set a smaller width.",
    WayOut.WIDEN_SWEEP: "If it spans more, set a larger width.",
    WayOut.NAME_A_HOLE: "Mark what to fill with a circle or the brush.",
    WayOut.LEVEL_BY_EYE: "Level it by hand, over the grid.",
    WayOut.GET_GUIDES: 'Run "panosmith guides fetch" in a terminal.',
}


def of_error(error: Exception) -> str:
    if isinstance(error, PanosmithError) and error.way_out:
        return f"{error.cause} {_worded(error.way_out)}".rstrip()
    return str(error)


def of_note(record: logging.LogRecord) -> str:
    if not isinstance(record.args, tuple) or not record.args:
        return record.getMessage()
    return (str(record.msg) % tuple(map(_worded, record.args))).rstrip()


def _worded(value: object) -> object:
    """The page says nothing where its control is in plain sight, or there is none."""
    return _FOR_THE_PAGE.get(value, "") if isinstance(value, WayOut) else value
