"""A solution as a notebook shows it."""

from collections.abc import Iterator

from chalker.analysis.solving.judge import Judge
from chalker.analysis.solving.table import Header
from chalker.core.notebook import as_text, table
from chalker.race.rules import RaceRules

_MOST_THROWS = 24


def heading(header: Header) -> str:
    facts = f"{header.states:,} positions. A win chance is out by about {header.error:.0e} at most."
    return f'<h1>{as_text(header.game)}, solved</h1><p class="note">{facts}</p>'


def opening(rules: RaceRules, judge: Judge, draws: bool) -> str:
    """Who wins from the start, and the best answer to each first throw."""
    start, seats = rules.start(), rules.spec.seats
    chances = judge.win_chances(start)
    shares = [*zip(seats, chances, strict=True), *([("Neither", max(0.0, 1 - sum(chances)))] if draws else [])]
    html = table(["Seat", "Wins under best play"], ([as_text(seat), f"{share:.2%}"] for seat, share in shares))
    if start.winners is None:
        rare = len(rules.engine.throws) > _MOST_THROWS
        html += f"<h2>The {_MOST_THROWS} likeliest first throws</h2>" if rare else "<h2>The first throw</h2>"
        html += table(["Throw", "Chance", "Best move", f"{seats[start.turn]} then wins"], _first_throws(rules, judge))
    return html


def _first_throws(rules: RaceRules, judge: Judge) -> Iterator[list[str]]:
    start = rules.start()
    likeliest = sorted(rules.engine.throws, key=lambda throw: -throw.chance)[:_MOST_THROWS]
    for throw in sorted(likeliest, key=lambda throw: throw.values):
        after = rules.engine.throw(start, throw)
        best = judge.rank(after)[0].action if after.moves else "throw again" if after.turn == start.turn else "none"
        wins = judge.win_chances(after)[start.turn]
        yield ["+".join(map(str, throw.values)), f"{throw.chance:.1%}", as_text(best), f"{wins:.2%}"]
