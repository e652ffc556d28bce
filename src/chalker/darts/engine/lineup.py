"""Who shares a score with whom, and the order in which they throw."""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import Any

from chalker.core.errors import SetupError
from chalker.core.options import Option
from chalker.core.text import count_of, quote

MOST_PLAYERS = 16
PAIRS = Option("pairs", "Pairs", "switch", False, help="The first two players share a score, as do the next two.")
OPTIONS = (
    PAIRS,
    Option("teams", "Team", "number", lowest=1, highest=MOST_PLAYERS, per_player=True, help="A team shares a score."),
)
TEAM_NAMES = Option("teamNames", "Team names", "texts", help="For team 1, team 2 and so on.")


def name_teams(players: Sequence[str], options: Mapping[str, Any]) -> dict[str, int]:
    """`pairs` spelt out by name, so that partners stay together when the start order is shuffled."""
    if not options["pairs"]:
        return dict(options["teams"])
    if options["teams"]:
        raise SetupError("give either pairs or teams, not both")
    if len(players) % 2:
        raise SetupError(f"pairs needs an even number of players, not {len(players)}; for uneven sides, use teams")
    return {name: place // 2 + 1 for place, name in enumerate(players)}


class Lineup:
    """A side is one player or a team. Sides take turns, and so do the partners within each."""

    def __init__(self, players: Sequence[str], teams: Mapping[str, int], team_names: Sequence[str] = ()) -> None:
        members: dict[int | str, list[int]] = {}
        for player, name in enumerate(players):
            members.setdefault(teams.get(name, name), []).append(player)
        self.players = players
        self.sides = tuple(map(tuple, members.values()))
        self.side_of = {player: side for side, team in enumerate(self.sides) for player in team}
        named = _by_team(team_names, teams)
        self.names = tuple(
            named.get(team) or " & ".join(players[player] for player in side) for team, side in members.items()
        )
        if named and len({name.casefold() for name in self.names}) < len(self.names):
            raise SetupError("teamNames must give each side a name of its own", reason="bad-option")
        rounds = range(lcm(*map(len, self.sides)))
        self.order = tuple(team[turn % len(team)] for turn in rounds for team in self.sides)
        """The players in one full cycle of visits. A place in it is called a slot."""

    def after(self, slot: int) -> int:
        return (slot + 1) % len(self.order)

    def side_at(self, slot: int) -> int:
        return slot % len(self.sides)

    def options_of(self, side: int, declared: Sequence[Option], values: Mapping[str, Any]) -> dict[str, Any]:
        """The options as one side sees them: of a per-player option, only its own value."""
        seen = {option.name: values[option.name] for option in declared}
        for option in declared:
            if option.per_player:
                given = {values[option.name].get(self.players[player]) for player in self.sides[side]} - {None}
                if len(given) > 1:
                    raise SetupError(f"{quote(self.names[side])} share a score, so they need the same {option.name}")
                seen[option.name] = given.pop() if given else option.default
        return seen


def _by_team(names: Sequence[str], teams: Mapping[str, int]) -> dict[int | str, str]:
    numbers = sorted(set(teams.values()))
    if names and len(names) != len(numbers):
        have = count_of(len(numbers), "team") if numbers else "no teams; set pairs or teams"
        raise SetupError(f"teamNames has {count_of(len(names), 'name')}, and the match has {have}", reason="bad-option")
    return dict(zip(numbers, names, strict=False))
