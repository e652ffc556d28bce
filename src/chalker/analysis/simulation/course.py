"""How a game unfolds: its turns, its choices and who leads. Kernels and the plain runner both count with these."""

from collections import Counter
from typing import Annotated

import numpy as np

from chalker.analysis.compiled.structs import Table, allocate, layout
from chalker.analysis.native import routine
from chalker.analysis.simulation.job import Story
from chalker.race.rulebook.limits import SEATS

WATCHED_GAMES = 5_000
"""Only a run's first games are watched, because watching slows a game."""
_NO_SIDE = -1


class Course:
    turns: int
    choices: int
    """The turns that had a choice."""
    last_choice: int
    lead_changes: int
    seat: int
    leader: int
    early_leader: int
    """The leader, until a leader is half way home."""
    is_half_over: bool
    left: Annotated[Table, np.int32, SEATS]
    """The steps that each side has to go. The caller fills this in before a round's first `begin_turn`."""
    left_at_start: Annotated[Table, np.int32, SEATS]


def new_courses(first_game: int, games: int) -> Table:
    """One for each of these games that is watched."""
    courses = allocate(layout(Course, {}), max(0, min(games, WATCHED_GAMES - first_game)))
    courses["leader"] = courses["early_leader"] = _NO_SIDE
    return courses


@routine
def begins_round(course: Course, seat: int) -> bool:
    return course.turns == 0 or seat <= course.seat


@routine
def begin_turn(course: Course, seat: int, sides: int) -> None:
    # The lead is judged once a round, or the order of play alone would swap it with every turn.
    if course.turns == 0:
        for side in range(sides):
            course.left_at_start[side] = course.left[side]
    elif begins_round(course, seat):
        _judge_lead(course, sides)
    course.turns += 1
    course.seat = seat


@routine
def _judge_lead(course: Course, sides: int) -> None:
    best, is_level = 0, False
    for side in range(1, sides):
        if course.left[side] <= course.left[best]:
            best, is_level = side, course.left[side] == course.left[best]
    if not is_level:
        course.lead_changes += course.leader != _NO_SIDE and course.leader != best
        course.leader = best
    if course.leader != _NO_SIDE and not course.is_half_over:
        course.early_leader = course.leader
        course.is_half_over = 2 * course.left[course.leader] <= course.left_at_start[course.leader]


@routine
def note_choice(course: Course) -> None:
    course.choices += course.last_choice != course.turns
    course.last_choice = course.turns


def stories_of(courses: Table, winners: list[int]) -> Counter[Story]:
    """A winner is a side, or negative if nobody won."""
    fields = courses[["turns", "choices", "lead_changes", "leader", "early_leader"]].tolist()
    return Counter(
        Story(turns, choices, changes, None)
        if winner < 0
        else Story(turns, choices, changes + (leader not in (winner, _NO_SIDE)), early not in (winner, _NO_SIDE))
        for (turns, choices, changes, leader, early), winner in zip(fields, winners, strict=False)
    )
