"""Close 15 to 20 and the bull, and score on them while an opponent has not."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chalker.core.options import Option
from chalker.darts.dart import BULL, Dart
from chalker.darts.interface import Context, Outcome

TITLE = "Cricket"
OPTIONS = (
    Option("cutThroat", "Cut-throat", "switch", False, help="Points go to the opponents, and the fewest points win."),
)
STATISTICS = {
    "mpr": "Marks per round",
    "marks": "Marks",
    "points": "Points scored",
    "best_leg": "Best leg",
    "darts": "Darts",
}

NUMBERS = (20, 19, 18, 17, 16, 15, BULL)
CLOSED = 3


class Card(NamedTuple):
    marks: tuple[int, ...]
    points: int


def summary(options: Mapping[str, Any]) -> str:
    return "Cut-throat Cricket" if options["cutThroat"] else "Cricket"


def new_player_state(options: Mapping[str, Any]) -> Card:
    return Card((0,) * len(NUMBERS), 0)


def apply_throw(card: Card, dart: Dart, context: Context) -> Outcome:
    if dart.number not in NUMBERS:
        return Outcome(card)
    row = NUMBERS.index(dart.number)
    closing = min(dart.ring, CLOSED - card.marks[row])
    scoring = dart.ring - closing if any(other.marks[row] < CLOSED for other in context.others) else 0
    points = scoring * dart.number
    marks = (*card.marks[:row], card.marks[row] + closing, *card.marks[row + 1 :])
    cut_throat = context.options["cutThroat"]
    card = Card(marks, card.points if cut_throat else card.points + points)
    others = None
    if cut_throat and points:
        others = tuple(Card(each.marks, each.points + points * (each.marks[row] < CLOSED)) for each in context.others)
    won = _has_won(card, others or context.others, cut_throat)
    return Outcome(card, points, won=won, others=others, counts={"marks": closing + scoring})


def react(card: Card, context: Context) -> Outcome:
    """In cut-throat, points given to one opponent can leave another, already closed, with the fewest."""
    return Outcome(card, won=_has_won(card, context.others, context.options["cutThroat"]))


def public_state(card: Card, context: Context) -> dict[str, Any]:
    everyone = (card, *context.others)
    return {
        "score": card.points,
        "marks": {str(number): marks for number, marks in zip(NUMBERS, card.marks, strict=True)},
        "dead": [str(number) for row, number in enumerate(NUMBERS) if all(c.marks[row] == CLOSED for c in everyone)],
    }


def statistics(counts: Mapping[str, int]) -> dict[str, Any]:
    marks = counts.get("marks", 0)
    return {"marks": marks, "mpr": 3 * marks / counts["darts"] if counts["darts"] else None}


def _has_won(card: Card, others: Sequence[Card], cut_throat: bool) -> bool:
    if min(card.marks) < CLOSED:
        return False
    return all(card.points <= other.points if cut_throat else card.points >= other.points for other in others)
