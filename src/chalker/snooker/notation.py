"""From typed text to an action, whatever the state of the match."""

import re
from collections.abc import Collection
from functools import lru_cache

from chalker.core.errors import IllegalAction, UnreadableAction
from chalker.core.text import nearest, quote, suggest
from chalker.snooker.actions import (
    Action,
    Concede,
    Correction,
    Foul,
    OutOfTurn,
    Position,
    Pot,
    Starter,
    StartOrder,
    Word,
)
from chalker.snooker.table import BALL_NAMES, BLACK, COLOURS, LEAST_PENALTY, MAX_BALLS, MAX_REDS, RED

MAX_COUNT = 999_999
START_ORDERS = ((0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 2, 1), (1, 0, 2), (2, 1, 0))

_SIMPLE: dict[str, Word | Pot | Foul | Concede] = {
    **{word.value: word for word in Word},
    **{spelling: Pot(value) for value, name in BALL_NAMES.items() for spelling in (name, str(value))},
    **{f"foul{points}": Foul(points) for points in range(LEAST_PENALTY, BLACK + 1)},
    "concede": Concede(),
}
_EXAMPLES = ("outofturn:1", "starter:1", "order:102", "correct:score0=12")
_POSITION_NEEDS = ("scores", "balls", "striker", "order")
_POSITION_KEYS = (
    *_POSITION_NEEDS,
    *("places", "colour", "respot", "previous", "asker", "offender", "break"),
    *("tallies", "highs", "framehighs", "rotation", "after"),
)


@lru_cache(maxsize=256)
def parse(text: str, players: int) -> Action:
    spelling = text.strip().lower()
    if spelling in _SIMPLE:
        return _SIMPLE[spelling]
    name, _, details = spelling.partition(":")
    if foul := re.fullmatch(r"foul([0-9]*)", name):
        return _foul(foul[1], details)
    match name:
        case "outofturn":
            return OutOfTurn(_player(details, players, name))
        case "concede":
            return Concede(_player(details, players, name))
        case "starter":
            return Starter(_player(details, players, name))
        case "order":
            return StartOrder(_order(details, players))
        case "correct":
            return _correction(details, players)
        case "position":
            return _position(details, players)
    close = nearest(spelling, (*_SIMPLE, *_EXAMPLES))
    advice = f"did you mean {quote(close)}?" if close else "try a ball (red to black, or 1 to 7), end or foul4"
    raise UnreadableAction(f"cannot read {quote(text)} as a snooker action; {advice}")


def _number(text: str, lowest: int, highest: int, what: str) -> int:
    wanted = f"{what} must be a number from {lowest} to {highest}"
    if not (text.isascii() and text.isdecimal()):
        raise UnreadableAction(f"{wanted}, not {quote(text)}" if text else wanted)
    if len(text) > 9 or not lowest <= int(text) <= highest:
        raise IllegalAction(f"{wanted}, not {quote(text)}")
    return int(text)


def _numbers(text: str, count: int | None, lowest: int, highest: int, what: str) -> tuple[int, ...]:
    parts = text.split("/")
    if count is not None and len(parts) != count:
        raise UnreadableAction(f"{what} takes {count} numbers with / between them, not {quote(text)}")
    return tuple(_number(part, lowest, highest, f"each of {what}") for part in parts)


def _player(text: str, players: int, where: str) -> int:
    return _number(text, 0, players - 1, f"the player in {where}")


def _order(text: str, players: int) -> tuple[int, ...]:
    everyone = "012"[:players]
    if sorted(text) != list(everyone):
        raise IllegalAction(f"an order names each player once, as in {everyone[::-1]}, not {quote(text)}")
    return tuple(map(int, text))


def _fields(details: str, known: Collection[str], where: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for part in details.split(":") if details else ():
        key, _, value = part.partition("=")
        if key not in known:
            raise UnreadableAction(f"{where} does not take {quote(key)}; {suggest(key, known)}")
        if key in fields:
            raise UnreadableAction(f"{where} names {key} twice")
        fields[key] = value
    return fields


def _foul(points: str, details: str) -> Foul:
    if details.startswith("miss"):
        raise UnreadableAction("call a miss with its own action after the foul, as in: foul4 miss")
    reds = _fields(details, ("reds",), "a foul").get("reds")
    return Foul(
        _number(points, LEAST_PENALTY, BLACK, "a foul's penalty"),
        0 if reds is None else _number(reds, 1, MAX_REDS, "the reds lost"),
    )


def _correction(details: str, players: int) -> Correction:
    score_keys = [f"score{player}" for player in range(players)]
    fields = _fields(details, (*score_keys, "balls", "reds"), "correct")
    if not fields:
        raise UnreadableAction("say what to correct, as in correct:score0=12:reds=3")
    if "balls" in fields and "reds" in fields:
        raise UnreadableAction("correct takes reds or balls, not both")
    balls = None
    if "balls" in fields:
        balls = _number(fields["balls"], 0, MAX_BALLS, "balls")
    if "reds" in fields:
        balls = _number(fields["reds"], 0, MAX_REDS, "reds") + COLOURS
    scores = tuple(_number(fields[key], 0, MAX_COUNT, key) if key in fields else None for key in score_keys)
    return Correction(scores, balls)


def _position(details: str, players: int) -> Position:
    fields = _fields(details, _POSITION_KEYS, "position")
    if missing := [key for key in _POSITION_NEEDS if key not in fields]:
        raise UnreadableAction(f"position needs {', '.join(missing)}")
    if flag := next((key for key in ("colour", "respot") if fields.get(key)), None):
        raise UnreadableAction(f"{flag} takes no value: name it or leave it out")
    if "after" in fields and fields["after"] not in _SIMPLE:
        raise UnreadableAction(f"after names a plain action, such as pink or foul4, not {quote(fields['after'])}")

    def player(key: str) -> int | None:
        return _player(fields[key], players, key) if key in fields else None

    def counts(key: str, count: int = players, highest: int = MAX_COUNT) -> tuple[int, ...] | None:
        return _numbers(fields[key], count, 0, highest, key) if key in fields else None

    position = Position(
        scores=_numbers(fields["scores"], players, 0, MAX_COUNT, "scores"),
        balls=_number(fields["balls"], 0, MAX_BALLS, "balls"),
        striker=_player(fields["striker"], players, "striker"),
        order=_order(fields["order"], players),
        places=counts("places", highest=players) or (0,) * players,
        colour_due="colour" in fields,
        respot="respot" in fields,
        previous=player("previous"),
        asker=player("asker"),
        offender=player("offender"),
        pots=_numbers(fields["break"], None, RED, BLACK, "break") if "break" in fields else (),
        tallies=counts("tallies", players * players),
        highs=counts("highs"),
        frame_highs=counts("framehighs"),
        rotation=_number(fields["rotation"], 0, len(START_ORDERS) - 1, "rotation") if "rotation" in fields else None,
        after=_SIMPLE.get(fields.get("after", "")),
    )
    _check_sense(position)
    return position


def _check_sense(position: Position) -> None:
    taken = [place for place in position.places if place]
    if len(set(taken)) < len(taken):
        raise IllegalAction("two players cannot have the same place")
    if position.colour_due and position.balls < COLOURS:
        raise IllegalAction("a colour can follow a red only with all six colours on the table")
    if position.respot and position.balls != 1:
        raise IllegalAction("a re-spotted black is the only ball on the table")
