"""Which policy each seat plays by."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from chalker.analysis.simulation.job import POLICIES, Policy
from chalker.analysis.solving.solution import Solution
from chalker.core.errors import SetupError
from chalker.core.players import find_player
from chalker.core.text import fold, quote, suggest
from chalker.match import Match
from chalker.race.computer.player_file import TrainedPlayer
from chalker.race.spec import RaceSpec

Policies = Policy | Sequence[Policy] | Mapping[str, Policy] | None
_FILES = (
    "give a solved table as FILE.table or table:FILE, or in Python as open_table(FILE); "
    "a trained player serves the policy 'hard'"
)


def is_policy_key(key: object) -> bool:
    """Whether a sweep's key is `policy` or `policy.SEAT`."""
    return fold(str(key).partition(".")[0]) in ("policy", "policies")


def seat_policies(policies: Policies, variant: Mapping[str, Any], seats: Sequence[str]) -> tuple[Policy, ...]:
    """Those that were given, as one variant of a sweep changes them."""
    changes = {key.partition(".")[2]: value for key, value in variant.items() if is_policy_key(key)}
    seated = list(_read_policies(changes.pop("", policies), seats))
    for seat, policy in changes.items():
        seated[_find_seat(seat, seats)] = _read_policy(policy)
    return tuple(seated)


def _find_seat(name: object, seats: Sequence[str]) -> int:
    """By name or by number from 1, since a sweep of `seats` may change which seats play."""
    numbers = [str(number) for number in range(1, len(seats) + 1)]
    return numbers.index(name) if name in numbers and name not in seats else find_player(name, seats, "policies")


def _read_policies(policies: Policies, seats: Sequence[str]) -> tuple[Policy, ...]:
    listed: list[object]
    if isinstance(policies, Mapping):
        named = {_find_seat(seat, seats): policy for seat, policy in policies.items()}
        listed = [named.get(seat, "random") for seat in range(len(seats))]
    elif isinstance(policies, list | tuple):
        listed = list(policies)
    else:
        listed = ["random" if policies is None else policies]
    if len(listed) not in (1, len(seats)):
        raise SetupError(f"give one policy, or one for each of the {len(seats)} seats, not {len(listed)}")
    return tuple(map(_read_policy, listed)) * (len(seats) // len(listed))


def _read_policy(policy: Any) -> Policy:
    if callable(policy) or isinstance(policy, Solution):
        return policy  # type: ignore[no-any-return]
    if isinstance(policy, str) and fold(policy) in POLICIES:
        return fold(policy)
    if isinstance(policy, str | PathLike) and fold(str(policy)).endswith(("table", ".player")):
        raise SetupError(f"unknown policy {quote(str(policy))}; {_FILES}")
    raise SetupError(f"unknown policy {quote(policy)}; {suggest(str(policy), POLICIES)}")


def usual_games(policies: Sequence[Policy]) -> int:
    usual = {"random": 100_000, "greedy": 10_000}
    return min(usual.get(policy, 1_000) if isinstance(policy, str) else 1_000 for policy in policies)


def check_tables(policies: Sequence[Policy], match: Match) -> None:
    for policy in policies:
        if isinstance(policy, Solution):
            policy.check(match)


def trained_player(policies: Sequence[Policy], spec: RaceSpec) -> TrainedPlayer | None:
    """If a seat needs one. It may have to be trained first."""
    if "hard" not in policies:
        return None
    from chalker.analysis.training.api import player_to_simulate

    return player_to_simulate(spec)
