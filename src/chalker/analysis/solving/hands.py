"""Every hand that a seat can hold, how throws lead to them, and how moves lead from one to the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.race.referee.throws import count_spends, spends, without
from chalker.race.spec import RaceSpec
from chalker.race.state import Throw

NEGLIGIBLE_RUNS = (1e-8, 1e-6, 1e-4)
"""Banked runs are cut off at the first of these chances that leaves few enough hands."""
_MOST_SPENDS = 60_000
_RARE = 0.003


class Hand(NamedTuple):
    values: tuple[int, ...]
    streak: int
    faces: tuple[int, ...] = ()


Amount = tuple[int, tuple[int, ...]]
"""With the faces that it came from, where they matter."""


class Deal(NamedTuple):
    """What a seat's throwing comes to, banked run and all."""

    streak_before: int
    hand: Hand
    owed: bool
    owed_if_blocked: bool
    forfeits: bool = False


class HandTables(NamedTuple):
    """Hands go by number, the smallest first; an empty hand's number is its streak. `_from` tables slice by hand."""

    streaks: int
    common: int
    """The hands from this number on are rare, and need not be played in every sweep."""
    may_decline: bool
    tries: int
    tiers: int
    """Each duty's moves, then all moves. Only the first tier that has any is played."""
    streak: NDArray[np.int64]
    kept: NDArray[np.int64]
    """Counts the hands that a move can leave; -1 for the others."""
    spends_from: NDArray[np.int64]
    spend_amount: NDArray[np.int64]
    """An index into the amounts."""
    spend_leaves: NDArray[np.int64]
    deals_from: NDArray[np.int64]
    deal_streak: NDArray[np.int64]
    deal_owed: NDArray[np.int64]
    deal_owed_if_blocked: NDArray[np.int64]
    deal_forfeits: NDArray[np.bool_]
    deal_chance: NDArray[np.float64]


class Hands(NamedTuple):
    tables: HandTables
    amounts: list[Amount]
    cut_off: float
    """The chance of a banked run too long to be among them."""

    @property
    def has_rare(self) -> bool:
        return self.tables.common < len(self.tables.streak)

    @property
    def kept_count(self) -> int:
        return int(self.tables.kept.max()) + 1


class _TooMany(Exception):
    pass


def list_hands(spec: RaceSpec, throws: Sequence[Throw], streaks: int, tries: int) -> Hands | None:
    """None if there are too many."""
    for negligible in NEGLIGIBLE_RUNS if spec.throw.bank else (0.0,):
        try:
            if spec.throw.bank:
                return _tabulate(spec, streaks, tries, *_banked_deals(spec, throws, negligible))
            return _tabulate(spec, streaks, tries, _single_deals(spec, throws, streaks), 0.0)
        except _TooMany:
            continue
    return None


def _single_deals(spec: RaceSpec, throws: Sequence[Throw], streaks: int) -> dict[Deal, float]:
    deals: dict[Deal, float] = defaultdict(float)
    limit = spec.throw.forfeit_after
    for before in range(streaks):
        for throw in throws:
            streak = before + 1 if limit and throw.again else 0
            if limit and streak == limit:
                deal = Deal(before, Hand((), 0), False, False, forfeits=True)
            else:
                hand = Hand(throw.hand, streak, throw.faces if throw.hand else ())
                deal = Deal(before, hand, throw.again, throw.again and spec.blocked_rethrow)
            deals[deal] += throw.chance
    return deals


def _banked_deals(spec: RaceSpec, throws: Sequence[Throw], negligible: float) -> tuple[dict[Deal, float], float]:
    """The deals, and the chance that they leave out. The order within a run makes no difference."""
    deals: dict[Deal, float] = defaultdict(float)
    runs: dict[tuple[int, ...], float] = {(): 1.0}
    length = work = 0
    while sum(runs.values()) > negligible:
        length += 1
        work += sum(len(run) // 8 + 1 for run in runs) * len(throws)
        if work > _MOST_SPENDS:
            raise _TooMany
        longer: dict[tuple[int, ...], float] = defaultdict(float)
        for run, chance in runs.items():
            for throw in throws:
                values = tuple(sorted(run + throw.hand))
                if not throw.again:
                    deals[Deal(0, Hand(values, 0), False, False)] += chance * throw.chance
                elif length == spec.throw.forfeit_after:
                    deals[Deal(0, Hand((), 0), False, False)] += chance * throw.chance
                else:
                    longer[values] += chance * throw.chance
        runs = longer
    return deals, sum(runs.values())


def _steps(spec: RaceSpec, hand: Hand) -> Iterator[tuple[Amount, Hand]]:
    """Each amount that the hand can pay, with what is then left."""
    for spent in spends(spec.throw, hand.values):
        yield (sum(spent), hand.faces), Hand(without(hand.values, spent), hand.streak)


def _tabulate(spec: RaceSpec, streaks: int, tries: int, deals: dict[Deal, float], cut_off: float) -> Hands:
    steps: dict[Hand, list[tuple[Amount, Hand]]] = {}
    empty = [Hand((), streak) for streak in range(streaks)]
    pending, work = [*empty, *(deal.hand for deal in deals)], 0
    while pending:
        if (hand := pending.pop()) not in steps:
            work += count_spends(spec.throw, hand.values)
            if work > _MOST_SPENDS * (1 if spec.throw.bank else 8):
                raise _TooMany
            steps[hand] = list(_steps(spec, hand))
            pending += [rest for _, rest in steps[hand]]
    hands = sorted(steps, key=lambda hand: (len(hand.values), hand))
    number = {hand: place for place, hand in enumerate(hands)}
    all_steps = [step for hand in hands for step in steps[hand]]
    amounts = {amount: place for place, amount in enumerate(sorted({amount for amount, _ in all_steps}))}
    left = {*empty, *(rest for _, rest in all_steps)}
    is_kept = np.array([hand in left for hand in hands])
    ordered = sorted(deals, key=lambda deal: number[deal.hand])
    tables = HandTables(
        streaks=streaks,
        common=max(streaks, _count_common(hands, deals)),
        may_decline=spec.may_decline,
        tries=tries,
        tiers=len(spec.must) + 1,
        streak=_numbers([hand.streak for hand in hands]),
        kept=np.where(is_kept, is_kept.cumsum(dtype=np.int64) - 1, -1),
        spends_from=_numbers([0, *(len(steps[hand]) for hand in hands)]).cumsum(),
        spend_amount=_numbers([amounts[amount] for amount, _ in all_steps]),
        spend_leaves=_numbers([number[rest] for _, rest in all_steps]),
        deals_from=_numbers([number[deal.hand] for deal in ordered]).searchsorted(np.arange(len(hands) + 1)),
        deal_streak=_numbers([deal.streak_before for deal in ordered]),
        deal_owed=_numbers([deal.owed for deal in ordered]),
        deal_owed_if_blocked=_numbers([deal.owed_if_blocked for deal in ordered]),
        deal_forfeits=np.array([deal.forfeits for deal in ordered]),
        deal_chance=np.array([deals[deal] for deal in ordered]),
    )
    return Hands(tables, list(amounts), cut_off)


def _count_common(hands: Sequence[Hand], deals: dict[Deal, float]) -> int:
    for size in range(1, len(hands[-1].values)):
        if sum(chance for deal, chance in deals.items() if len(deal.hand.values) > size) < _RARE:
            return sum(len(hand.values) <= size for hand in hands)
    return len(hands)


def _numbers(items: Sequence[int]) -> NDArray[np.int64]:
    return np.array(items, np.int64)
