"""All that is fixed when the draw is made, read from the configuration that a save keeps. It needs no game."""

from collections.abc import Mapping
from typing import get_args, get_type_hints

from chalker.club.competition.draw import Draw
from chalker.club.competition.entrants import read_entrants
from chalker.club.competition.games import Part, SavedGame, read_card, read_round_options
from chalker.club.competition.settings import (
    MAX_FIXTURES,
    read_date,
    read_format,
    read_label,
    read_mapping,
    read_settings,
)
from chalker.club.competition.tables import TIE_BREAKS
from chalker.core.errors import SetupError
from chalker.core.rules import Json
from chalker.core.stats import Stat
from chalker.core.text import quote, suggest


class Plan:
    def __init__(self, format: object, config: Json) -> None:
        self.config = config
        self.name = read_label(config.get("name"), "the competition's name")
        self.entrants = read_entrants(config.get("entrants"))
        settings = read_mapping(config.get("settings"), "its settings")
        self.settings = read_settings(read_format(format), settings, len(self.entrants))
        self.card = read_card(config.get("card", []))
        self.parts = self.card or (Part(SavedGame.from_json(config.get("game")), players=len(self.entrants[0].side)),)
        self.round_options = read_round_options(config.get("roundOptions"))
        stats = read_mapping(config.get("stats"), "its stats")
        self.stats = {
            key: _read_stat(stats.get(key)) for key in self.settings.scoring.tie_breaks if key not in TIE_BREAKS
        }
        """The statistics among the tie-breaks."""
        self.draw = Draw(self.settings, len(self.entrants))
        if (matches := len(self.draw.ties) * len(self.card)) > MAX_FIXTURES:
            raise SetupError(f"that makes {matches:,} matches, and the limit is {MAX_FIXTURES:,}", reason="too-large")
        self.dates = {
            self.find_round(key): read_date(date) for key, date in read_mapping(config.get("dates"), "dates").items()
        }

    def find_round(self, given: object) -> str:
        """A round's id, from that id or from its number in the competition's first stage."""
        text = str(given).strip().upper() if isinstance(given, str | int) and len(quote(given)) < 10 else ""
        id = self.draw.ties[0].round_id[0] + text if text.isdecimal() else text
        if id not in self.draw.round_ids:
            hint = suggest(id, dict.fromkeys(tie.round_id for tie in self.draw.ties))
            raise SetupError(f"there is no round {quote(given)}; {hint}", reason="unknown-round")
        return id


def _read_stat(data: object) -> Stat:
    if isinstance(data, Mapping) and data.keys() == vars(usual := Stat("", "")).keys():
        hints = get_type_hints(Stat)
        if (
            all(
                type(value) is type(getattr(usual, key)) and value in (get_args(hints[key]) or (value,))
                for key, value in data.items()
            )
            and 0 < data["scale"] <= 1000
        ):
            return Stat(**data)
    raise SetupError(f"a statistic among its tie-breaks reads {quote(data)}")
