"""The library's messages name options and commands. The page has controls in their place."""

import re

_FOR_THE_PAGE = (
    (r"; --[\w -]+ says? otherwise\.", "."),
    (r"Name one with --nadir.*", "Mark what to fill with a circle or the brush."),
    (r'Level it by eye in "panosmith studio".*', "Level it by hand, over the grid."),
    (r': run "panosmith guides fetch"', '. Get them with "panosmith guides fetch" in a terminal'),
    (r"pass --fov 60\.", "set a wider field of view."),
    (r"Pass a smaller --fov\.", "Set a smaller width."),
)


def for_the_page(message: str) -> str:
    for pattern, replacement in _FOR_THE_PAGE:
        message = re.sub(pattern, replacement, message)
    return message
