"""From typed text to an action, whatever the state of the match."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from chalker.core.errors import IllegalAction, UnreadableAction
from chalker.core.text import nearest, quote, suggest
from chalker.snooker.actions import (
    Action,
    Concede,
    Correction,
    Foul,
    OutOfTurn,
    Pot,
    SetPosition,
    Starter,
    StartOrder,
    Word,
)
from chalker.snooker.lineup import ORDERS_OF_THREE, Lineup, Order
from chalker.snooker.table import BALL_NAMES, BLACK, COLOURS, LEAST_PENALTY, MAX_BALLS, MAX_REDS, RED

MAX_COUNT = 999_999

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
def parse(text: str, lineup: Lineup) -> Action:
    players = len(lineup.players)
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
            return StartOrder(_order(details, lineup))
        case "correct":
            return _correction(details, lineup)
        case "position":
            return _position(details, lineup)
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


def _order(text: str, lineup: Lineup) -> Order:
    orders = {"".join(map(str, order)): order for order in lineup.start_orders()}
    if text not in orders:
        rule = "names each player once" + ", with the sides taking turns" * lineup.doubles
        raise IllegalAction(f"an order {rule}, as in {max(orders)}, not {quote(text)}")
    return orders[text]


def _check_partners_agree(values: Sequence[int | None], lineup: Lineup, what: str) -> None:
    for side in lineup.sides:
        if len({values[player] for player in side} - {None}) > 1:
            raise IllegalAction(
                f"players {side[0]} and {side[1]} are partners, and share one {what}", reason="partners-differ"
            )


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


def _correction(details: str, lineup: Lineup) -> Correction:
    score_keys = [f"score{player}" for player in lineup.players]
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
    _check_partners_agree(scores, lineup, "score")
    of_side = {side: score for side, score in zip(lineup.side_of, scores, strict=True) if score is not None}
    return Correction(tuple(map(of_side.get, lineup.side_of)), balls)


def _position(details: str, lineup: Lineup) -> SetPosition:
    players, sides = len(lineup.players), lineup.side_count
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

    position = SetPosition(
        scores=_numbers(fields["scores"], players, 0, MAX_COUNT, "scores"),
        balls=_number(fields["balls"], 0, MAX_BALLS, "balls"),
        striker=_player(fields["striker"], players, "striker"),
        order=_order(fields["order"], lineup),
        places=counts("places", highest=sides) or (0,) * players,
        colour_due="colour" in fields,
        respot="respot" in fields,
        previous=player("previous"),
        asker=player("asker"),
        offender=player("offender"),
        pots=_numbers(fields["break"], None, RED, BLACK, "break") if "break" in fields else (),
        tallies=counts("tallies", players * sides),
        highs=counts("highs"),
        frame_highs=counts("framehighs"),
        rotation=_number(fields["rotation"], 0, len(ORDERS_OF_THREE) - 1, "rotation") if "rotation" in fields else None,
        after=_SIMPLE.get(fields.get("after", "")),
    )
    _check_sense(position, lineup)
    return position


def _check_sense(position: SetPosition, lineup: Lineup) -> None:
    _check_partners_agree(position.scores, lineup, "score")
    _check_partners_agree(position.places, lineup, "place")
    taken = [place for side in lineup.sides if (place := position.places[side[0]])]
    if len(set(taken)) < len(taken):
        raise IllegalAction("two players cannot have the same place")
    if position.colour_due and position.balls < COLOURS:
        raise IllegalAction("a colour can follow a red only with all six colours on the table")
    if position.respot and position.balls != 1:
        raise IllegalAction("a re-spotted black is the only ball on the table")
