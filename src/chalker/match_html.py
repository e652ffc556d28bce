"""A match as a notebook shows it: any family's scorecard, its statistics, and a race game's board."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from chalker.core.notebook import as_text, framed, table
from chalker.core.rules import Json
from chalker.core.scorecard import Fact, Scores, SideScore
from chalker.core.session import Session

_STYLE = """
.chalker img.board { display: block; max-width: 100%; max-height: 36rem; margin: 0.8rem 0; }
.chalker .sides tr:first-child td + td { font-size: 1.5rem; font-weight: 700; }
.chalker summary { display: list-item; color: #56616b; cursor: pointer; }
"""
_STATES = {"turn": "to play", "winner": "won", "out": "out"}
_MARKS = ("", "/", "X", "⊗")
_MOST_ACTIONS = 12


def match_html(session: Session[Any]) -> str:
    view = session.timeline.view()
    title = f"<h1>{as_text(view.get('title') or session.title)}</h1>"
    if "notice" in view:  # Its score may not fit the family's scorecard.
        return framed(title + _note(*session.rules.players) + _note(view["notice"]))
    return framed(title + "".join(_parts(session, view)), _STYLE)


def _parts(session: Session[Any], view: Json) -> Iterator[str]:
    rules = session.rules
    scores: Scores = import_module(f"chalker.{rules.family}.scorecard").scores(view, rules.details())
    yield _note(scores["length"], *(f"{fact['label']}: {fact['text']}" for fact in scores["situation"]))
    yield f'<div class="sides">{_sides(scores)}</div>'
    yield f"<p><b>{as_text(str(session.timeline.result()))}</b></p>" if view["over"] else _note(scores["latest"])
    if "picture" in scores:
        yield _board(session)
        actions = session.timeline.legal_actions()
        more = f" and {len(actions) - _MOST_ACTIONS} more" if len(actions) > _MOST_ACTIONS else ""
        yield _note(f"Actions: {', '.join(actions[:_MOST_ACTIONS])}{more}" if actions else "")
    if rules.stats.stats and session.timeline.cursor:
        counts = session.timeline.counts()
        rows = ([stat.label, *(stat.show(stat.of_one(each)) for each in counts)] for stat in rules.stats.stats)
        yield f"<details><summary>Statistics</summary>{_text_table(['', *rules.players], rows)}</details>"


def _sides(scores: Scores) -> str:
    """A column for each side, as on a chalkboard."""
    sides = scores["sides"]
    rows = [
        [scores["score_label"], *(side["score"] for side in sides)],
        ["", *(side["note"] for side in sides)],
        *(
            [target, *(_MARKS[side["marks"][number]] for side in sides)]
            for number, target in enumerate(scores.get("targets", ()))
        ),
        *_fact_rows([side["tallies"] + side["figures"] for side in sides]),
    ]
    return _text_table(["", *map(_heading, sides)], (row for row in rows if any(row)))


def _heading(side: SideScore) -> str:
    return f"{side['name']} ({_STATES[side['state']]})" if side["state"] else side["name"]


def _fact_rows(facts_by_side: Sequence[list[Fact]]) -> Iterator[list[str]]:
    by_label = [{fact["label"]: fact["text"] for fact in facts} for facts in facts_by_side]
    for label in dict.fromkeys(label for facts in by_label for label in facts):
        yield [label, *(facts.get(label, "") for facts in by_label)]


def _board(session: Session[Any]) -> str:
    from chalker.race.rules import RaceRules

    assert isinstance(session.rules, RaceRules)
    # As an image, it outlives a notebook viewer's cleaning of HTML.
    picture = b64encode(session.rules.svg(session.timeline.state).encode()).decode()
    return f'<img class="board" alt="The board" src="data:image/svg+xml;base64,{picture}">'


def _text_table(header: Sequence[str], rows: Iterator[list[str]]) -> str:
    return table(header, ([*map(as_text, row)] for row in rows))


def _note(*parts: str) -> str:
    text = " · ".join(filter(None, parts))
    return f'<p class="note">{as_text(text)}</p>' if text else ""
