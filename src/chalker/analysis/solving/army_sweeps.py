"""One compiled pass over some slices of any two-seat game.

Each seat's value is the win chance that it can make sure of, so the mover takes the highest of its own and the lowest
of the waiter's. With the waiter's negated, both are a maximum. A *row* holds the two for one army and hand, first
with no throw owed and then with one owed. Values only rise from zero, so each is a lower bound at every moment:
endless play counts for neither seat, and threads may read what another is writing.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.native import inlined, keeping_higher, kernel, routine
from chalker.analysis.solving.armies import MINE, THEIRS
from chalker.analysis.solving.graph import Moves
from chalker.analysis.solving.hands import HandTables

Floats = NDArray[np.float64]

ROW = 4
_OWED = 2
_UNSET = -2.0
_keep_pair = keeping_higher(2)


class Turn(NamedTuple):
    """The arrays for one seat to throw."""

    values: Floats
    """By the waiter's army, the mover's, the run, and MINE or THEIRS."""
    passed: Floats
    """The same for the other seat."""
    rare: Floats
    """Like `values`: the part that came from the rare hands when they were last played."""
    skip_counts: int
    slots: NDArray[np.int64]
    slot_rows: Floats
    """By kept hand and row: the rows of the slices that have a slot."""


class SliceMoves(NamedTuple):
    group_from: NDArray[np.int64]
    edges: NDArray[np.uint32]
    may_try_again: NDArray[np.bool_]


class Workspace(NamedTuple):
    rows: Floats
    """By kept hand, with one more for any other hand, and by army."""
    blocked: NDArray[np.bool_]
    totals: Floats
    """By common or rare, army, run, and MINE or THEIRS."""


def new_workspace(kept_hands: int, armies: int, runs: int) -> Workspace:
    return Workspace(
        np.zeros((kept_hands + 1, armies, ROW)), np.zeros(armies, np.bool_), np.zeros((2, armies, runs, 2))
    )


@kernel
def sweep(turn: Turn, hands: HandTables, moves: Moves, work: Workspace, full: bool) -> float:
    """Update the slices of these moves, and return the largest rise. Only a `full` sweep plays the rare hands."""
    rise = 0.0
    for place in range(len(moves.group_from)):
        waiter = moves.first_waiter + place
        of_slice = SliceMoves(moves.group_from[place], moves.edges, moves.may_try_again[place])
        rise = max(rise, _play_hands(turn, hands, of_slice, work, waiter, full))
        rise = max(rise, _raise_values(turn, hands, work, waiter, full))
    return rise


@routine
def _play_hands(turn: Turn, hands: HandTables, moves: SliceMoves, work: Workspace, waiter: int, full: bool) -> float:
    """Fill `work.totals`, and return the largest change to the slice's slot."""
    armies, slot, rise = len(work.blocked), turn.slots[waiter], 0.0
    work.totals[:] = 0
    for hand in range(len(hands.streak) if full else hands.common):
        rows = work.rows[hands.kept[hand]]
        if hand < hands.streaks:
            _end_hand(turn, rows, waiter, hand)
            work.blocked[:] = True
        else:
            _play_hand(turn, hands, moves, work, rows, hand)
        _add_deals(hands, work, rows, hand)
        if hands.tries > 1:
            _add_tries(turn, hands, moves, work, rows, waiter, hand)
        if slot >= 0 and hands.kept[hand] >= 0:
            rise = max(rise, _keep(turn.slot_rows[hands.kept[hand], slot * armies : (slot + 1) * armies], rows))
    return rise


@routine
def _raise_values(turn: Turn, hands: HandTables, work: Workspace, waiter: int, full: bool) -> float:
    has_rare, rise = hands.common < len(hands.streak), 0.0
    for army in range(len(work.blocked)):
        for run in range(turn.values.shape[2]):
            for whose in range(2):
                total = work.totals[0, army, run, whose]
                if has_rare:
                    if full:
                        turn.rare[waiter, army, run, whose] = work.totals[1, army, run, whose]
                    total += turn.rare[waiter, army, run, whose]
                gain = total - turn.values[waiter, army, run, whose]
                if gain > 0:  # An impossible position holds NaN, and so fails this test.
                    turn.values[waiter, army, run, whose] = total
                    rise = max(rise, gain)
    return rise


@inlined
def _end_hand(turn: Turn, rows: Floats, waiter: int, streak: int) -> None:
    for army in range(len(rows)):
        rows[army, MINE] = turn.passed[army, waiter, 0, THEIRS]
        rows[army, THEIRS] = -turn.passed[army, waiter, 0, MINE]
        rows[army, _OWED + MINE] = turn.values[waiter, army, streak, MINE]
        rows[army, _OWED + THEIRS] = -turn.values[waiter, army, streak, THEIRS]
    if waiter % turn.skip_counts > 0:
        _miss_turns(turn, rows, waiter)


