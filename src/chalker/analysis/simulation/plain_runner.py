"""Plays a job on the plain engine, for a user's own policy."""

from random import Random
from threading import Event
from typing import Any

from chalker.analysis.simulation.course import Course, begin_turn, new_courses, note_choice, stories_of
from chalker.analysis.simulation.job import Job, Policy, Tally, name_of
from chalker.analysis.solving.solution import Solution
from chalker.core.errors import ChalkerError, IllegalAction
from chalker.core.text import printable, quote
from chalker.core.timeline import MAX_ACTIONS, Timeline
from chalker.match import Match, timeline_of
from chalker.race.referee.engine import Engine
from chalker.race.state import NOWHERE, State


class PlainRunner:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._stopped = Event()
        self._adviser: Any = None
        if any(isinstance(policy, str) and policy != "random" for policy in job.policies):
            from chalker.analysis.simulation.adviser import Adviser

            self._adviser = Adviser(job)

    def play(self, first_game: int, games: int) -> Tally:
        tally, match = Tally(), Match.loads(self._job.save)
        for game in range(first_game, first_game + games):
            if not self._stopped.is_set():
                self._play_one(match, game, tally)
        return tally

    def stop(self) -> None:
        self._stopped.set()

    def _play_one(self, match: Match, game: int, tally: Tally) -> None:
        spec, rng, courses = self._job.spec, Random(f"{self._job.seed}:{game}"), new_courses(game, 1)
        timeline: Timeline[State] = timeline_of(match)
        timeline.seek(0)
        # The dice have a stream of their own, so a policy that tries throws ahead cannot see the real ones.
        dice, timeline.seed = Random(rng.getrandbits(64)), rng.getrandbits(64)
        engine = timeline.rules.engine  # type: ignore[attr-defined]
        throws = 0
        while (state := timeline.state).winners is None and timeline.cursor < MAX_ACTIONS:
            if not state.moves and (throws == self._job.max_throws or self._stopped.is_set()):
                break
            for course in courses:
                watch(engine, state, course)
            if state.moves:
                self._move(match, self._job.policies[state.turn], rng)
                _count_move(timeline.state, tally)
            else:
                throws += 1
                try:
                    match.play(engine.random_throw(dice.random()).action, None)
                except IllegalAction:  # The banked hand is past its limit.
                    break
        tally.lengths[throws] += 1
        tally.wins.update(state.winners or ())
        winner = next((side for side, seats in enumerate(spec.sides) if seats[0] in (state.winners or ())), -1)
        tally.stories.update(stories_of(courses, [winner]))
        tally.draws += state.winners == ()
        tally.capped += state.winners is None

    def _move(self, match: Match, policy: Policy, rng: Random) -> None:
        timeline = timeline_of(match)
        state, cursor = timeline.state, timeline.cursor
        if isinstance(policy, str):
            at_random = policy == "random"
            match.play(rng.choice(match.legal_actions()) if at_random else self._adviser.choose(state, rng), None)
            return
        if isinstance(policy, Solution):
            match.play(policy.rank(match)[0].action, None)
            return
        name = f"the policy {quote(name_of(policy))}"
        try:
            action = policy(match, rng)
        except (Exception, SystemExit) as problem:
            raise ChalkerError(f"{name} failed: {describe_failure(problem)}", code="bad-policy") from problem
        if timeline.cursor != cursor or timeline.state is not state:
            raise ChalkerError(f"{name} must return its action, and undo any that it tries", code="bad-policy")
        legal = match.legal_actions()
        if not isinstance(action, str) or action not in legal:
            listed = ", ".join(legal[:10]) + (", ..." if len(legal) > 10 else "")
            raise ChalkerError(f"{name} returned {quote(action)}, not a legal action: {listed}", code="bad-policy")
        match.play(action, None)


def watch(engine: Engine, state: State, course: Course) -> None:
    spec = engine.spec
    if state.ended_turn or course.turns == 0:
        for side, seats in enumerate(spec.sides):
            pieces = (piece for seat in seats for piece in state.pieces[seat])
            course.left[side] = sum(len(spec.routes[piece.route].cells) - piece.step for piece in pieces)
        begin_turn(course, state.turn, len(spec.sides))
    if engine.has_choice(state):
        note_choice(course)


def _count_move(state: State, tally: Tally) -> None:
    if state.moved and (cell := state.moved.move.cell) != NOWHERE:
        tally.landings[cell] += 1
        if state.moved.victim:
            tally.hits[cell] += 1
            tally.captures[state.moved.seat] += 1


def describe_failure(problem: BaseException) -> str:
    """An error in a user's code, with its place: the first frame below our own call."""
    called = problem.__traceback__ and problem.__traceback__.tb_next
    place = f" ({called.tb_frame.f_code.co_filename}, line {called.tb_lineno})" if called else ""
    return printable(f"{type(problem).__name__}: {str(problem)[:300]}{place}")
