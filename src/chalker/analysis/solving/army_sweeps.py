"""One compiled pass over a slice of any two-seat game.

Each seat's value is the win chance that it can make sure of, so the mover takes the highest of its own and the lowest
of the waiter's. With the waiter's negated, both are a maximum. A *row* holds the two for one army and hand, first
with no throw owed and then with one owed. Values only rise from zero, so each is a lower bound at every moment:
endless play counts for neither seat, and threads may read what another is writing.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.compiled.native import inlined, kernel
from chalker.analysis.solving.armies import MINE, THEIRS
from chalker.analysis.solving.graph import Moves
from chalker.analysis.solving.hands import HandTables

Floats = NDArray[np.float64]

ROW = 4
_OWED = 2
_UNSET = -2.0


class Turn(NamedTuple):
    """The arrays for one seat to throw."""

    values: Floats
    """By the waiter's army, the mover's, the streak, and MINE or THEIRS."""
    passed: Floats
    """The same for the other seat."""
    rare: Floats
    """Like `values`: the part that came from the rare hands when they were last played."""
    slot_rows: Floats
    """By kept hand and row: the rows of the slices that have a slot."""


class Workspace(NamedTuple):
    rows: Floats
    """By kept hand, with one more for any other hand, and by army."""
    blocked: NDArray[np.bool_]
    totals: Floats
    """By common or rare, army, streak, and MINE or THEIRS."""


def new_workspace(kept_hands: int, armies: int, streaks: int) -> Workspace:
    return Workspace(
        np.zeros((kept_hands + 1, armies, ROW)), np.zeros(armies, np.bool_), np.zeros((2, armies, streaks, 2))
    )


@kernel
def sweep(turn: Turn, hands: HandTables, moves: Moves, work: Workspace, waiter: int, slot: int, full: bool) -> float:
    """Update the slice, and return the largest rise. Rare hands are played only in a `full` sweep."""
    armies, rise = len(work.blocked), 0.0
    work.totals[:] = 0
    for hand in range(len(hands.streak) if full else hands.common):
        rows = work.rows[hands.kept[hand]]
        if hand < hands.streaks:
            _end_hand(turn, rows, waiter, hand)
            work.blocked[:] = True
        else:
            _play_hand(turn, hands, moves, work, rows, hand)
        _add_deals(hands, work, rows, hand)
        if slot >= 0 and hands.kept[hand] >= 0:
            rise = max(rise, _keep(turn.slot_rows[hands.kept[hand], slot * armies : (slot + 1) * armies], rows))
    has_rare = hands.common < len(hands.streak)
    for army in range(armies):
        for streak in range(hands.streaks):
            for whose in (MINE, THEIRS):
                total = work.totals[0, army, streak, whose]
                if has_rare:
                    if full:
                        turn.rare[waiter, army, streak, whose] = work.totals[1, army, streak, whose]
                    total += turn.rare[waiter, army, streak, whose]
                # An impossible position holds NaN, and so fails this test.
                if (gain := total - turn.values[waiter, army, streak, whose]) > 0:
                    turn.values[waiter, army, streak, whose] = total
                    rise = max(rise, gain)
    return rise


@inlined
def _end_hand(turn: Turn, rows: Floats, waiter: int, streak: int) -> None:
    for army in range(len(rows)):
        rows[army, MINE] = turn.passed[army, waiter, 0, THEIRS]
        rows[army, THEIRS] = -turn.passed[army, waiter, 0, MINE]
        rows[army, _OWED + MINE] = turn.values[waiter, army, streak, MINE]
        rows[army, _OWED + THEIRS] = -turn.values[waiter, army, streak, THEIRS]


@inlined
def _play_hand(turn: Turn, hands: HandTables, moves: Moves, work: Workspace, rows: Floats, hand: int) -> None:
    """Fill the hand's rows, and mark the armies for which it allows no move."""
    for army in range(len(rows)):
        for lane in range(ROW):
            rows[army, lane] = _UNSET
    backward = len(moves.group_from) - 3
    for going_back in range(2 if moves.group_from[backward] < len(moves.edges) else 1):
        for spend in range(hands.spends_from[hand], hands.spends_from[hand + 1]):
            left = hands.kept[hands.spend_leaves[spend]]
            if going_back:
                _follow(moves, backward, rows, work.rows[left], work.blocked, True)
                _follow(moves, backward + 1, rows, turn.slot_rows[left], work.blocked, True)
            else:
                _follow(moves, 2 * hands.spend_amount[spend], rows, work.rows[left], work.blocked, False)
                _follow(moves, 2 * hands.spend_amount[spend] + 1, rows, turn.slot_rows[left], work.blocked, False)
        for army in range(len(rows)):
            work.blocked[army] = rows[army, 0] == _UNSET
    ended = work.rows[hands.streak[hand]]
    for army in range(len(rows)):
        if hands.may_decline or work.blocked[army]:
            for lane in range(ROW):
                rows[army, lane] = _higher(rows[army, lane], ended[army, lane])


@inlined
def _follow(
    moves: Moves, group: int, rows: Floats, targets: Floats, blocked: NDArray[np.bool_], only_blocked: bool
) -> None:
    for edge in range(np.uint64(moves.group_from[group]), np.uint64(moves.group_from[group + 1])):
        army, link = moves.edges[edge, 0], np.uint64(moves.edges[edge, 1])
        if only_blocked and not blocked[army]:
            continue
        row, lane = link >> np.uint64(1), (link & np.uint64(1)) * np.uint64(_OWED)
        # All the reads come before the writes, which lets the compiler pair them.
        mine = _higher(rows[army, MINE], targets[row, lane])
        theirs = _higher(rows[army, THEIRS], targets[row, lane + np.uint64(THEIRS)])
        owed_mine = _higher(rows[army, _OWED + MINE], targets[row, _OWED + MINE])
        owed_theirs = _higher(rows[army, _OWED + THEIRS], targets[row, _OWED + THEIRS])
        rows[army, MINE], rows[army, THEIRS] = mine, theirs
        rows[army, _OWED + MINE], rows[army, _OWED + THEIRS] = owed_mine, owed_theirs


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


@inlined
def _keep(kept: Floats, rows: Floats) -> float:
    rise = 0.0
    for army in range(len(rows)):
        for lane in range(ROW):
            rise = _higher(abs(rows[army, lane] - kept[army, lane]), rise)
            kept[army, lane] = rows[army, lane]
    return rise
