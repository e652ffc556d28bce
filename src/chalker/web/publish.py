"""Writing the app into a folder, without touching anything there that is not the app's."""

import shutil
from pathlib import Path

from chalker.core.errors import ChalkerError
from chalker.core.text import printable, reason
from chalker.web.site import VERSIONED_FOLDER, Site

MARKER = ".chalker-site"


def write_site(site: Site, folder: Path) -> None:
    """The folder must be new, empty apart from hidden files, or one that this wrote before."""
    try:
        _claim(folder)
        # The entry points go last: a host that serves the folder meanwhile never names a missing file.
        for name in sorted(site.files, key=lambda name: "/" not in name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(site.files[name])
        current = {name.partition("/")[0] for name in site.files}
        for old in folder.iterdir():
            if VERSIONED_FOLDER.fullmatch(old.name) and old.name not in current:
                shutil.rmtree(old)
    except (OSError, ValueError) as problem:
        raise ChalkerError(f"cannot write the app to {printable(str(folder))}: {reason(problem)}") from None


def _claim(folder: Path) -> None:
    if (folder / MARKER).exists():
        return
    if folder.exists() and not folder.is_dir():
        raise ChalkerError(f"{printable(str(folder))} is a file; name a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    if other := next((each.name for each in sorted(folder.iterdir()) if not each.name.startswith(".")), None):
        raise ChalkerError(
            f"{printable(str(folder))} holds other files, such as {printable(other)}; name a new or empty folder"
        )
    (folder / MARKER).write_text("`chalker site` wrote this folder, and may update the app in it.\n")
