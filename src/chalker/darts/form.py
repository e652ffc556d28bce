"""What a darts match adds to a person's form, and what is said about many of them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from chalker.core.rules import Json
from chalker.core.stats import StatGroup
from chalker.core.text import count_of, fold
from chalker.darts.coach.scatter import Leg, average_for, scatter_from_legs
from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.interface import Countdown
from chalker.darts.loading.rule_set import RuleSet
from chalker.darts.stats import usual_stats
from chalker.darts.targets import target
from chalker.darts.view.statistics import player_statistics

RECENT_LEGS = 100
"""Scatter is estimated from at most this many legs, the latest, since players change."""
_ENOUGH_ATTEMPTS = 6
_USUAL_RATE_WEIGHS = 10
"""In darts. A double's rate is drawn this far towards the person's overall one, so that a few misses prove little."""
_DOUBLES_SUGGESTED = 3


def stat_group(rule_set: RuleSet, summary: str) -> StatGroup:
    """A game whose options change its name is kept apart, as its scores do not compare, unless it has one section."""
    key, title = fold(rule_set.name), rule_set.title
    if summary != title and not rule_set.own_form_section:
        key, title = f"{key}:{summary}", summary
    stats = rule_set.stats
    if not rule_set.is_practice and all(stat.key != "legs_won" for stat in stats):
        stats += usual_stats("legs_won")
    return StatGroup(key, title, stats, rule_set.own_form_section or rule_set.is_practice, rule_set.is_practice)


def match_counts(referee: Referee, state: State) -> list[Json]:
    """Legs and targets are kept as text, so that form over thousands of matches parses only what it uses."""
    visits = list(state.visits_backwards())[::-1] if referee.rule_set.counts_down else []
    counts = []
    for player in range(len(referee.lineup.players)):
        stats = player_statistics(referee, state, player)
        numbers = {key: value for key, value in stats.items() if isinstance(value, int | float | None)}
        # A shared score says nothing of one partner's throwing.
        alone = len(referee.lineup.sides[referee.lineup.side_of[player]]) == 1
        legs = {"countdowns": json.dumps(list(_legs(referee, visits, player)) if alone else [])} if visits else {}
        targets = [f"{name} {tried['attempts']} {tried['hits']}" for name, tried in stats["by_target"].items()]
        counts.append({**numbers, "targets": targets, **legs})
    return counts


def describe_form(counts: Sequence[Json]) -> Json:
    attempts: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    for tally, matches in Counter(chain.from_iterable([each.get("targets", ()) for each in counts])).items():
        name, thrown, hit = tally.rsplit(" ", 2)
        attempts[name] += matches * int(thrown)
        hits[name] += matches * int(hit)
    beds = {
        name: {"attempts": tried, "hits": hits[name], "rate": round(100 * hits[name] / tried, 2)}
        for name, tried in attempts.most_common()
        if tried
    }
    weakest = _weakest_doubles(beds)
    form: Json = {"board": {"title": "Hits round the board", "beds": beds} if beds else None, "needs_work": weakest}
    notes = []
    if any("countdowns" in each for each in counts):
        rows = [{"label": bed, "value": each["rate"], "text": _rate(each)} for bed, each in beds.items()]
        form |= {"doubles": beds, "bars": {"title": "Checkout rate by double", "rows": rows} if rows else None}
        form["scatter"] = scatter = _scatter(_recent_legs(counts))
        notes += [_scatter_note(scatter)] if scatter else []
    if weakest:
        listed = ", ".join(f"{target(bed).words} at {_rate(beds[bed])}" for bed in weakest)
        notes.append(f"Most in need of work: {listed}.")
    return form | {"note": " ".join(notes)} if notes else form


def _recent_legs(counts: Sequence[Json]) -> list[Leg]:
    latest_first = (leg for each in reversed(counts) for leg in reversed(json.loads(each.get("countdowns", "[]"))))
    return [Leg(tuple(scores), *rules) for scores, *rules in islice(latest_first, RECENT_LEGS)][::-1]


def _legs(referee: Referee, visits: Sequence[Visit], player: int) -> Iterator[list[object]]:
    """Each leg's scores from the start, its out rule, and whether it began with a double."""
    start = referee.aim(referee.start(), referee.lineup.side_of[player])
    assert isinstance(start, Countdown)
    legs: list[list[int]] = []
    for visit in visits:
        if visit.opens_leg:
            legs.append([start.left])
        if visit.player == player and (visit.darts == DARTS_IN_A_VISIT or visit.won_outright):
            legs[-1].append(visit.score)
    return ([scores, start.out, not start.opened] for scores in legs if len(scores) > 1)


def _weakest_doubles(beds: Mapping[str, Json]) -> list[str]:
    doubles = {name: each for name, each in beds.items() if name.startswith("D") and name != "DB"}
    if not doubles:
        return []
    usual = sum(each["hits"] for each in doubles.values()) / sum(each["attempts"] for each in doubles.values())
    likely = {
        name: (each["hits"] + _USUAL_RATE_WEIGHS * usual) / (each["attempts"] + _USUAL_RATE_WEIGHS)
        for name, each in doubles.items()
        if each["attempts"] >= _ENOUGH_ATTEMPTS and each["hits"] / each["attempts"] < usual
    }
    return sorted(likely, key=likely.__getitem__)[:_DOUBLES_SUGGESTED]


def _rate(tried: Json) -> str:
    return f"{tried['rate']:.0f}% ({tried['hits']} of {tried['attempts']})"


def _scatter(legs: Sequence[Leg]) -> Json | None:
    if (estimate := scatter_from_legs(legs)) is None:
        return None
    sigma, low, high = (round(each, 1) for each in estimate)
    return {"sigma": sigma, "low": low, "high": high, "legs": len(legs), "level": round(average_for(sigma))}


def _scatter_note(scatter: Json) -> str:
    sample = ("" if scatter["legs"] == 1 else "the last ") + count_of(scatter["legs"], "leg")
    return (
        f"Scatter about {scatter['sigma']:.0f} mm ({scatter['low']:.0f} to {scatter['high']:.0f} at 95% confidence) "
        f"over {sample}: an even match for a {scatter['level']} average."
    )
