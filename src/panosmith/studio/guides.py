"""Getting guides from the page: Poly Haven's, or panoramas that the user drops."""

import logging
import re
import shutil

from panosmith.errors import PanosmithError
from panosmith.guides import collection, home, index
from panosmith.studio.storage import StoredFile

RESOLUTION = "2k"  # as "guides fetch" takes them

log = logging.getLogger(__name__)


def fetch(limit: int, device: str | None) -> None:
    from panosmith.guides import fetching

    result = fetching.fetch(limit=limit, resolution=RESOLUTION, device=device)
    if result.failed:
        name, reason = next(iter(result.failed.items()))
        raise PanosmithError(
            f"{len(result.failed)} could not be fetched, such as {name}: {reason} "
            "Fetch again to go on."
        )
    log.info("Fetched %d guides from Poly Haven.", len(result.downloaded))


def add(file: StoredFile, device: str | None) -> None:
    """A browser does not tell where a file lies, so a copy goes among the guides."""
    home.create()
    folder = home.folder() / "dropped" / index.fingerprint(file.path)
    copy, is_new = folder / re.sub(r'[<>:"|?*]|^\.', "_", file.name), not folder.exists()
    if is_new:
        folder.mkdir(parents=True)
        shutil.copyfile(file.path, copy)
    guide = None
    try:
        (guide,) = collection.add(copy if is_new else next(folder.iterdir()), device=device).guides
    except PanosmithError as error:
        raise PanosmithError(str(error).replace(str(copy), file.name)) from error
    finally:
        if is_new and not (guide and guide.path.is_relative_to(folder.resolve())):
            shutil.rmtree(folder)
    log.info("%s is a guide now.", guide.name)
