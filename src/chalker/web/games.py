"""The worker's calls about the games on the start page."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from chalker.catalogue.games import Catalogue, Game, family
from chalker.core.errors import SetupError
from chalker.core.options import combine_options
from chalker.core.players import read_players
from chalker.core.rules import Json
from chalker.core.timeline import Timeline
from chalker.web.bridge import without_folders
from chalker.web.offers import Offer, files_of, game_of, handicap_of, labelled_refusals, offer_of


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._folder, self._own_files = folder, own_files

    def warm(self, offer: Offer) -> None:
        """Import what a game needs before anybody waits for it."""
        Timeline(game_of(offer, self._folder).create({})).view()

    def describe(self, offer: Offer, options: Json, players: list[str]) -> Json:
        """The parts of the offer that these options change."""
        game = self._with_options(offer, options)
        rules, description = game.create({}, read_players(players)), game.describe()
        return {
            "title": rules.title,
            "summary": description.summary,
            "rules": description.rules,
            "handicap": handicap_of(rules),
        }

    def preset(self, offer: Offer, name: str, options: Json, players: list[str] | None = None) -> Offer:
        """An offer under a new name, with these options as its own. They are tried out on `players`, if given."""
        game = self._with_options(offer, options)
        # An imported preset must not turn a file that came with it into code.
        if offer["is_file"] and game.family != "race" and game.setup.base not in self._own_files:
            raise SetupError("its rule set is not part of this copy of the app")
        named = replace(game, name=name, setup=replace(game.setup, preset=name))
        with labelled_refusals(offer):
            if players:
                named.create({}, read_players(players))
            return offer_of(named, offer["base"] if offer["is_file"] else None)

    def rulebook(self, file: str) -> Json:
        """What is wrong with a rulebook that the user has opened and, if it can be played, its offer."""
        from chalker.race.rulebook.check import check

        path = self._folder / file
        if path.suffix.lower() not in family("race").SUFFIXES:
            raise SetupError(f"a rulebook's name must end in one of {', '.join(family('race').SUFFIXES)}")
        verdict = check(path)
        answer: Json = {
            "errors": [without_folders(error, self._folder) for error in verdict.errors],
            "warnings": [without_folders(warning, self._folder) for warning in verdict.warnings],
        }
        if not verdict.errors:
            game = Catalogue().find(path)
            answer["offer"] = offer_of(game, file)
            answer["files"] = [each.relative_to(self._folder).as_posix() for each in files_of(game)]
        return answer

    def _with_options(self, offer: Offer, options: Json) -> Game:
        game = game_of(offer, self._folder)
        return replace(game, setup=replace(game.setup, options=combine_options(game.setup.options, options)))
