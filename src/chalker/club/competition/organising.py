"""The organiser's actions: on entrants, tables, boards and dates."""

from chalker.club.competition.boards import board_of, on_boards, set_marker, take_board
from chalker.club.competition.entrants import check_distinct, read_entrant
from chalker.club.competition.plan import Plan
from chalker.club.competition.progress import put, qualify, settle
from chalker.club.competition.results import check_not_playing
from chalker.club.competition.settings import MAX_BOARDS, MAX_ENTRANTS, MAX_POINTS, read_date, read_label
from chalker.club.competition.slots import replaced
from chalker.club.competition.standings import level_at_the_cut, tables_of
from chalker.club.competition.state import NOBODY, Board, Fixture, Standing, State
from chalker.club.competition.step import Step
from chalker.core.errors import IllegalAction
from chalker.core.text import quote


def withdraw(step: Step) -> None:
    plan, state, seed = step.plan, step.state, step.entrant(step.fields.get("name"))
    if step.fields.get("strike"):
        return _strike(step, seed)
    if state.standings[seed].withdrawn:
        raise IllegalAction(f"{step.name(seed)} has withdrawn already", reason="withdrawn")
    state.restate(seed, withdrawn=True)
    if state.left_in_groups:
        state.left_early |= {seed}
    to_play = (index for index in plan.draw.could_hold(seed) if state.fixtures[index].outcome is None)
    return settle(plan, state, [index for index in to_play if seed in state.fixtures[index].sides])


def _strike(step: Step, seed: int) -> None:
    plan, state = step.plan, step.state
    if plan.settings.format != "league":
        raise IllegalAction("only a league can strike out an entrant's results; withdraw them instead")
    if sum(map(bool, state.entrants)) <= 2:
        raise IllegalAction("that would leave the league with one entrant", reason="entrant-count")
    for index in plan.draw.of_seed[seed]:
        home, away = (NOBODY if side == seed else side for side in state.fixtures[index].sides)
        put(plan, state, index, Fixture((home, away)))
    state.entrants = replaced(state.entrants, seed, None)
    state.standings = state.standings.with_item(seed, Standing())


def reinstate(step: Step) -> None:
    state, seed = step.state, step.entrant(step.fields.get("name"))
    if not state.standings[seed].withdrawn:
        raise IllegalAction(f"{step.name(seed)} has not withdrawn")
    state.restate(seed, withdrawn=False)
    if state.left_in_groups:
        state.left_early -= {seed}


def open_byes(plan: Plan, state: State) -> list[int]:
    """The seeds that a late entrant could take: byes whose holder's next fixture has not started."""
    empty = [seed for seed, entrant in enumerate(state.entrants) if entrant is None]
    if plan.settings.format == "league":
        return empty
    return [seed for seed in empty if not any(state.fixtures[index].has_begun for index in _after(plan, state, seed))]


def _after(plan: Plan, state: State, seed: int) -> list[int]:
    """The first fixtures that lie beyond this seed's bye, and those beyond any walkover among them."""
    reached = list(plan.draw.of_seed[seed])
    for index in reached:
        if state.fixtures[index].is_bye or state.fixtures[index].outcome:
            reached += [later for later in plan.draw.feeds.get(index, ()) if later not in reached]
    return reached


def bye_holder(plan: Plan, state: State, seed: int) -> int:
    return max(state.fixtures[plan.draw.of_seed[seed][0]].sides)


def enter(step: Step) -> None:
    plan, state = step.plan, step.state
    if plan.settings.format == "groups":
        raise IllegalAction("groups take no late entrant; make the draw again", reason="no-bye")
    entrant = read_entrant(step.fields.get("entrant"), "the late entrant")
    check_distinct([*filter(None, state.entrants), entrant])
    if (against := step.fields.get("against")) is None:
        seeds = open_byes(plan, state)
        why = "no bye is left whose next fixture has not started"
        if plan.settings.format == "league":
            why = "they can take only the rest in an odd field, or a struck entrant's place"
    else:
        holder, in_league = step.entrant(against), plan.settings.format == "league"
        empty = (seed for seed, each in enumerate(state.entrants) if each is None)
        seeds = [seed for seed in empty if in_league or bye_holder(plan, state, seed) == holder]
        why = f"{step.name(holder)} has no bye"
    if not seeds:
        raise IllegalAction(f"there is no place for a late entrant: {why}", reason="no-bye")
    state.entrants = replaced(state.entrants, seeds[0], entrant)
    settle(plan, state, plan.draw.of_seed[seeds[0]])