@inlined
def _miss_turns(turn: Turn, rows: Floats, waiter: int) -> None:
    """The turn goes to and fro, taking one off each skip count, until it comes to a seat with none."""
    theirs = waiter % turn.skip_counts
    for army in range(len(rows)):
        mine = army % turn.skip_counts
        if theirs > mine:
            rows[army, MINE] = turn.values[waiter - mine - 1, army - mine, 0, MINE]
            rows[army, THEIRS] = -turn.values[waiter - mine - 1, army - mine, 0, THEIRS]
        else:
            rows[army, MINE] = turn.passed[army - theirs, waiter - theirs, 0, THEIRS]
            rows[army, THEIRS] = -turn.passed[army - theirs, waiter - theirs, 0, MINE]


@inlined
def _play_hand(turn: Turn, hands: HandTables, moves: SliceMoves, work: Workspace, rows: Floats, hand: int) -> None:
    """Fill the hand's rows, and mark the armies for which it allows no move."""
    for army in range(len(rows)):
        for lane in range(ROW):
            rows[army, lane] = _UNSET
    backward = len(moves.group_from) - 3
    for tier in range(hands.tiers + (1 if moves.group_from[backward] < moves.group_from[-1] else 0)):
        for spend in range(hands.spends_from[hand], hands.spends_from[hand + 1]):
            left = hands.kept[hands.spend_leaves[spend]]
            group = tier * (backward // hands.tiers) + (2 * hands.spend_amount[spend] if tier < hands.tiers else 0)
            if tier > 0:
                _follow(moves, group, rows, work.rows[left], work.blocked, True)
                _follow(moves, group + 1, rows, turn.slot_rows[left], work.blocked, True)
            else:
                _follow(moves, group, rows, work.rows[left], work.blocked, False)
                _follow(moves, group + 1, rows, turn.slot_rows[left], work.blocked, False)
        for army in range(len(rows)):
            work.blocked[army] = rows[army, 0] == _UNSET
    ended = work.rows[hands.streak[hand]]
    for army in range(len(rows)):
        if hands.may_decline or work.blocked[army]:
            for lane in range(ROW):
                rows[army, lane] = _higher(rows[army, lane], ended[army, lane])


@inlined
def _follow(
    moves: SliceMoves, group: int, rows: Floats, targets: Floats, blocked: NDArray[np.bool_], only_blocked: bool
) -> None:
    for edge in range(np.uint64(moves.group_from[group]), np.uint64(moves.group_from[group + 1])):
        army, link = moves.edges[edge, 0], moves.edges[edge, 1]
        if not only_blocked or blocked[army]:
            # A link counts pairs of lanes, so it names the owed pair if the move earns a throw.
            _keep_pair(rows, army * ROW, targets, link * _OWED, 0, 1)
            _keep_pair(rows, army * ROW + _OWED, targets, (link | 1) * _OWED, 0, 1)


@inlined
def _higher(one: float, other: float) -> float:
    return one if one > other else other


@inlined
def _add_deals(hands: HandTables, work: Workspace, rows: Floats, hand: int) -> None:
    totals = work.totals[0 if hand < hands.common else 1]
    for deal in range(hands.deals_from[hand], hands.deals_from[hand + 1]):
        chance, streak = hands.deal_chance[deal], np.uint64(hands.deal_streak[deal])
        owed, owed_if_blocked = hands.deal_owed[deal], hands.deal_owed_if_blocked[deal]
        for army in range(len(rows)):
            lane = np.uint64(_OWED * (owed_if_blocked if work.blocked[army] else owed))
            totals[army, streak, MINE] += chance * rows[army, lane]
            totals[army, streak, THEIRS] -= chance * rows[army, lane + np.uint64(THEIRS)]


@routine
def _add_tries(
    turn: Turn, hands: HandTables, moves: SliceMoves, work: Workspace, rows: Floats, waiter: int, hand: int
) -> None:
    """Follows `_add_deals`, which knows no tries. Add the runs with some used, and put right the one with none."""
    totals = work.totals[0 if hand < hands.common else 1]
    for deal in range(hands.deals_from[hand], hands.deals_from[hand + 1]):
        chance, keeps_throw = hands.deal_chance[deal], hands.deal_owed_if_blocked[deal]
        for army in range(len(rows)):
            blocked = work.blocked[army] and not hands.deal_forfeits[deal]
            lane = _OWED * (keeps_throw if work.blocked[army] else hands.deal_owed[deal])
            for used in range(hands.tries):
                tries_again = blocked and not keeps_throw and used + 1 < hands.tries and moves.may_try_again[army]
                run, next_run = used * hands.streaks + hands.deal_streak[deal], (used + tries_again) * hands.streaks
                for whose in range(2):
                    usual = value = abs(rows[army, lane + whose])
                    if tries_again or (blocked and keeps_throw):
                        value = turn.values[waiter, army, next_run + hands.streak[hand], whose]
                    totals[army, run, whose] += chance * (value if used else value - usual)


@inlined
def _keep(kept: Floats, rows: Floats) -> float:
    rise = 0.0
    for army in range(len(rows)):
        for lane in range(ROW):
            rise = _higher(abs(rows[army, lane] - kept[army, lane]), rise)
            kept[army, lane] = rows[army, lane]
    return rise
