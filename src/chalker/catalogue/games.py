"""The games on offer: the built-in ones, and a user's presets, rulebooks and rule sets."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from chalker.catalogue.presets import Preset, built_in_presets, read_presets
from chalker.core.errors import SaveError, SetupError
from chalker.core.family import Description, Family, Setup
from chalker.core.options import combine_options
from chalker.core.rules import Rules
from chalker.core.save import Save
from chalker.core.text import fold, printable, quote, suggest

FAMILIES = ("darts", "snooker", "race")
FAMILY_OF_MAPPINGS = "race"
MAX_PRESET_CHAIN = 16

FilePath = str | os.PathLike[str]
PresetSources = FilePath | Sequence[FilePath] | None


@cache
def family(name: str) -> Family:
    return cast(Family, import_module(f"chalker.{name}.family"))


@dataclass(frozen=True)
class Game:
    """A name in the catalogue, and where it leads."""

    name: str
    family: str
    setup: Setup
    preset: Preset | None = None

    def describe(self) -> Description:
        try:
            return family(self.family).describe(self.setup)
        except SetupError as problem:
            if self.preset is None:
                raise
            raise SetupError(f"{self.preset.place}: {problem}") from None

    def reorder(self, rules: Rules[Any], players: tuple[str, ...]) -> Rules[Any]:
        """The same game with its players in another order."""
        files = [self.setup.base] if isinstance(self.setup.base, Path) else []
        return family(self.family).restore(rules.game, rules.config(), players, files)

    def create(
        self, options: Mapping[str, object], players: tuple[str, ...] | None = None, position: object = None
    ) -> Rules[Any]:
        combined = combine_options(self.setup.options, options)
        setup = replace(self.setup, options=combined, players=players, position=position)
        try:
            return family(self.family).create(setup)
        except SetupError:
            if self.preset:
                self.describe()  # If the fault is the preset's own, this raises it with its file and line.
            raise


class Catalogue:
    """A source is a presets file, a rulebook, a rule set, or a folder with `presets.toml`, `rulebooks/`, `rulesets/`.

    A later source's name hides an earlier one's, and any of them hides a built-in game.
    """

    def __init__(self, sources: PresetSources = None) -> None:
        self._presets = {fold(preset.name): preset for preset in built_in_presets()}
        self._files: dict[str, Path] = {}
        for source in _paths(sources):
            if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
                self._add_folder(source)
            elif _family_of_file(source):
                self._add_file(source)
            else:
                self._add_presets(source)

    def _add_presets(self, file: Path) -> None:
        self._presets.update((fold(preset.name), preset) for preset in read_presets(file))

    def _add_file(self, file: Path) -> None:
        self._files[fold(file.stem)] = file
        self._presets.pop(fold(file.stem), None)

    def _add_folder(self, folder: Path) -> None:
        for file in sorted([*folder.glob("rulebooks/*"), *folder.glob("rulesets/*")]):
            if _family_of_file(file):
                self._add_file(file)
        if (folder / "presets.toml").exists():
            self._add_presets(folder / "presets.toml")

    def names(self) -> list[str]:
        """Every game worth listing. A rule set is left out where the built-in presets stand for it."""
        covered = {fold(preset.rule_set) for preset in built_in_presets()}
        names = [
            *(preset.name for preset in built_in_presets()),
            *(name for each in FAMILIES for name in family(each).names() if fold(name) not in covered),
            *(file.stem for file in self._files.values()),
            *(preset.name for preset in self._presets.values()),
        ]
        return list({fold(name): name for name in names}.values())

    def own_files(self) -> list[Path]:
        """The user's rulebooks and rule sets, whether in a folder, named by a preset or given as a source."""
        named = (preset.file.parent / preset.rule_set for preset in self._presets.values())
        return [*self._files.values(), *filter(_family_of_file, named)]

    def find(self, game: FilePath | Mapping[str, object]) -> Game:
        """The game with this name, or in this file or mapping."""
        if isinstance(game, Mapping):
            return Game("", FAMILY_OF_MAPPINGS, Setup("", document=game))
        if not isinstance(game, str | os.PathLike):
            raise SetupError(f"a game is a name or a rulebook's path, not {quote(game)}")
        return self._find(os.fspath(game), Path(), ())

    def _find(self, name: str, folder: Path, through: tuple[Preset, ...]) -> Game:
        key = fold(name)
        if (preset := self._presets.get(key)) and preset not in through:
            if len(through) >= MAX_PRESET_CHAIN:
                raise SetupError(f"{through[0].place}: presets build on each other more than {MAX_PRESET_CHAIN} deep")
            base = self._find(preset.rule_set, preset.file.parent, (*through, preset))
            options = combine_options(base.setup.options, preset.options)
            return Game(preset.name, base.family, replace(base.setup, preset=preset.name, options=options), preset)
        if key not in self._files:
            for each in FAMILIES:
                for built_in in family(each).names():
                    if fold(built_in) == key:
                        return Game(built_in, each, Setup(built_in))
        file = self._files.get(key, folder / name)
        if owner := _family_of_file(file):
            return Game(file.stem, owner, Setup(file))
        raise self._unknown(name, through)

    def _unknown(self, name: str, through: tuple[Preset, ...]) -> SetupError:
        if through:
            rule_sets = [built_in for each in FAMILIES for built_in in family(each).names()]
            return SetupError(f"{through[-1].place}: unknown ruleSet {quote(name)}; {suggest(name, rule_sets)}")
        if Path(name).suffix:
            suffixes = ", ".join(suffix for each in FAMILIES for suffix in family(each).SUFFIXES)
            return SetupError(
                f"unknown game {quote(name)}; a game's file must end in one of {suffixes}", reason="unknown-game"
            )
        return SetupError(f"unknown game {quote(name)}; {suggest(name, self.names())}", reason="unknown-game")

    def restore(self, save: Save) -> Rules[Any]:
        if save.family == "competition":
            message = "this is a competition, not a match; open it with `chalker competition show -c FILE`"
            raise SaveError(f"{message} or Competition.loads", reason="not-a-match")
        if save.family not in FAMILIES:
            raise SaveError(f"this save is a game of {quote(save.family)}, which this Chalker does not know")
        try:
            return family(save.family).restore(save.game, save.config, save.players, self.own_files())
        except SetupError as problem:
            raise SaveError(
                f"cannot set up the saved game of {printable(save.game[:60])}: {problem}",
                reason="missing-rule-set" if problem.reason == "missing-rule-set" else None,
            ) from None


def _family_of_file(file: Path) -> str | None:
    suffix = file.suffix.lower()  # Without one, no family need be imported.
    return next((each for each in FAMILIES if suffix and suffix in family(each).SUFFIXES), None)


def _paths(sources: PresetSources) -> list[Path]:
    listed = [] if sources is None else sources if isinstance(sources, list | tuple) else [sources]
    paths = [Path(source) for source in listed if isinstance(source, str | os.PathLike)]
    if len(paths) < len(listed):
        raise SetupError(f"presets must be the path of a file or folder, not {quote(sources)}")
    return paths