def change(step: Step) -> None:
    state, seed = step.state, step.entrant(step.fields.get("name"))
    entrant = read_entrant(step.fields.get("entrant"), "the entrant")
    if entrant.side != state.entrant(seed).side and state.standings[seed].playing is not None and not step.plan.card:
        raise IllegalAction(f"{step.name(seed)} is playing; change the name afterwards", reason="player-busy")
    state.entrants = replaced(state.entrants, seed, entrant)
    check_distinct(filter(None, state.entrants))


def adjust(step: Step) -> None:
    state, seed = step.state, step.entrant(step.fields.get("name"))
    if not step.plan.draw.groups:
        raise IllegalAction("a bracket has no table, so it has no points to adjust", reason="no-table")
    state.restate(seed, adjustment=state.standings[seed].adjustment + step.number("points", -MAX_POINTS, MAX_POINTS))
    if step.plan.settings.format == "groups":
        qualify(step.plan, state)


def choose(step: Step) -> None:
    plan, state, names = step.plan, step.state, step.fields.get("names")
    if not isinstance(names, list) or not 0 < len(names) <= MAX_ENTRANTS:
        raise IllegalAction(f"name those who are to advance, not {quote(names)}")
    chosen = list(dict.fromkeys(map(step.entrant, names)))
    level = [level_at_the_cut(plan, state, table) for table in tables_of(plan, state)]
    for seed in chosen:
        if not any(seed in group for group in level):
            raise IllegalAction(
                f"{step.name(seed)} is not level with anyone for a place that advances", reason="not-level"
            )
    rivals = {seed for group in level if set(group) & set(chosen) for seed in group}
    state.chosen = (*chosen, *(seed for seed in state.chosen if seed not in rivals))
    qualify(plan, state)


def call(step: Step) -> None:
    index, fixture = step.known_fixture()
    if not step.state.boards:
        raise IllegalAction("this competition has no boards", reason="no-board")
    if fixture.outcome:
        raise IllegalAction(f"{step.state.names(fixture)} is done", reason="fixture-not-ready")
    check_not_playing(step, index)
    take_board(step.plan, step.state, index, step.number("board", 1, len(step.state.boards)) - 1)


def mark(step: Step) -> None:
    state, (index, fixture) = step.state, step.known_fixture()
    if (number := board_of(state, index)) is None:
        raise IllegalAction(f"{state.names(fixture)} is on no board, so it has no marker", reason="no-board")
    name = read_label(step.fields.get("name"), "the marker's name")
    if (seed := step.find(name)) in on_boards(state):
        raise IllegalAction(f"{quote(name)} is playing or called, so cannot mark", reason="player-busy")
    # Somebody who has withdrawn is never asked to mark, but may offer to.
    set_marker(state, number, name if seed is None or state.standings[seed].withdrawn else seed)


def set_boards(step: Step) -> None:
    state, count = step.state, step.number("boards", 0, MAX_BOARDS)
    playing = [index for index in {each.playing for each in state.standings} if index is not None]
    if 0 < count < len(playing):
        raise IllegalAction(f"{len(playing)} fixtures are in play, so they need that many boards", reason="no-board")
    state.boards = (*state.boards, *[Board()] * count)[:count]
    for index in sorted(playing) if count else ():
        take_board(step.plan, state, index)


def schedule(step: Step) -> None:
    state, date = step.state, None if step.fields.get("date") is None else read_date(step.fields["date"])
    if "fixture" in step.fields:
        index = step.index()
        put(step.plan, state, index, state.fixtures[index]._replace(date=date))
    else:
        dates = {**state.dates, step.plan.find_round(step.fields.get("round")): date}
        state.dates = {id: each for id, each in dates.items() if each}
