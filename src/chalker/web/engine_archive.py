"""The Python that runs in the browser, and the user's own games, as one zip."""

import io
import os
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata, util
from pathlib import Path

from chalker.catalogue.games import Catalogue, Game, PresetSources
from chalker.core.errors import SetupError
from chalker.core.rules import Json
from chalker.web.offers import offer_of

PACKAGE = Path(__file__).parents[1]
_NOT_FOR_THE_BROWSER = {"analysis", "cli", "web"}
_BRIDGE = ("__init__.py", "bridge.py", "offers.py")


@dataclass(frozen=True)
class Engine:
    archive: bytes
    offers: list[Json]
    own_files: list[str]
    """Paths inside the archive's `own` folder."""
    left_out: list[str]
    """Why each game that could not be read is not on offer."""


def pack_engine(sources: PresetSources) -> Engine:
    catalogue = Catalogue(sources)
    own: dict[Path, str] = {}
    offers, left_out = [], []
    for name in catalogue.names():
        try:
            game = catalogue.find(name)
            offers.append(_offer(game, own))
        except SetupError as problem:
            left_out.append(str(problem))
    files = {f"lib/{name}": file for name, file in (*_chalker_files(), *_yaml_files())}
    files.update((f"own/{name}", file) for file, name in own.items())
    return Engine(_zip(files), offers, list(own.values()), left_out)


def _offer(game: Game, own: dict[Path, str]) -> Json:
    if not isinstance(game.setup.base, Path):
        return offer_of(game)
    file = Path(os.path.abspath(game.setup.base))  # noqa: PTH100 (resolve would rename a linked file)
    offer = offer_of(game, own.get(file, f"{len(own)}/{file.name}"))
    own[file] = offer["base"]
    return offer


def _chalker_files() -> Iterator[tuple[str, Path]]:
    for file in sorted(PACKAGE.rglob("*")):
        path = file.relative_to(PACKAGE)
        if file.is_file() and path.parts[0] not in _NOT_FOR_THE_BROWSER and "__pycache__" not in path.parts:
            yield f"chalker/{path.as_posix()}", file
    for name in _BRIDGE:
        yield f"chalker/web/{name}", PACKAGE / "web" / name


def _yaml_files() -> Iterator[tuple[str, Path]]:
    """PyYAML's pure Python half, which it falls back on when its C extension is missing."""
    spec = util.find_spec("yaml")
    assert spec is not None and spec.origin is not None
    for file in sorted(Path(spec.origin).parent.glob("*.py")):
        yield f"yaml/{file.name}", file


def yaml_licence() -> bytes:
    licences = (file for file in metadata.files("pyyaml") or () if file.name == "LICENSE")
    return next((file.read_binary() for file in licences), b"PyYAML is under the MIT licence.\n")


def _zip(files: dict[str, Path]) -> bytes:
    """With no dates in it, so that the same files give the same version of the app."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, file in files.items():
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
