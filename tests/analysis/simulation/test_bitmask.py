"""The bitmask path against the plain engine."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from chalker import Match
from chalker.analysis.compiled.bitmask import compile_masks, duel_of, fits_masks
from chalker.analysis.compiled.chance import STRIDE, key_of, left_over, scramble, stream_of, weighted
from chalker.analysis.simulation.course import new_courses, stories_of
from chalker.analysis.simulation.job import Job, Tally
from chalker.analysis.simulation.native_runner import NativeRunner
from chalker.analysis.simulation.plain_runner import watch
from chalker.match import timeline_of
from chalker.race.referee.engine import engine_for
from chalker.race.rulebook import BUILT_IN
from chalker.race.spec import RaceSpec, Route
from chalker.race.state import NOWHERE
from tests.analysis.simulation.probes import duels_after, specs

PLAIN = RaceSpec(cells=(), seats=(), routes=(), seat_routes=())
NOT_IN_MASKS = (
    *("shortcuts", "send_back", "when_blocked", "enter_at", "capture_to_finish", "blocked_rethrow", "may_decline"),
    *("stack", "blockade", "block_size", "pairs_safe", "contact"),
)


def fits(spec):
    engine = engine_for(spec)
    return fits_masks(engine, engine.start())


def simplified(spec):
    throw = replace(spec.throw, bank=False, split=False, forfeit_after=0)
    homes = tuple(homes[:1] for homes in spec.seat_routes[:2])
    start = tuple(
        tuple(set(cells).intersection(spec.routes[home].cells))
        for cells, (home,) in zip(spec.start, homes, strict=False)
    )
    plain = {key: getattr(PLAIN, key) for key in NOT_IN_MASKS}
    return replace(spec, seats=spec.seats[:2], seat_routes=homes, start=start, teams=(), throw=throw, **plain)


def longest_race():
    ur = specs()["Ur"]
    routes = (Route("there", tuple(range(61))), Route("back", tuple(range(61))[::-1]))
    throw = replace(ur.throw, scores=(0, 1, 7, 30, 200))
    cells = tuple(f"c{cell}" for cell in range(61))
    return replace(ur, cells=cells, routes=routes, throw=throw, safe=frozenset([30]), bear_off="over", pieces=12)


@pytest.fixture(scope="module")
def fitting():
    """Every rulebook that fits as it is, and more that are made to."""
    found = [
        spec
        for spec in (*specs().values(), *(simplified(specs()[seed]) for seed in range(300)), longest_race())
        if fits(spec)
    ]
    assert len(found) > 50
    assert longest_race() in found
    return found


@pytest.mark.slow
def test_the_path_is_chosen_by_what_the_rulebook_declares():
    assert [name for name in BUILT_IN if fits(specs()[name])] == ["Ur", "UrMasters", "UrBlitz"]
    ur = specs()["Ur"]
    assert fits(replace(ur, seats=("a", "b"), pieces=3, bear_off="over"))
    assert not fits(replace(ur, stack="share"))
    assert not fits(replace(ur, throw=replace(ur.throw, scores=(0, 2, 2, 3, 4))))  # It could be drawn.
    assert not fits(replace(ur, start=((ur.routes[0].cells[0],) * 2, ())))


@pytest.mark.slow
def test_every_throw_has_the_same_moves(fitting):
    rng = Random(0)
    for spec in fitting:
        engine = engine_for(spec)
        masks, state = compile_masks(engine), engine.start()
        for _ in range(150):
            if state.winners is not None:
                assert state.winners
                state = engine.start()
            for outcome, throw in enumerate(engine.throws):
                thrown = engine.throw(state, throw)
                afters = [engine.move(thrown, move) for move in thrown.moves]
                compiled = duels_after(masks, duel_of(engine, state), outcome)
                won = [duel for duel in compiled if not (duel.own and duel.other)]
                assert len(won) == sum(after.winners is not None for after in afters)
                assert won or sorted(compiled) == sorted(duel_of(engine, after) for after in afters)
            state = engine.throw(state, engine.random_throw(rng.random()))
            state = engine.move(state, rng.choice(state.moves)) if state.moves else state


def replay(job, games):
    """The games that the kernel should play from the same random numbers."""
    engine, tally = engine_for(job.spec), Tally()
    masks = compile_masks(engine)
    for game in range(games):
        stream, state, throws = stream_of(key_of(job.seed), game), job.start, 0
        courses = new_courses(game, 1)
        while state.winners is None and throws < job.max_throws:
            stream, throws = stream + STRIDE, throws + 1
            watch(engine, state, courses[0])
            bits = scramble(stream)
            state = engine.throw(state, engine.throws[weighted(bits, masks.throws, masks.threshold, masks.outcome)])
            if moves := sorted(state.moves, key=lambda move: move.piece.step):
                watch(engine, state, courses[0])
                move = moves[left_over(bits, masks.throws) * len(moves) >> 32]
                seat, state = state.turn, engine.move(state, move)
                hit = state.moved.victim is not None
                tally.add(Tally(captures=Counter({seat: hit})))
                if move.cell != NOWHERE:
                    tally.add(Tally(landings=Counter([move.cell]), hits=Counter({move.cell: hit})))
        tally.add(Tally(lengths=Counter([throws]), wins=Counter(state.winners), capped=state.winners is None))
        tally.add(Tally(stories=stories_of(courses, [*(state.winners or [-1])])))
    return tally


def test_whole_games_come_out_the_same(fitting):
    set_up = Match("Ur", position={"turn": 1, "pieces": [[["white", 5]], [["black", 2]]]}, pieces=1)
    starts = [(spec, engine_for(spec).start()) for spec in fitting]
    for spec, start in [*starts, (timeline_of(set_up).rules.spec, timeline_of(set_up).state)]:
        job = Job(spec, start, ("random", "random"), seed=5, games=3, max_throws=170, siblings=(spec,), save="")
        with np.errstate(over="ignore"):
            assert NativeRunner(job).play(0, 3) == replay(job, 3)
