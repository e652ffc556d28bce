"""What follows from a change: winners move on, byes pass through, the withdrawn give walkovers, groups qualify.

These functions change the state that they are given, which is the copy that an action is making.
"""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush

from chalker.club.competition.draw import Source
from chalker.club.competition.plan import Plan
from chalker.club.competition.slots import Slots, replaced
from chalker.club.competition.standings import qualifiers_of
from chalker.club.competition.state import NOBODY, UNKNOWN, Board, Fixture, Outcome, Standing, State
from chalker.core.errors import IllegalAction


def opening_state(plan: Plan) -> State:
    draw = plan.draw
    state = State(
        entrants=(*plan.entrants, *[None] * (draw.seeds - len(plan.entrants))),
        standings=Slots.of([Standing()] * draw.seeds),
        fixtures=Slots.of(()),
        ready=Slots.of(()),
        boards=(Board(),) * plan.settings.boards,
        dates=plan.dates,
    )
    fixtures: list[Fixture] = []
    ready = [0] * len(draw.of_round)
    for index, tie in enumerate(draw.ties):
        fixtures.append(fixture := Fixture(_sides(state, fixtures, tie.sources)))
        ready[tie.round] |= fixture.is_ready << draw.place_in_round[index]
        state.total += not fixture.is_bye
        state.left_in_groups += tie.stage == "group"
    state.fixtures, state.ready = Slots.of(fixtures), Slots.of(ready)
    return state


def walkover(plan: Plan, winner: int, at: float | None = None) -> Outcome:
    won, lost = plan.settings.walkover_score
    return Outcome((lost, won) if winner else (won, lost), winner, "walkover", at)


def put(plan: Plan, state: State, index: int, fixture: Fixture) -> None:
    """Replace a fixture, and keep in step all that the state counts or indexes by it."""
    old, tie = state.fixtures[index], plan.draw.ties[index]
    if fixture.outcome and fixture.playing is not None:
        fixture = fixture._replace(playing=None, card=tuple(match._replace(playing=None) for match in fixture.card))
    state.fixtures = state.fixtures.with_item(index, fixture)
    newly_done = (fixture.outcome is not None) - (old.outcome is not None)
    state.done += newly_done
    state.total += old.is_bye - fixture.is_bye
    state.left_in_groups -= newly_done if tie.stage == "group" else 0
    if fixture.is_ready != old.is_ready:
        flipped = state.ready[tie.round] ^ 1 << plan.draw.place_in_round[index]
        state.ready = state.ready.with_item(tie.round, flipped)
    if (old.playing is None) != (fixture.playing is None):
        for seed in old.sides:
            state.restate(seed, playing=None if fixture.playing is None else index)
    if newly_done > 0 and fixture.outcome and fixture.outcome.was_played:
        for seed in fixture.sides:
            state.restate(seed, last_played=state.step)
    if fixture.outcome != old.outcome:
        _note_absence(state, old, fixture)
    if newly_done > 0 or fixture.sides != old.sides:
        _leave_board(state, index, fixture)


def _note_absence(state: State, old: Fixture, fixture: Fixture) -> None:
    outcome = fixture.outcome
    for side, seed in enumerate((fixture if outcome else old).sides):
        absent = outcome is not None and outcome.how == "walkover" and outcome.winner != side
        if state.standings[seed].absent != absent:
            state.restate(seed, absent=absent)


def _leave_board(state: State, index: int, fixture: Fixture) -> None:
    for number, board in enumerate(state.boards):
        if board.fixture == index:
            loser, outcome = board.last_loser, fixture.outcome
            if outcome and outcome.was_played:
                loser = None if outcome.winner is None else fixture.sides[1 - outcome.winner]
            state.boards = replaced(state.boards, number, Board(last_loser=loser))


def settle(plan: Plan, state: State, changed: Sequence[int]) -> None:
    """Bring these fixtures up to date, and all that depend on them. Refuses to disturb one that has begun."""
    _follow(plan, state, changed)
    if plan.settings.format == "groups" and any(plan.draw.ties[index].stage == "group" for index in changed):
        qualify(plan, state)


def qualify(plan: Plan, state: State) -> None:
    """Fill the knockout from the groups as they stand, or empty it if they are no longer done."""
    qualifiers = () if state.left_in_groups else qualifiers_of(plan, state)
    if qualifiers != state.qualifiers:
        state.qualifiers = qualifiers
        if not qualifiers:
            state.left_early = frozenset(seed for seed, standing in enumerate(state.standings) if standing.withdrawn)
        _follow(plan, state, plan.draw.of_qualifiers)


def _follow(plan: Plan, state: State, changed: Iterable[int]) -> None:
    # In the draw's order, so that each fixture is looked at only when its sources are final.
    asked = set(changed)
    queue = list(asked)
    heapify(queue)
    while queue:
        index = heappop(queue)
        if _bring_up_to_date(plan, state, index) or index in asked:
            for later in plan.draw.feeds.get(index, ()):
                heappush(queue, later)


def _bring_up_to_date(plan: Plan, state: State, index: int) -> bool:
    old = fixture = state.fixtures[index]
    sides = _sides(state, state.fixtures, plan.draw.ties[index].sources)
    if sides != old.sides:
        if old.has_begun:
            why = "has been played" if old.outcome else "has started"
            raise IllegalAction(f"that would change {state.names(old)}, which {why}", reason="later-fixture")
        put(plan, state, index, fixture := Fixture(sides, date=old.date))
    if min(sides) >= 0 and fixture.outcome is None:
        home_left, away_left = (state.standings[seed].withdrawn for seed in sides)
        if home_left or away_left:
            put(plan, state, index, fixture := fixture._replace(outcome=walkover(plan, int(not away_left))))
    return fixture is not old


def _sides(state: State, fixtures: Slots[Fixture] | list[Fixture], sources: tuple[Source, Source]) -> tuple[int, int]:
    home, away = sources
    if home.kind == "replay":
        final = fixtures[home.at]
        return final.sides if final.outcome and final.outcome.winner == 1 else (NOBODY, NOBODY)
    return _side(state, fixtures, home), _side(state, fixtures, away)


def _side(state: State, fixtures: Slots[Fixture] | list[Fixture], source: Source) -> int:
    kind, at = source
    if kind == "seed":
        return at if state.entrants[at] else NOBODY
    if kind == "qualifier":
        return state.qualifiers[at] if state.qualifiers else UNKNOWN
    if kind == "nobody":
        return NOBODY
    earlier = fixtures[at]
    if earlier.is_bye:
        return max(earlier.sides) if kind == "winner" else NOBODY
    if earlier.outcome is None:
        return UNKNOWN
    return earlier.sides[(earlier.outcome.winner == 1) == (kind == "winner")]
