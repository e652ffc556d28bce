"""Making one change to a competition, and saying what came of it."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from chalker.cli.competition.display import describe, print_card, print_next, say
from chalker.cli.competition.files import changing, find_competition
from chalker.cli.terminal import print_json
from chalker.club.competition import Competition
from chalker.club.competition.competition import view_of
from chalker.club.competition.view_types import CompetitionView, FixtureView

_MOST_SHOWN = 20


@contextlib.contextmanager
def change(
    which: str | None, presets: Sequence[Path] | None, as_json: bool
) -> Iterator[tuple[Competition, CompetitionView]]:
    with changing(find_competition(which), presets) as competition:
        yield competition, (before := view_of(competition))
    if as_json:
        print_json(competition.view())
    else:
        report(before, view_of(competition))


def report(before: CompetitionView, after: CompetitionView) -> None:
    """The competition's name comes first, in case it was not the one that was meant."""
    say(f"{after['name']}: {after['done']} of {len(after['fixtures'])} fixtures done", "bold")
    old = {each["id"]: each for each in before["fixtures"]}
    changed = [each for each in after["fixtures"] if _news(each) != _news(old.get(each["id"]))]
    for each in changed[:_MOST_SHOWN]:
        was = old.get(each["id"])
        if was and was["sides"] == each["sides"] and was["card"] != each["card"]:
            print_card(after, each)
        elif was and (score := was["score"]) and score != each["score"]:
            say(f"{describe(each)}, which was {score[0]}-{score[1]}")
        else:
            say(describe(each))
    if len(changed) > _MOST_SHOWN:
        say(f"and {len(changed) - _MOST_SHOWN:,} more fixtures", "dim")
    points = {row["name"]: row["adjustment"] for table in before["tables"] for row in table["rows"]}
    for row in (row for table in after["tables"] for row in table["rows"]):
        if row["adjustment"] != points.get(row["name"], row["adjustment"]):
            say(f"{row['name']} now has {row['points']} points, with {row['adjustment']:+} adjusted")
    print_next(after)


def _news(fixture: FixtureView | None) -> object:
    return fixture and (fixture["sides"], fixture["state"], fixture["score"], fixture["date"], fixture["card"])
