"""A competition's tables, who advances from them, and the final places."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from chalker.club.competition.draw import TABLE_STAGES, Tie
from chalker.club.competition.plan import Plan
from chalker.club.competition.state import Fixture, State
from chalker.club.competition.tables import Meeting, Row, rank_table
from chalker.core.stats import Counts


class Table(NamedTuple):
    rows: list[Row]
    figures: dict[int, dict[str, float | None]]
    """By entrant, each statistic among the tie-breaks."""
    finished: bool


def tables_of(plan: Plan, state: State) -> list[Table]:
    groups = plan.draw.groups
    fixtures: list[list[Fixture]] = [[] for _ in groups]
    for tie, fixture in zip(plan.draw.ties, state.fixtures, strict=True):
        if tie.stage in TABLE_STAGES and not fixture.is_bye:
            fixtures[tie.group or 0].append(fixture)
    return [_table(plan, state, members, own) for members, own in zip(groups, fixtures, strict=True)]


def _table(plan: Plan, state: State, members: list[int], fixtures: list[Fixture]) -> Table:
    members = [seed for seed in members if state.entrants[seed]]
    preference = {seed: at for at, seed in enumerate(state.chosen)}
    members.sort(key=lambda seed: preference.get(seed, len(preference)))
    meetings = [Meeting(each.sides, each.outcome.score, each.outcome.winner) for each in fixtures if each.outcome]
    counts = _counts(fixtures) if plan.stats else {}
    figures = {
        seed: {key: stat.of(counts[seed]) if counts.get(seed) else None for key, stat in plan.stats.items()}
        for seed in members
    }

    def merit(key: str, seed: int) -> float:
        figure = figures[seed][key]
        return float("-inf") if figure is None else figure if plan.stats[key].more_is_better else -figure

    adjustments = {seed: state.standings[seed].adjustment for seed in members}
    rows = rank_table(members, meetings, plan.settings.scoring, adjustments, merit)
    return Table(rows, figures, len(meetings) == len(fixtures))


def _counts(fixtures: list[Fixture]) -> dict[int, list[Counts]]:
    counts: dict[int, list[Counts]] = defaultdict(list)
    for fixture in fixtures:
        for outcome in (fixture.outcome, *(match.outcome for match in fixture.card)):
            for seed, own in zip(fixture.sides, outcome.counts if outcome else ((), ()), strict=True):
                counts[seed] += own
    return counts


def order_of_advance(state: State, table: Table) -> list[Row]:
    return sorted(table.rows, key=lambda row: row.entrant in state.left_early)


def qualifiers_of(plan: Plan, state: State) -> tuple[int, ...]:
    orders = [order_of_advance(state, table) for table in tables_of(plan, state)]
    return tuple(orders[group][rank].entrant for group, rank in plan.draw.qualifiers)


def level_at_the_cut(plan: Plan, state: State, table: Table) -> list[int]:
    """The entrants of a finished group who are level, where some of them advance and some do not."""
    order, advance = order_of_advance(state, table), plan.settings.advance
    if plan.settings.format != "groups" or not table.finished or len(order) <= advance:
        return []
    standing = [(row.place, row.entrant in state.left_early) for row in order]
    if standing[advance - 1] != standing[advance]:
        return []
    return [row.entrant for row, own in zip(order, standing, strict=True) if own == standing[advance]]


def places_of(plan: Plan, state: State, tables: list[Table]) -> dict[int, int]:
    """Each final place that is known, by entrant."""
    if plan.settings.format == "league":
        return {row.entrant: row.place for row in tables[0].rows} if state.over else {}
    if state.left_in_groups:
        return {}
    bracket = [
        (tie, fixture)
        for tie, fixture in zip(plan.draw.ties, state.fixtures, strict=True)
        if tie.stage not in TABLE_STAGES and not fixture.is_bye
    ]
    main = [each for each in bracket if each[0].stage != "plate"]
    places = dict(_double_places(main) if plan.settings.format == "double" else _knockout_places(main))
    if plan.settings.format == "groups":
        through = plan.settings.groups * plan.settings.advance
        if plate := [each for each in bracket if each[0].stage == "plate"]:
            places |= {seed: through + place for seed, place in _knockout_places(plate)}
        else:
            places |= dict.fromkeys(set(range(plan.draw.seeds)) - set(islice(state.qualifiers, through)), through + 1)
    return places


def _knockout_places(bracket: list[tuple[Tie, Fixture]]) -> Iterator[tuple[int, int]]:
    third = [fixture for tie, fixture in bracket if tie.stage == "third"]
    rounds = [(tie, fixture) for tie, fixture in bracket if tie.stage != "third"]
    yield from ((seed, place) for seed, place in _places_of_losers(rounds, 1) if not (third and place == 3))
    yield from _winner(rounds[-1][1], 1)
    for fixture in third:
        yield from _winner(fixture, 3)
        yield from _loser(fixture, 4)


def _double_places(bracket: list[tuple[Tie, Fixture]]) -> Iterator[tuple[int, int]]:
    yield from _places_of_losers([(tie, fixture) for tie, fixture in bracket if tie.stage == "losers"], 2)
    yield from _winner(last := bracket[-1][1], 1)
    yield from _loser(last, 2)


def _places_of_losers(rounds: list[tuple[Tie, Fixture]], survivors: int) -> Iterator[tuple[int, int]]:
    """Each fixture puts one entrant out, so a loser is behind one for each later fixture, and the survivors."""
    sizes = Counter(tie.round for tie, _ in rounds)
    places = {number: survivors + 1 + sum(size for later, size in sizes.items() if later > number) for number in sizes}
    for tie, fixture in rounds:
        yield from _loser(fixture, places[tie.round])


def _winner(fixture: Fixture, place: int) -> Iterator[tuple[int, int]]:
    if fixture.outcome:
        yield fixture.sides[fixture.outcome.winner == 1], place


def _loser(fixture: Fixture, place: int) -> Iterator[tuple[int, int]]:
    if fixture.outcome:
        yield fixture.sides[fixture.outcome.winner == 0], place
