"""Close 15 to 20 and the bull, and score on them while an opponent has not."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chalker.darts import BULL, Aim, Context, Dart, Option, Outcome, Stat, target, usual_stats

TITLE = "Cricket"
GAME_KIND = "match"
VISIT_UNIT = ("mark", "marks")
OWN_FORM_SECTION = True
CUT_THROAT = Option(
    "cutThroat", "Cut-throat", "switch", False, help="Points go to the opponents, and the fewest points win."
)
LOWEST = Option("lowest", "Lowest number", "number", 15, lowest=1, highest=20)
OPTIONS = (CUT_THROAT, LOWEST)
STATISTICS = (
    Stat("mpr", "Marks per round", "rate", "marks", "darts", 3, "decimal", charted=True, ranked=True),
    Stat("marks", "Marks"),
    *usual_stats("points", "best_leg", "darts"),
)

CLOSED = 3


class Card(NamedTuple):
    marks: tuple[int, ...]
    """Row by row, from 20 down, with the bull last."""
    points: int


def numbers(options: Mapping[str, Any]) -> tuple[int, ...]:
    return (*range(20, options["lowest"] - 1, -1), BULL)


def summary(options: Mapping[str, Any]) -> str:
    name = {15: "Cricket", 10: "Tactics"}.get(options["lowest"], f"Cricket, down to {options['lowest']}")
    return f"Cut-throat {name}" if options["cutThroat"] else name


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    scoring = [
        "Further marks score the number while an opponent has it open.",
        "Close everything without being behind on points to win.",
    ]
    cut_throat = [
        "Further marks give the number's points to each opponent who has it open.",
        "Close everything with nobody on fewer points to win.",
    ]
    return [
        f"Three marks close each number from 20 down to {options['lowest']}, and the bull.",
        "A single or the outer bull is one mark, a double or the inner bull two, and a treble three.",
        *(cut_throat if options["cutThroat"] else scoring),
    ]


def new_player_state(options: Mapping[str, Any]) -> Card:
    return Card((0,) * len(numbers(options)), 0)


def apply_throw(card: Card, dart: Dart, context: Context) -> Outcome:
    rows = numbers(context.options)
    if dart.number not in rows:
        return Outcome(card)
    return add_marks(
        card, rows.index(dart.number), dart.ring, dart.number, context.others, context.options["cutThroat"]
    )


def react(card: Card, context: Context) -> Outcome:
    """In cut-throat, points given to one opponent can leave another, already closed, with the fewest."""
    return Outcome(card, won=_has_won(card, context.others, context.options["cutThroat"]))


def public_state(card: Card, context: Context) -> dict[str, Any]:
    return show_card(card, context.others, list(map(str, numbers(context.options))))


def pad_targets(card: Card, context: Context) -> list[str]:
    return [bed for number in numbers(context.options) for bed in target(number).beds]


def aim_for(card: Card, context: Context) -> Aim:
    row = row_to_go_for(card, context.others, context.options["cutThroat"])
    return aim_at_number(card, row, numbers(context.options)[row], context.others)


def add_marks(
    card: Card, row: int, marks: int, worth: int, others: Sequence[Card], cut_throat: bool = False
) -> Outcome:
    """`worth` is what each mark past the third scores."""
    closing = min(marks, CLOSED - card.marks[row])
    scoring = marks - closing if worth and is_open(row, others) else 0
    points = scoring * worth
    marked = (*card.marks[:row], card.marks[row] + closing, *card.marks[row + 1 :])
    card = Card(marked, card.points if cut_throat else card.points + points)
    given = None
    if cut_throat and points:
        given = tuple(Card(each.marks, each.points + points * (each.marks[row] < CLOSED)) for each in others)
    won = _has_won(card, given or others, cut_throat)
    return Outcome(card, points, won=won, others=given, counts={"marks": closing + scoring})


def is_open(row: int, cards: Sequence[Card]) -> bool:
    return any(card.marks[row] < CLOSED for card in cards)


def show_card(card: Card, others: Sequence[Card], names: Sequence[str]) -> dict[str, Any]:
    return {
        "score": card.points,
        "marks": dict(zip(names, card.marks, strict=True)),
        "dead": [name for row, name in enumerate(names) if not is_open(row, (card, *others))],
    }


def row_to_go_for(card: Card, others: Sequence[Card], cut_throat: bool = False) -> int:
    """Behind on points, score. Otherwise shut whatever an opponent can score on, and then close from the top down."""
    rows, bull = range(len(card.marks)), len(card.marks) - 1
    to_close = [row for row in rows if card.marks[row] < CLOSED]
    if cut_throat:
        # Points go to opponents and the lowest total wins, so only the numbers open to the leader help.
        leader = min(others, key=lambda other: other.points, default=card)
        behind, victims = leader.points < card.points, [leader]
    else:
        behind, victims = any(other.points > card.points for other in others), list(others)
    scoring = [row for row in rows if is_open(row, victims)]
    if behind and scoring:
        # The bull is hard to hit, so a fresh number that will soon score comes before it.
        return next((row for row in scoring if row not in to_close and row != bull), scoring[0])
    threats = [row for row in to_close if any(other.marks[row] == CLOSED for other in others)]
    return (threats or to_close or [bull])[0]


def aim_at_number(card: Card, row: int, number: int, others: Sequence[Card]) -> Aim:
    useful = CLOSED if is_open(row, others) else CLOSED - card.marks[row]
    verb = "Score on" if card.marks[row] == CLOSED else "Close"
    wanted = target(number)
    return Aim({dart.name: min(dart.ring, useful) for dart in wanted.darts}, f"{verb} {wanted.words}")


def _has_won(card: Card, others: Sequence[Card], cut_throat: bool) -> bool:
    if min(card.marks) < CLOSED:
        return False
    return all(card.points <= other.points if cut_throat else card.points >= other.points for other in others)
