"""Each player's statistics, from the running tallies and what the rule set declares."""

from typing import Any

from chalker.core.stats import Stat
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.engine.tally import add_visit
from chalker.darts.stats import USUAL
from chalker.darts.targets import attempts_by_target

_IN_EVERY_GAME = (USUAL["average"], USUAL["first_nine"])


def player_statistics(referee: Referee, state: State, player: int) -> dict[str, Any]:
    """A count whose name starts with `_` is the rule set's private one."""
    rule_set, tally, visit = referee.rule_set, state.tallies[player], state.open_visit
    if visit and visit.player == player:
        tally = add_visit(tally, visit)
    counted = {key: count for key, count in tally.counts.items() if not key.startswith("_")}
    stats = {"checkout_attempts": 0, "mpr": None, **counted, **tally._asdict()}
    stats["by_target"] = attempts_by_target(stats.pop("counts"))
    if rule_set.counts_down:
        stats["doubles"] = {name: dict(tried) for name, tried in stats["by_target"].items()}
    for stat in (*_IN_EVERY_GAME, *rule_set.stats):
        stats[stat.key] = _in_one_match(stat, stats)
    if rule_set.statistics:
        stats |= rule_set.statistics({**tally.counts, "darts": tally.darts, "points": tally.points})
    return stats


def show(stat: Stat, value: object) -> str:
    """A rule set's own `statistics` may give anything."""
    if value is None or isinstance(value, float) or (isinstance(value, int) and stat.format != "decimal"):
        return stat.show(value)
    return str(value)


def _in_one_match(stat: Stat, counts: dict[str, Any]) -> Any:
    """As `Stat.of`, but not rounded."""
    key = stat.count or stat.key
    if stat.pool != "rate":
        return counts.get(key, None if stat.pool in ("highest", "lowest") else 0)
    return stat.scale * (counts.get(key) or 0) / counts[stat.per] if counts.get(stat.per) else None
