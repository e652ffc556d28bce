"""One person's figures in one kind of game, over all of their matches and match by match."""

from collections.abc import Callable, Sequence
from typing import cast

from chalker.catalogue.games import FAMILIES, family
from chalker.club.appearances import Appearance, Played
from chalker.club.pages import FormSection, MatchRow, Progress
from chalker.club.record import parse_all
from chalker.core.rules import Json
from chalker.core.stats import Stat, StatGroup

OTHER_GAMES = StatGroup("other", "Other games")
TREND_SPAN = 5
"""The trend compares the mean of this many latest results with the mean of as many before them."""

_MATCHES, _SESSIONS, _WON = Stat("matches", "Matches"), Stat("matches", "Played"), Stat("won", "Won")


def describe_section(
    group: StatGroup, own: Sequence[Appearance], name_of: Callable[[Played, int], str], latest: int | None
) -> FormSection:
    """`latest` cuts the history short, and nothing else."""
    practice = own[0].match.practice
    counts = parse_all(appearance.player.all_counts for appearance in own)
    outcomes = [appearance.outcome for appearance in own]
    tallies = {_SESSIONS if practice else _MATCHES: len(own)}
    if not practice or "won" in outcomes or "lost" in outcomes:
        tallies[_WON] = outcomes.count("won")
    figures: dict[Stat, float | None] = {**{stat: stat.of(counts) for stat in group.stats}, **tallies}
    charted = [stat for stat in group.stats if stat.charted]
    first = 0 if latest is None else max(len(own) - latest, 0)
    history: list[MatchRow] = [
        {
            "id": match.record.id,
            "at": match.record.at,
            "game": match.record.game,
            "title": match.record.title,
            "opponents": [name_of(match, seat) for seat in match.rivals_of(player)],
            "result": outcome,
            "figures": {stat.key: stat.of_one(own_counts) for stat in charted},
        }
        for (match, player), outcome, own_counts in zip(own[first:], outcomes[first:], counts[first:], strict=True)
    ]
    section: FormSection = {
        "key": group.key,
        "family": own[0].match.record.family,
        "title": f"{group.title} practice" if practice and not group.practice else group.title,
        "practice": practice,
        "figures": {stat.key: value for stat, value in figures.items()},
        "shown": {stat.key: stat.show(value) for stat, value in figures.items()},
        "labels": {stat.key: stat.label for stat in figures},
        "charted": [stat.key for stat in charted],
        "progress": _progress(charted[0], own, counts) if charted else None,
        "history": history,
        "bars": None,
        "board": None,
        "note": None,
    }
    return cast(FormSection, section | family_notes(group, own, counts))


def family_notes(group: StatGroup, own: Sequence[Appearance], counts: Sequence[Json]) -> Json:
    name = own[0].match.record.family
    if group is OTHER_GAMES or name not in FAMILIES:
        return {}
    return family(name).describe_form(group.key, [*filter(None, counts)])


def _progress(stat: Stat, own: Sequence[Appearance], counts: Sequence[Json]) -> Progress | None:
    """Only finished games: half a routine is no personal best."""
    finished = (each for appearance, each in zip(own, counts, strict=True) if appearance.match.record.result.finished)
    values = [value for each in finished if each and (value := stat.of_one(each)) is not None]
    if not values:
        return None
    span = min(TREND_SPAN, len(values) // 2)
    change = round((sum(values[-span:]) - sum(values[-2 * span : -span])) / span, 2) if span else None
    best = max(values) if stat.more_is_better else min(values)
    improved = ((change or 0) > 0) == stat.more_is_better
    return {
        "key": stat.key,
        "label": stat.label,
        "best": best,
        "latest": values[-1],
        "shown": {"best": stat.show(best), "latest": stat.show(values[-1])},
        "span": span,
        "change": change,
        "trend": None if change is None else "level" if not change else "better" if improved else "worse",
    }
