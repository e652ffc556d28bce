"""`simulate` and `sweep`: from what a user asks for to jobs, and from tallies to results."""

import json
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import product
from math import prod
from typing import Any

from chalker.analysis.extras import require
from chalker.analysis.machine import count_cores
from chalker.analysis.race_matches import MAX_THROWS, race_rules
from chalker.analysis.simulation.chunks import Played, Pool, Threads, play_all
from chalker.analysis.simulation.job import Job, name_of
from chalker.analysis.simulation.result import Simulation, Sweep
from chalker.analysis.simulation.seating import (
    Policies,
    check_tables,
    is_policy_key,
    seat_policies,
    trained_player,
    usual_games,
)
from chalker.analysis.solving.solution import Solution
from chalker.catalogue.games import Catalogue, FilePath, PresetSources
from chalker.core.errors import ChalkerError, SetupError
from chalker.core.options import Option, combine_options
from chalker.core.plain_data import plain_data
from chalker.core.text import fold, printable, quote
from chalker.match import Match
from chalker.race.rules import RaceRules

MAX_VARIANTS = 256

_GAMES = Option("games", "Games", "number", lowest=1, highest=10**12)
_WORKERS = Option("workers", "Workers", "number", lowest=1, highest=1024)


GameSource = FilePath | Mapping[str, Any]
Progress = Callable[[int, int], None]


def simulate(
    game: GameSource,
    games: int | None = None,
    *,
    seed: int | None = None,
    policies: Policies = None,
    max_throws: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    position: Mapping[str, Any] | None = None,
    presets: PresetSources = None,
    options: Mapping[str, Any] | None = None,
    **more_options: Any,
) -> Simulation:
    """Play a race game many times. One seed gives one result, whatever the `workers` or the Dask `scheduler`.

    A policy is "random", "greedy", "search", "hard", a Solution, or a function of a Match and a Random that returns
    a legal action. Give one for all seats, one for each, or a mapping by seat. `progress` is told the games played
    and the total. The rest is as for Match.
    """
    how: dict[str, Any] = {"max_throws": max_throws, "workers": workers, "scheduler": scheduler, "progress": progress}
    what: dict[str, Any] = {"position": position, "presets": presets, "options": options}
    return sweep(game, {}, games, seed=seed, policies=policies, **how, **what, **more_options)[0]


def sweep(
    game: GameSource,
    changes: Mapping[str, Sequence[Any]],
    games: int | None = None,
    *,
    seed: int | None = None,
    policies: Policies = None,
    max_throws: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    position: Mapping[str, Any] | None = None,
    presets: PresetSources = None,
    options: Mapping[str, Any] | None = None,
    **more_options: Any,
) -> Sweep:
    """Simulate each combination of the values in `changes`, such as {"pieces": [3, 5, 7]}, with one seed.

    Besides rule keys and "seats", it takes "policy" for all seats, and "policy.SEAT" or "policy.1" for one.
    """
    changes, games, seed, max_throws, workers = plain_data((changes, games, seed, max_throws, workers))
    options, more_options = plain_data((options, more_options))
    if (found := Catalogue(presets).find(game)).family != "race":
        raise SetupError(f"only race games can be simulated, and {printable(found.name)} is a {found.family} game")
    if not isinstance(options, Mapping | None):
        raise SetupError(f"options must be a mapping, not {quote(options)}")
    seed = secrets.randbelow(10**9) if seed is None else seed
    fixed = combine_options(options or {}, more_options)
    cap, threads = MAX_THROWS.read(max_throws, ()), _WORKERS.read(workers, ())
    variants = list(_combinations(changes))
    matches = [_set_up(game, fixed, variant, position, presets, seed) for variant in variants]
    books = [race_rules(match, "simulated") for match in matches]
    seated = [seat_policies(policies, variant, each.spec.seats) for variant, each in zip(variants, books, strict=True)]
    for variant, match, chosen in zip(variants, matches, seated, strict=True):
        with _naming(variant):
            check_tables(chosen, match)
    count = _GAMES.read(games, ()) or min(map(usual_games, seated))
    siblings = tuple(rules.spec for rules in books)
    results = Sweep(swept=changes)

    def report(done: int) -> None:
        if progress:
            progress(len(results) * count + done, len(variants) * count)

    with closing(_open_pool(scheduler, threads)) as pool:
        for variant, match, rules, chosen in zip(variants, matches, books, seated, strict=True):
            player = trained_player(chosen, rules.spec)
            job = Job(rules.spec, rules.start(), chosen, seed, count, cap, siblings, match.dumps(), player)
            pool.prepare(job)
            report(0)
            results.append(_result(rules, job, fixed | variant, play_all(pool, count, report)))
    return results


