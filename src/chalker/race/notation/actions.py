"""Reading throws and moves as people type them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chalker.core.errors import IllegalAction, UnreadableAction
from chalker.core.text import quote, suggest
from chalker.race.referee.engine import Engine
from chalker.race.referee.throws import throw_action
from chalker.race.referee.track import Track
from chalker.race.state import PASS, Move
from chalker.race.words import listed

THROW = "throw"
SET = "set:"

_VALUES = r"-?[0-9]{1,9}(?:\+-?[0-9]{1,9})*"
_DETAIL = r"\.[\w.-]{1,60}(?=[->][a-z])|\.[\w.]+"
_THROW = re.compile(rf"(?:throw:?)?({_VALUES})")
_MOVE = re.compile(rf"([a-z]\w*)({_DETAIL})?(?:[->]([a-z]\w*))?(?:/([\w-]+))?(?::({_VALUES}))?", re.ASCII)


class TypedMove(NamedTuple):
    """A move as far as the player spelt it out. With no `target`, `place` may be either end."""

    place: str
    detail: str | None
    """What follows a shared cell, as in `set:`, to say which piece on it is meant."""
    target: str | None
    route: str | None
    spent: tuple[int, ...] | None

    def __str__(self) -> str:
        spent = "+".join(map(str, self.spent or ()))
        parts = zip(("", "", "-", "/", ":"), (self.place, self.detail, self.target, self.route, spent), strict=True)
        return "".join(mark + part for mark, part in parts if part)

    def pays(self, spent: tuple[int, ...]) -> bool:
        return self.spent in (None, spent, (sum(spent),))


def standard_spelling(engine: Engine, text: str) -> str:
    text = text.lower().replace("\u2212", "-")
    if text in (THROW, PASS) or text.startswith(SET):
        return text
    if found := _THROW.fullmatch(text):
        return _possible_throw(engine, _numbers(found[1]))
    if text.startswith(f"{THROW}:"):
        raise UnreadableAction(f"cannot read {quote(text)}; a throw is written like {engine.throws[-1].action}")
    return str(read_move(engine.track, text))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(sorted(map(int, text.split("+"))))


def _possible_throw(engine: Engine, values: tuple[int, ...]) -> str:
    action = throw_action(values)
    if action in engine.throw_by_action:
        return action
    raise IllegalAction(_why_impossible(engine, values), reason="impossible-throw")


def _why_impossible(engine: Engine, values: tuple[int, ...]) -> str:
    rule, shown = engine.spec.throw, quote("+".join(map(str, values)))
    if not rule.dice:
        return f"the lots cannot score {shown}; they score {listed(sorted(rule.totals), 'or')}"
    if len(values) != len(rule.dice):
        wanted = "the face of the one die" if len(rule.dice) == 1 else f"the faces of all {len(rule.dice)} dice"
        return f"give {wanted}, as in {engine.throws[-1].action}"
    faces = "; ".join(dict.fromkeys(listed(sorted(set(die)), "and") for die in rule.dice))
    return f"the dice cannot show {shown}; their faces are {faces}"


def read_move(track: Track, text: str) -> TypedMove:
    found = _MOVE.fullmatch(text.replace("->", ">"))
    if not found:
        raise UnreadableAction(f"cannot read {quote(text)}; type throw, or a move as FROM-TO")
    place, detail, target, route, spent = found.groups()
    for label in (place, target):
        if label and label not in track.cell_by_label and label not in ("in", "off"):
            if label == text and not any(map(str.isdigit, label)):
                raise UnreadableAction(f"cannot read {quote(text)}; type throw, or a move as FROM-TO")
            raise UnreadableAction(f"there is no cell {quote(label)} on this board")
    if detail and place not in track.cell_by_label:
        raise UnreadableAction(f"cannot read {quote(text)}; only a cell can be followed by a dot and a route")
    if route and route not in track.route_labels:
        raise UnreadableAction(f"there is no route {quote(route)}; {suggest(route, track.route_labels)}")
    return TypedMove(place, detail, target, route, _numbers(spent) if spent else None)


def matching(track: Track, seat: int, typed: TypedMove, moves: Sequence[Move], *, by_target: bool) -> list[Move]:
    """The moves that fit what was typed. `by_target` reads a lone place as where the move ends."""
    origin, target = (None, typed.place) if by_target else (typed.place, typed.target)
    return [
        move
        for move in moves
        if origin in (None, track.place(move.piece))
        and (not typed.detail or track.exact_place(seat, move.piece) == typed.place + typed.detail)
        and target in (None, track.place(move.target))
        and (typed.route in (None, track.route_labels[move.via]) or move.kind == "off")
        and typed.pays(move.spent)
    ]
