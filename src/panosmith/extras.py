"""The optional packages, and the one message for when they are missing."""

from importlib import import_module

from panosmith.errors import PanosmithError


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Import `modules`, or tell the user that `purpose` needs `extra`, and how to install it."""
    try:
        for module in modules:
            import_module(module)
    except ImportError as error:
        raise PanosmithError(
            f'{purpose} needs an extra. In panosmith\'s folder: pip install ".[{extra}]"'
        ) from error