def _combinations(changes: Mapping[str, Sequence[Any]]) -> Iterator[dict[str, Any]]:
    if not isinstance(changes, Mapping):
        raise SetupError(f"a sweep is a mapping from rule keys to lists of values, not {quote(changes)}")
    for key, values in changes.items():
        if isinstance(values, str) or not isinstance(values, Sequence) or not values:
            raise SetupError(f"the sweep of {quote(key)} needs a list of values, not {quote(values)}")
    if (count := prod(map(len, changes.values()))) > MAX_VARIANTS:
        raise SetupError(f"this sweep has {quote(count)} variants, and the limit is {MAX_VARIANTS}")
    return (dict(zip(changes, values, strict=True)) for values in product(*changes.values()))


def _set_up(
    game: GameSource, fixed: dict[str, Any], variant: dict[str, Any], position: Any, presets: PresetSources, seed: int
) -> Match:
    options = combine_options(fixed, {key: value for key, value in variant.items() if not is_policy_key(key)})
    for key in options:
        if fold(key) in ("computers", "shuffle"):
            raise SetupError(f"{quote(key)} has no effect on a simulation, whose seats play by their policies")
    with _naming(variant):
        return Match(game, position=position, presets=presets, seed=seed, options=options)


@contextmanager
def _naming(variant: dict[str, Any]) -> Iterator[None]:
    """Says which variant of a sweep was refused."""
    try:
        yield
    except ChalkerError as problem:
        if not variant:
            raise
        shown = ", ".join(f"{printable(key)}={quote(value)}" for key, value in variant.items())
        raise SetupError(f"with {shown}: {problem}") from None


def _open_pool(scheduler: str | None, workers: int | None) -> Pool:
    if scheduler is None:
        return Threads(workers or count_cores())
    if not isinstance(scheduler, str) or not scheduler.strip():
        raise SetupError(f"scheduler must be an address, such as tcp://127.0.0.1:8786, not {quote(scheduler)}")
    require("cluster")
    from chalker.analysis.simulation.cluster import Cluster

    return Cluster(scheduler.strip(), workers)


def _result(rules: RaceRules, job: Job, settings: dict[str, Any], played: Played) -> Simulation:
    spec, tally = rules.spec, played.tally
    seats = range(len(spec.seats))
    cells = sorted({cell for route in spec.routes for cell in route.cells})
    return Simulation(
        game=rules.game,
        settings=json.loads(
            json.dumps(
                settings,
                default=lambda value: name_of(value) if callable(value) or isinstance(value, Solution) else str(value),
            )
        ),
        seats=list(spec.seats),
        policies=[name_of(policy) for policy in job.policies],
        seed=job.seed,
        max_throws=job.max_throws,
        games=job.games,
        wins=[tally.wins[seat] for seat in seats],
        draws=tally.draws,
        capped=tally.capped,
        lengths=dict(sorted(tally.lengths.items())),
        captures=[tally.captures[seat] for seat in seats],
        landings_by_cell={spec.cells[cell]: tally.landings[cell] for cell in cells},
        captures_by_cell={spec.cells[cell]: tally.hits[cell] for cell in cells},
        _stories=dict(sorted(tally.stories.items(), key=str)),
        seconds=played.seconds,
        _rulebook=rules.rulebook,
    )
