"""What the players agree before the first frame: the options, and what follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from chalker.core.errors import SetupError
from chalker.core.handicap import Handicap
from chalker.core.rules import Json
from chalker.core.text import count_of, quote
from chalker.snooker.actions import SetPosition
from chalker.snooker.lineup import Lineup
from chalker.snooker.table import COLOURS, MAX_BALLS, MAX_REDS

FOR_THREE, FOR_TWO, FOR_PAIRS = GAMES = ("Snooker3", "Snooker", "SnookerDoubles")
MAX_HANDICAP = 147
_FRAME_MARGIN_SPREAD = 35
"""The standard deviation of a club frame's margin with 15 reds. It is assumed, not measured."""


@dataclass(frozen=True)
class Format:
    for_three: bool
    reds: int
    frames_to_win: int | None = None
    fixed_frames: int | None = None
    handicap: Mapping[str, int] = field(default_factory=dict)
    partners: tuple[str, ...] = ()
    """In doubles, one of the two pairs. It is kept by name, so that a shuffle does not part them."""
    opening: SetPosition | None = None
    """Where an imported match begins, if not at a fresh rack."""

    def config(self) -> Json:
        options: Json = {"reds": self.reds, "handicap": dict(self.handicap)}
        if self.frames_to_win:
            options["frames_to_win"] = self.frames_to_win
        if self.fixed_frames:
            options["fixed_frames"] = self.fixed_frames
        config: Json = {"rules": FOR_THREE if self.for_three else FOR_TWO, "options": options}
        if self.partners:
            config["partners"] = list(self.partners)
        return config | {"opening": str(self.opening)} if self.opening else config

    def title(self, game: str) -> str:
        """Such as `Snooker, 6 reds, best of 5`. A preset keeps its own name."""
        usual = "Three-player snooker" if self.for_three else "Snooker doubles" if self.partners else "Snooker"
        parts = [usual if game in GAMES else game]
        if self.reds < MAX_REDS:
            parts.append(count_of(self.reds, "red"))
        if self.fixed_frames:
            parts.append(count_of(self.fixed_frames, "frame"))
        elif self.frames_to_win and self.frames_to_win > 1:
            parts.append(f"best of {2 * self.frames_to_win - 1}")
        return ", ".join(parts)

    def summary(self) -> str:
        if self.for_three:
            game = "Three at one table, with the lowest scorer leading off each round."
        else:
            game = "Two pairs, with partners taking turns." if self.partners else "The ordinary game for two."
        if self.fixed_frames:
            game += f" The match lasts {count_of(self.fixed_frames, 'frame')}."
        elif self.frames_to_win and self.frames_to_win > 1:
            game += f" The first to {self.frames_to_win} frames wins."
        return game if self.reds == MAX_REDS else f"{game} Each frame has {count_of(self.reds, 'red')}."

    def handicaps(self, players: Sequence[str], lineup: Lineup) -> tuple[int, ...]:
        """Each player's, which in doubles may have been given to either partner."""
        of_side = []
        for side in lineup.sides:
            given = {self.handicap.get(players[player], 0) for player in side} - {0}
            if len(given) > 1:
                names = " and ".join(quote(players[player]) for player in side)
                raise SetupError(
                    f"{names} are partners and share one handicap, but were given {min(given)} and {max(given)}",
                    reason="partners-differ",
                )
            of_side.append(sum(given))
        return tuple(of_side[side] for side in lineup.side_of)

    def club_handicap(self, values: tuple[int, ...]) -> Handicap | None:
        """Partners share a start, so doubles says nothing of either one's."""
        if self.partners:
            return None
        return Handicap(
            key=f"snooker-{self.reds}",
            label="Start in snooker" + ("" if self.reds == MAX_REDS else f" with {count_of(self.reds, 'red')}"),
            option="handicap",
            scratch=0,
            spread=round(_FRAME_MARGIN_SPREAD * ((self.reds + COLOURS) / MAX_BALLS) ** 0.5),
            lowest=-MAX_HANDICAP,
            highest=MAX_HANDICAP,
            values=values,
        )


def lineup_of(players: Sequence[str], partners: Sequence[str]) -> Lineup:
    if not partners:
        return Lineup(tuple(range(len(players))))
    return Lineup(tuple(int((name in partners) != (players[0] in partners)) for name in players))


def starting_scores(handicaps: Sequence[int]) -> tuple[int, ...]:
    """Nobody starts below 0: with a negative handicap, the others start on their difference from it."""
    lowest = min(0, *handicaps)
    return tuple(handicap - lowest for handicap in handicaps)
