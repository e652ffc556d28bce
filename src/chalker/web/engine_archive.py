"""The Python that runs in the browser, and the user's own games, as one zip."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib import metadata, util
from pathlib import Path

from chalker.catalogue.games import Catalogue, Game, PresetSources
from chalker.core.errors import SetupError
from chalker.core.text import quote
from chalker.darts.loading import registry
from chalker.race.computer.trained import own_players
from chalker.web.offers import Offer, files_of, offer_of

PACKAGE = Path(__file__).parents[1]
_NOT_FOR_THE_BROWSER = {"analysis", "cli", "host", "pettingzoo", "web"}
_BUILD_TOOLS = {"engine_archive", "publish", "server", "site", "typescript"}
# By module, the distribution of each library that goes with the engine. Python imports one only when it is wanted.
_LIBRARIES = {"yaml": "pyyaml", "openskill": "openskill"}
_COMPILED = (".so", ".pyd")


@dataclass(frozen=True)
class Engine:
    archive: bytes
    offers: list[Offer]
    own_files: list[str]
    """Paths inside the archive's `own` folder."""
    left_out: list[str]
    """Why each game that cannot be played in a browser is not on offer."""


class _Packer:
    """Gathers what games need beyond Chalker itself, under names that say nothing of the user's folders."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.own: dict[Path, str] = {}

    def offer(self, game: Game) -> Offer:
        base = game.setup.base
        if isinstance(base, Path):
            offer = offer_of(game, self.own.get(base) or self._place(base, files_of(game)))
            self.own[base] = offer["base"]
            return offer
        offer = offer_of(game)
        if game.family == "darts" and registry.is_installed(base):
            self._add_installed(base)
        return offer

    def _place(self, file: Path, lineage: list[Path]) -> str:
        """Each variant goes one folder below its parent, where it is sure to find it."""
        twins = sum(other.stem == file.stem for other in self.own)
        folder = Path(f"{file.stem}-{twins}")
        for each in reversed(lineage):
            name = (folder / each.name).as_posix()
            self.files[f"own/{name}"] = each.read_bytes()
            folder /= "variant"
        return name

    def _add_installed(self, rule_set: str) -> None:
        point = metadata.entry_points(group=registry.ENTRY_POINT_GROUP)[rule_set]
        files = dict(_module_files(point.module.partition(".")[0]))
        if any(name.endswith(_COMPILED) for name in files):
            raise SetupError(f"the rule set {quote(rule_set)} is not pure Python")
        self.files.update(_read(files.items()))
        label = f"rule_set_{rule_set.encode().hex()}"
        self.files[f"lib/{label}-0.dist-info/METADATA"] = f"Name: {label}\nVersion: 0\n".encode()
        self.files[f"lib/{label}-0.dist-info/entry_points.txt"] = (
            f"[{point.group}]\n{rule_set} = {point.value}".encode()
        )


def pack_engine(sources: PresetSources) -> Engine:
    catalogue, packer = Catalogue(sources), _Packer()
    offers, left_out = [], []
    for name in catalogue.names():
        try:
            offers.append(packer.offer(catalogue.find(name)))
        except SetupError as problem:
            left_out.append(str(problem))
    # They fall back on pure Python when their C extensions are missing.
    libraries = ((name, file) for each in _LIBRARIES for name, file in _module_files(each) if name.endswith(".py"))
    files = {**_read(_chalker_files()), **_read(libraries), **packer.files, **_own_players()}
    return Engine(_zip(files), offers, list(packer.own.values()), left_out)


def _own_players() -> dict[str, bytes]:
    """Numbered so that the bridge, which takes them in order, ends with the one that is preferred."""
    return {f"own/players/{number:04}.player": each.to_bytes() for number, each in enumerate(own_players()[::-1])}


def _read(files: Iterable[tuple[str, Path]]) -> dict[str, bytes]:
    return {f"lib/{name}": file.read_bytes() for name, file in files}


def _chalker_files() -> Iterator[tuple[str, Path]]:
    yield from (each for each in _module_files("chalker") if each[0].split("/")[1] not in _NOT_FOR_THE_BROWSER)
    for file in sorted(PACKAGE.glob("web/*.py")):
        if file.stem not in _BUILD_TOOLS:
            yield f"chalker/web/{file.name}", file


def _module_files(name: str) -> Iterator[tuple[str, Path]]:
    """An installed module or package, with its data files."""
    spec = util.find_spec(name)
    assert spec is not None
    if spec.submodule_search_locations is None:
        yield Path(str(spec.origin)).name, Path(str(spec.origin))
    for folder in map(Path, spec.submodule_search_locations or ()):
        for file in sorted(folder.rglob("*")):
            path = file.relative_to(folder.parent)
            if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.parts):
                yield path.as_posix(), file


def library_licences() -> dict[str, bytes]:
    return {f"{name}.txt": _licence(name) for name in _LIBRARIES.values()}


def _licence(distribution: str) -> bytes:
    licences = (file for file in metadata.files(distribution) or () if file.name == "LICENSE")
    return next((file.read_binary() for file in licences), f"{distribution} is under the MIT licence.\n".encode())


def _zip(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same version of the app."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
