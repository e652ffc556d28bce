"""The compiled policies, for seats that face a user's own policy on the plain engine."""

from random import Random
from threading import Lock

import numpy as np

from chalker.analysis.compiled.chance import follow
from chalker.analysis.compiled.hand import pay
from chalker.analysis.compiled.position import load_state, read_hand
from chalker.analysis.compiled.rules import NO_PLACE
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.simulation.job import Job
from chalker.analysis.simulation.native_runner import new_workbench
from chalker.analysis.simulation.skill import Skills, choose_move
from chalker.race.referee.throws import without
from chalker.race.state import PASS, State


class Adviser:
    def __init__(self, job: Job) -> None:
        self._rules = compile_rules(job.spec, job.siblings)
        self._bench, self._skill = new_workbench(self._rules, job.start), Skills(self._rules, job).for_a_thread()
        self._never_stop = np.zeros(1, np.bool_)
        self._lock = Lock()
        choose_move.prepare(self._rules, self._bench, self._skill, self._never_stop)

    def choose(self, state: State, rng: Random) -> str:
        rules, position = self._rules, self._bench.position
        with self._lock:
            load_state(rules, position, state)
            follow(self._bench.chance, np.uint64(rng.getrandbits(64)))
            chosen = choose_move(rules, self._bench, self._skill, self._never_stop)
            if chosen.origin == NO_PLACE:
                return PASS
            pay(rules, position, chosen.spend)
            spent = without(state.hand, read_hand(position))
        wanted = (rules.places[chosen.origin].piece, rules.places[chosen.target].piece, spent)
        return next(move.action for move in state.moves if (move.piece, move.target, move.spent) == wanted)
