"""Reading the snapshots that make up a save of the Piste on Piste scoreboard."""

import unicodedata
from typing import Any, NamedTuple, NoReturn

from chalker.core.errors import SaveError
from chalker.core.players import MAX_NAME_LENGTH
from chalker.core.rules import Json
from chalker.core.save import is_time
from chalker.core.text import quote
from chalker.snooker.lineup import ORDERS_OF_THREE
from chalker.snooker.notation import MAX_COUNT
from chalker.snooker.table import BLACK, MAX_BALLS

PLAYERS = 3
_LONGEST_BREAK = 1000


class PlayerSnapshot(NamedTuple):
    name: object
    place_in_round: int
    points: int
    winner: bool
    loser: bool
    tally: tuple[int, ...]
    high_break: int
    frame_high_break: int
    strokes: int
    current_break: tuple[int, ...]
    last_break: tuple[int, ...]


class Snapshot(NamedTuple):
    max_balls: int
    balls: int
    rotation: int
    racked_at: float | None
    stroke_at: float | None
    striker: int
    previous: int | None
    place_in_round: int
    colour_due: bool
    foul: bool
    extra_visit: bool
    respot: bool
    players: tuple[PlayerSnapshot, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.points for player in self.players)


class _Record:
    """One JSON object. A field with a default is one that older saves may lack."""

    def __init__(self, data: object, where: str) -> None:
        self._where = where
        if not isinstance(data, dict):
            self._damaged(f"reads {quote(data)}")
        self.data: Json = data

    def _damaged(self, how: str) -> NoReturn:
        raise SaveError(f"this Piste on Piste save is damaged: {self._where} {how}")

    def refuse(self, key: str) -> NoReturn:
        self._damaged(f"has {quote(self.data[key])} for '{key}'" if key in self.data else f"has no '{key}'")

    def number(self, key: str, lowest: int = 0, highest: int = MAX_COUNT, *, default: int | None = None) -> int:
        value = default if self.data.get(key) is None else self.data[key]
        if type(value) is not int or not lowest <= value <= highest:
            self.refuse(key)
        return value

    def flag(self, key: str) -> bool:
        if not isinstance(value := self.data.get(key, False), bool):
            self.refuse(key)
        return value

    def time(self, key: str) -> float | None:
        """No rule depends on a time, so one that makes no sense is left out."""
        value = self.data.get(key)
        if not isinstance(value, int | float) or not 1 < value < 1e15:
            return None
        return value / 1000 if is_time(value / 1000) else None

    def balls(self, key: str) -> tuple[int, ...]:
        values = self.data.get(key, [])
        if not isinstance(values, list) or len(values) > _LONGEST_BREAK:
            self.refuse(key)
        if not all(type(value) is int and 0 < abs(value) <= BLACK for value in values):
            self.refuse(key)
        return tuple(values)


def looks_like_snapshots(data: list[Any]) -> bool:
    return any(isinstance(each, dict) and ("_num_balls" in each or "cur_pid" in each) for each in data[:2])


def is_groovescore(snapshot: object) -> bool:
    """Its snapshots share most of their fields with Piste on Piste's, but not these."""
    return isinstance(snapshot, dict) and ("break_off_pid" in snapshot or "max_frames" in snapshot)


def read_snapshot(data: object, number: int) -> Snapshot:
    record = _Record(data, f"snapshot {number}")
    players = record.data.get("players")
    if not isinstance(players, list) or len(players) != PLAYERS:
        record.refuse("players")
    previous = record.number("prev_pid", -1, PLAYERS - 1, default=-1)
    return Snapshot(
        max_balls=record.number("max_balls", 0, MAX_BALLS, default=MAX_BALLS),
        balls=record.number("_num_balls", 0, MAX_BALLS),
        rotation=record.number("cur_perm", 0, len(ORDERS_OF_THREE) - 1, default=0),
        racked_at=record.time("timestamp"),
        stroke_at=record.time("_shot_timestamp"),
        striker=record.number("cur_pid", 0, PLAYERS - 1),
        previous=None if previous < 0 else previous,
        place_in_round=record.number("cur_pos", 0, PLAYERS - 1),
        colour_due=record.flag("red"),
        foul=record.flag("foul"),
        extra_visit=record.flag("retake"),
        respot=record.flag("respot_black"),
        players=tuple(
            _read_player(_Record(each, f"player {index} of snapshot {number}")) for index, each in enumerate(players)
        ),
    )


def _read_player(record: _Record) -> PlayerSnapshot:
    return PlayerSnapshot(
        name=record.data.get("name"),
        place_in_round=record.number("pos", 0, PLAYERS - 1),
        points=record.number("points"),
        winner=record.flag("winner"),
        loser=record.flag("loser"),
        tally=tuple(record.number(key, default=0) for key in ("frame_1st", "frame_2nd", "frame_3rd")),
        high_break=record.number("game_high_break", default=0),
        frame_high_break=record.number("frame_high_break", default=0),
        strokes=record.number("_frame_shots", default=0),
        current_break=record.balls("_cur_break"),
        last_break=record.balls("_last_break"),
    )


def usable_names(snapshot: Snapshot) -> tuple[str, ...]:
    """That app allows blank and repeated names; a match needs three different ones."""
    names: list[str] = []
    for number, player in enumerate(snapshot.players, 1):
        typed = player.name[: MAX_NAME_LENGTH - 4] if isinstance(player.name, str) else ""
        name = unicodedata.normalize("NFC", typed.encode(errors="replace").decode())[: MAX_NAME_LENGTH - 4].strip()
        name = name or f"Player {number}"
        names.append(next(each for each in (name, f"{name} (2)", f"{name} (3)") if each not in names))
    return tuple(names)
