"""The fixed shape of a competition: every tie that could be played, and where its two sides come from.

A tie with nobody on one side is a bye. The others are the fixtures.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chalker.club.competition.seeding import berger_rounds, bracket_order, drop_order, seed_from_groups, snake
from chalker.club.competition.settings import Settings

Stage = Literal["league", "group", "main", "third", "losers", "final", "plate"]
TABLE_STAGES = ("league", "group")


class Source(NamedTuple):
    """`at` is a seed, or the index of a tie or a `Qualifier`. A `replay` is needed if the unbeaten finalist loses."""

    kind: Literal["seed", "winner", "loser", "qualifier", "replay", "nobody"]
    at: int = 0


class Qualifier(NamedTuple):
    group: int
    rank: int


class Tie(NamedTuple):
    id: str
    stage: Stage
    round: int
    round_id: str
    sources: tuple[Source, Source]
    group: int | None = None
    level: int = 0
    """The round whose length it is played to: its own, or the one beside it in the winners' bracket."""
    before_final: int | None = None
    """0 in a final, 1 in a semi-final, and so on; None in a league."""


_NOBODY = Source("nobody")


class Draw:
    """A tie's sources always come before it in `ties`."""

    def __init__(self, settings: Settings, entrants: int) -> None:
        self.ties: list[Tie] = []
        self.groups: list[list[int]] = []
        self.qualifiers: list[Qualifier] = []
        self.seeds = entrants
        """The entrants, and the byes that a late entrant could take."""
        if settings.format == "league":
            self.seeds += entrants % 2
            self.groups = [list(range(self.seeds))]
            self._add_league(self.groups[0], None, settings.meetings)
        elif settings.format == "groups":
            self._add_groups(settings, entrants)
        else:
            self.seeds = len(bracket_order(entrants))
            field = [Source("seed", seed) for seed in range(self.seeds)]
            if settings.format == "double":
                self._add_double(field, entrants, settings.replay_final)
            else:
                self._add_knockout(field, "main", "K", settings.third_place)
        self._index()

    def _index(self) -> None:
        self.by_id = {tie.id: index for index, tie in enumerate(self.ties)}
        self._in_tables = sum(tie.stage in TABLE_STAGES for tie in self.ties)
        self.round_ids = {tie.round_id for tie in self.ties}
        self.of_round: list[list[int]] = [[] for _ in range(1 + max(tie.round for tie in self.ties))]
        self.place_in_round: list[int] = []
        self.feeds: dict[int, list[int]] = {}
        self.of_seed: dict[int, list[int]] = {}
        self.of_qualifiers: list[int] = []
        for index, tie in enumerate(self.ties):
            self.place_in_round.append(len(self.of_round[tie.round]))
            self.of_round[tie.round].append(index)
            for kind, at in tie.sources:
                if kind == "seed":
                    self.of_seed.setdefault(at, []).append(index)
                elif kind == "qualifier":
                    self.of_qualifiers.append(index)
                elif kind != "nobody":
                    self.feeds.setdefault(at, []).append(index)

    def could_hold(self, seed: int) -> list[int]:
        """The ties in which this entrant could ever be."""
        return sorted({*self.of_seed.get(seed, ()), *range(self._in_tables, len(self.ties))})

    def _add_league(self, members: Sequence[int], group: int | None, meetings: int) -> None:
        sources = [Source("seed", seed) for seed in members]
        stage: Stage = "league" if group is None else "group"
        prefix = "R" if group is None else f"G{group_letter(group)}"
        for number, pairs in enumerate(berger_rounds(len(members), meetings), 1):
            round_id = f"R{number}"
            playing = (pair for pair in pairs if max(pair) < len(members))
            self.ties += [
                Tie(f"{prefix}{number}-{line}", stage, number, round_id, (sources[home], sources[away]), group, number)
                for line, (home, away) in enumerate(playing, 1)
            ]

    def _add_groups(self, settings: Settings, entrants: int) -> None:
        self.groups = snake(entrants, settings.groups)
        for group, members in enumerate(self.groups):
            self._add_league(members, group, settings.meetings)
        self._add_knockout(self._qualify(range(settings.advance)), "main", "K", settings.third_place)
        if settings.plate and len(rest := self._qualify(range(settings.advance, max(map(len, self.groups))))) > 1:
            self._add_knockout(rest, "plate", "P", third_place=False)

    def _qualify(self, ranks: range) -> list[Source]:
        """These ranks of every group, in seed order."""
        tiers = [[group for group, members in enumerate(self.groups) if rank < len(members)] for rank in ranks]
        rank_of_seed = [rank for rank, tier in zip(ranks, tiers, strict=True) for _ in tier]
        first = len(self.qualifiers)
        self.qualifiers += map(Qualifier, seed_from_groups(tiers), rank_of_seed)
        return [Source("qualifier", at) for at in range(first, len(self.qualifiers))]

    def _add_knockout(
        self, field: Sequence[Source], stage: Stage, letter: str, third_place: bool, rounds_after: int = 0
    ) -> list[list[int]]:
        """Returns the ties of each round."""
        line = [field[seed] if seed < len(field) else _NOBODY for seed in bracket_order(len(field))]
        rounds: list[list[int]] = []
        while len(line) > 1:
            number, before_final = len(rounds) + 1, len(line).bit_length() - 2 + rounds_after
            if third_place and rounds and len(line) == 2:
                self._add_round(_losers(rounds[-1]), "third", "T", number, number - 1, 1)
            rounds.append(self._add_round(line, stage, letter, number, number, before_final))
            line = _winners(rounds[-1])
        return rounds

    def _add_double(self, field: Sequence[Source], entrants: int, replay_final: bool) -> None:
        upper = self._add_knockout(field, "main", "W", third_place=False, rounds_after=1)
        # With this many byes the first round has no fixture, and the next is the one that people call the first.
        number = 0 if 4 * entrants <= 3 * len(field) else 1
        line = _losers(upper[0])
        for drop, dropping in enumerate(upper[1:]):
            level, before_final = drop + 2, len(upper) - drop - 1
            survivors = _winners(self._add_round(line, "losers", "L", number, level - 1, before_final + 1))
            dropped = _losers([dropping[at] for at in drop_order(len(dropping), drop)])
            line = [side for pair in zip(dropped, survivors, strict=True) for side in pair]
            line = _winners(self._add_round(line, "losers", "L", number + 1, level, before_final))
            number += 2
        [final] = self._add_round([*_winners(upper[-1]), *line], "final", "F", 1, len(upper) + 1, 0)
        if replay_final:
            self._add_round([Source("replay", final)] * 2, "final", "F", 2, len(upper) + 1, 0)

    def _add_round(
        self, line: Sequence[Source], stage: Stage, letter: str, number: int, level: int, before_final: int
    ) -> list[int]:
        first, round_id = len(self.ties), f"{letter}{number}"
        for place, sources in enumerate(zip(line[::2], line[1::2], strict=True), 1):
            name = f"{round_id}-{place}" if len(line) > 2 else round_id
            self.ties.append(Tie(name, stage, number, round_id, sources, None, level, before_final))
        return list(range(first, len(self.ties)))


def _winners(ties: Sequence[int]) -> list[Source]:
    return [Source("winner", at) for at in ties]


def _losers(ties: Sequence[int]) -> list[Source]:
    return [Source("loser", at) for at in ties]


def group_letter(group: int) -> str:
    """A to Z, then AA, AB and so on."""
    return (group_letter(group // 26 - 1) if group >= 26 else "") + chr(ord("A") + group % 26)
