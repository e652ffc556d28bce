"""Which fixture a secretary means: by its id, by both names, or by one."""

import re
from typing import NamedTuple

from chalker import IllegalAction
from chalker.club.competition.view_types import CompetitionView, FixtureView
from chalker.core.players import name_key
from chalker.core.text import printable, quote, suggest

_SCORE = "([0-9]{1,7}) ?[-:\u2013] ?([0-9]{1,7})"


class Meant(NamedTuple):
    fixture: FixtureView
    part: int | None = None
    reversed: bool = False
    """The names were typed in the other order than the fixture's."""


def find_fixture(view: CompetitionView, typed: str) -> Meant:
    """`K1-2`, `Ann v Bo` or `Ann`. `R1-2/3` is the third match on a card."""
    for text, part in _readings(view, typed.strip()):
        if found := next((each for each in view["fixtures"] if each["id"] == text.upper()), None):
            return Meant(found, part)
        if name := _entrant(view, text):
            return Meant(_next_of(view, name), part)
        for split in re.finditer(r" vs?\.? ", text, re.IGNORECASE):
            if (home := _entrant(view, text[: split.start()])) and (away := _entrant(view, text[split.end() :])):
                return _between(view, home, away)._replace(part=part)
    known = [each["name"] for each in view["entrants"]] + [each["id"] for each in view["fixtures"]]
    raise IllegalAction(f"{quote(typed)} is no fixture or entrant; {suggest(typed, known)}", reason="unknown-fixture")


def find_result(view: CompetitionView, typed: str) -> tuple[Meant, tuple[int, int]]:
    """`Ann 2-1 Bo`, or a fixture and then its score. The score comes back in the order of the fixture's sides."""
    if found := re.fullmatch(rf"(.+) {_SCORE}", typed):
        meant = find_fixture(view, found[1])
        if name := next(filter(None, (_entrant(view, text) for text, _ in _readings(view, found[1]))), None):
            meant = meant._replace(reversed=meant.fixture["sides"][0] != name)
    elif found := re.fullmatch(rf"(.+?) {_SCORE} (.+)", typed):
        meant = _between(view, require_entrant(view, found[1]), require_entrant(view, found[4]))
    else:
        raise IllegalAction(f"a result is typed as `Ann 2-1 Bo` or `K1-2 2-1`, not {quote(typed)}", reason="bad-score")
    first, second = int(found[2]), int(found[3])
    return meant, (second, first) if meant.reversed else (first, second)


def require_entrant(view: CompetitionView, typed: str) -> str:
    if name := _entrant(view, typed):
        return name
    hint = suggest(typed, (each["name"] for each in view["entrants"]))
    raise IllegalAction(f"no entrant is called {quote(typed)}; {hint}", reason="unknown-entrant")


def _readings(view: CompetitionView, typed: str) -> list[tuple[str, int | None]]:
    found = re.fullmatch(r"(.+)/([0-9]{1,3})", typed) if view["card"] else None
    return [(typed, None), (found[1].strip(), int(found[2]))] if found else [(typed, None)]


def _entrant(view: CompetitionView, typed: str) -> str | None:
    return next((each["name"] for each in view["entrants"] if name_key(each["name"]) == name_key(typed)), None)


def _next_of(view: CompetitionView, name: str) -> FixtureView:
    """The fixture that they are playing, are called to, or have as their only one to play."""
    own = [each for each in view["fixtures"] if name in each["sides"] and each["state"] in ("ready", "playing")]
    own = [each for each in own if each["state"] == "playing" or each["board"]] or own
    if not own:
        raise IllegalAction(f"{printable(name)} has no fixture ready; give a fixture's id", reason="fixture-waiting")
    return _only(own)


def _between(view: CompetitionView, home: str, away: str) -> Meant:
    """A fixture that is to be played comes before one that is done, unless in a league the order says otherwise."""
    both = [each for each in view["fixtures"] if set(each["sides"]) == {home, away}]
    if not both:
        raise IllegalAction(printable(f"{home} and {away} have no fixture together"), reason="wrong-players")
    live = [each for each in both if each["state"] != "done"]
    in_order = [each for each in live if each["sides"][0] == home]
    in_table = all(each["stage"] in ("league", "group") for each in live)
    found = _only([each for each in live if each["state"] == "playing"] or in_order[:1] or (both if in_table else live))
    return Meant(found, reversed=found["sides"][0] != home)


def _only(fixtures: list[FixtureView]) -> FixtureView:
    if len(fixtures) > 1:
        listed = ", ".join(f"{each['id']} ({' v '.join(map(str, each['sides']))})" for each in fixtures[:6])
        more = ", ..." if len(fixtures) > 6 else ""
        raise IllegalAction(printable(f"say which fixture, by its id: {listed}{more}"), reason="which-fixture")
    return fixtures[0]
