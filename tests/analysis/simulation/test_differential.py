"""The compiled rules against the plain ones, move set by move set."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from typing import get_type_hints

import numpy as np
import pytest

from chalker.analysis.compiled.draws import TRAIL_LENGTH, new_scratch
from chalker.analysis.compiled.position import MOVE, NOBODY, OVER, load_state, new_positions, read_hand, read_pieces
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.tables import compile_rules, table_sizes
from chalker.race.referee.engine import STALL, engine_for
from chalker.race.rulebook import BUILT_IN
from tests.analysis.simulation.probes import GENERATED, list_marked_moves, make_throw, specs, try_every_move
from tests.marks import mostly_slow

MOST_MOVES = 4000
SWITCHES = [name for name, hint in get_type_hints(Rules).items() if hint is bool]


def plain_facts(state):
    if state.winners is not None:
        return state.pieces, state.captured, state.winners
    return (
        state.pieces,
        state.captured,
        state.turn,
        state.hand,
        bool(state.moves),
        state.owed,
        state.streak,
        state.quiet,
        state.tries,
        state.skips,
    )


def compiled_facts(rules, position):
    pieces, captured = read_pieces(rules, position), tuple(map(bool, position.captured[: rules.seats]))
    if position.phase == OVER:
        return pieces, captured, () if position.winner == NOBODY else tuple(sorted(rules.spec.sides[position.winner]))
    hand = read_hand(position)
    skips = tuple(position.skips[: rules.seats]) if rules.skipping else ()
    counts = position.streak, position.quiet, position.tries, skips
    return pieces, captured, position.turn, hand, position.phase == MOVE, position.owed, *counts


@cache
def largest():
    """Rulebooks that between them need the most room in each table, so that all share one compilation."""
    sizes = {spec: table_sizes(spec) for spec in specs().values()}
    return tuple({max(sizes, key=lambda spec: sizes[spec][name]): None for name in sizes[specs()["Ur"]]})


class Lockstep:
    """One game on both engines. The compiled position is never reloaded, so its bookkeeping is tested too."""

    def __init__(self, spec, rng):
        self.engine, self.rng = engine_for(spec), rng
        self.rules = compile_rules(spec, siblings=largest())
        self.scratch = new_scratch(self.rules)
        self.current = new_positions(self.rules, 1)
        self.trail, self.results = new_positions(self.rules, TRAIL_LENGTH), new_positions(self.rules, MOST_MOVES)
        self.moves = np.zeros((MOST_MOVES, 4), np.int64)

    def play(self, state, actions):
        load_state(self.rules, self.current[0], state)
        for _ in range(actions):
            if state.winners is not None:
                break
            state = self.compare_moves(state) if state.moves else self.compare_throw(state)
        return state

    def compare_throw(self, state):
        throw = self.engine.random_throw(self.rng.random())
        make_throw(self.rules, self.current[0], self.scratch, self.trail, self.engine.throws.index(throw))
        after = self.engine.throw(state, throw)
        assert compiled_facts(self.rules, self.current[0]) == plain_facts(after), (state, throw)
        if self.rules.has_marks and after.moves and after.moves[0].kind != "back":
            places, marked = self.rules.places, list_marked_moves(self.rules, self.current[0])
            moves = sorted((places[origin].piece, places[target].piece) for origin, target in marked)
            assert moves == sorted((move.piece, move.target) for move in after.moves), (state, throw)
        return after

    def compare_moves(self, state):
        rules = self.rules
        count = try_every_move(rules, self.current[0], self.scratch, self.results, self.moves)
        compiled = [
            (rules.places[origin].piece, rules.places[target].piece, amount, hit, compiled_facts(rules, result))
            for (origin, target, amount, hit), result in zip(self.moves[:count].tolist(), self.results, strict=False)
        ]
        afters = [self.engine.move(state, move) for move in state.moves]
        plain = [
            (move.piece, move.target, sum(move.spent), after.moved.victim is not None, plain_facts(after))
            for move, after in zip(state.moves, afters, strict=True)
        ]
        if rules.may_decline:
            afters.append(self.engine.decline(state))
            compiled.append(compiled_facts(rules, self.results[count]))
            plain.append(plain_facts(afters[-1]))
        assert Counter(compiled) == Counter(plain), state
        chosen = self.rng.randrange(len(plain))
        self.current[0] = self.results[compiled.index(plain[chosen])]
        return afters[chosen]


@pytest.mark.parametrize("name", mostly_slow(BUILT_IN, slice(None, None, 4)))
def test_a_built_in_game_has_the_same_moves_and_results(name):
    both = Lockstep(specs()[name], Random(name))
    for _ in range(2):
        assert both.play(both.engine.start(), 20_000).winners is not None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seeds", "fewest"), [(GENERATED[::5], 1), pytest.param(GENERATED, 10, marks=pytest.mark.slow)], ids=["some", "all"]
)
def test_generated_rulebooks_have_the_same_moves_and_results(seeds, fewest):
    endings, switches = Counter(), Counter()
    for seed in seeds:
        both = Lockstep(specs()[seed], Random(seed))
        switches.update(name for name in SWITCHES if getattr(both.rules, name))
        for _ in range(2):
            last = both.play(both.engine.start(), 100)
            endings["cut short" if last.winners is None else "win" if last.winners else "draw"] += 1
            if last.winners is None:
                about_to_stall = replace(both.engine.decline(last), quiet=STALL - 1)
                endings["circles"] += both.play(about_to_stall, 1).winners == ()
    assert min(switches[name] for name in SWITCHES) >= fewest
    assert min(endings["win"], endings["draw"], endings["circles"]) >= fewest // 3


def test_a_hopeless_game_of_chaupar_is_drawn_at_the_same_move():
    both = Lockstep(specs()["Chaupar"], Random(1))
    engine, rng = both.engine, Random(0)
    for _ in range(500):
        states = [engine.start()]
        while (state := states[-1]).winners is None:
            after = engine.move(state, rng.choice(state.moves)) if state.moves else None
            states.append(after or engine.throw(state, engine.random_throw(rng.random())))
        if states[-1].winners == ():
            break
    assert any(both.play(states[-6], 40).winners == () for _ in range(20))
