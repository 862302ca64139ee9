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
    WayOut.AIM_VIEW: "Save the view again from here, and edit that file without cropping it.",
    WayOut.PLACE_A_SUN: "Drag the sun to place one.",
}
_ADVICE_FOR_THE_PAGE = {  # that has no `WayOut`, since it names a command and no option
    ' "panosmith guides list" shows their names and tags.': " Try other words.",
    'Run "panosmith level" on it first.': "Level it first.",
    ', with "panosmith fill"': ", in Fill",
    ' with "panosmith fill"': " in Fill",
}


def of_error(error: Exception) -> str:
    if isinstance(error, PanosmithError) and error.way_out:
        return f"{error.cause} {_worded(error.way_out)}".rstrip()
    return _advised(str(error))


def is_on_the_page(record: logging.LogRecord, verb: str) -> bool:
    """Expand offers guides itself, and names each under its sketch."""
    if verb == "sketch" and "borrowed from" in str(record.msg):
        return True
    return verb in ("sketch", "expand") and WayOut.GET_GUIDES in (record.args or ())


def of_note(record: logging.LogRecord) -> str:
    if not isinstance(record.args, tuple) or not record.args:
        return _advised(record.getMessage())
    return _advised(str(record.msg) % tuple(map(_worded, record.args))).rstrip()


def _advised(text: str) -> str:
    for command, control in _ADVICE_FOR_THE_PAGE.items():
        text = text.replace(command, control)
    return text


def _worded(value: object) -> object:
    """The page says nothing where its control is in plain sight, or there is none."""
    return _FOR_THE_PAGE.get(value, "") if isinstance(value, WayOut) else value
