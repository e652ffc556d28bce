from pathlib import Path
from typing import Annotated

import typer

from chalker.cli.arguments import Presets, preset_sources
from chalker.cli.terminal import note
from chalker.core.text import printable


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one that this wrote before.")
    ],
    presets: Presets = None,
) -> None:
    """Write the tablet app as a folder for any static web host, with your own games in it."""
    from chalker.web.publish import write_site
    from chalker.web.site import build_site

    app = build_site(preset_sources(presets))
    for warning in app.warnings:
        note(warning)
    write_site(app, folder)
    megabytes = sum(map(len, app.files.values())) / 1e6
    print(f"Wrote the app to {printable(str(folder))} ({megabytes:.0f} MB). Serve it over HTTPS, under any path.")
