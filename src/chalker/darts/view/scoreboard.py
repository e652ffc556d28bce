"""All that a scoreboard shows."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from chalker.core.rules import Json
from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.distance import Standing
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.engine.tally import add_visit, figures

_RECENT_VISITS = 16
_ENGINE_KEYS = frozenset(("name", "side", "legs", "sets", "leg_darts", "out", "stats"))


def scoreboard(referee: Referee, state: State) -> Json:
    lineup, standing, visit, turn = referee.lineup, state.standing, state.open_visit, referee.turn(state)
    players = [_player(referee, state, player) for player in range(len(lineup.players))]
    recent = [each for each in islice(state.visits_backwards(), _RECENT_VISITS) if each.ended and each.throws]
    this_leg = [each for each in recent if _same_leg(each.before.standing, standing)]
    takes_totals = turn is not None and referee.rule_set.apply_total is not None
    return {
        "turn": turn,
        "over": turn is None,
        "winners": sorted(lineup.sides[standing.leaders[0]]) if standing.ending == "won" else [],
        "ending": standing.ending,
        "result": result(referee, state),
        "set": standing.set if referee.distance.sets_to_win else None,
        "leg": standing.leg,
        "round": state.leg.round,
        "opener": lineup.order[state.leg.opener],
        "sides": [{"name": name, "players": list(team)} for name, team in zip(lineup.names, lineup.sides, strict=True)],
        "players": players,
        "darts_left": 0 if turn is None else DARTS_IN_A_VISIT - (visit.darts if visit else 0),
        "checkout": None if turn is None else list(players[turn].get("checkout") or ()) or None,
        "visit": describe_visit(referee, visit) if visit else None,
        "last_visit": describe_visit(referee, recent[0]) if recent else None,
        "visits": [describe_visit(referee, each) for each in reversed(this_leg)],
        "mended": list(state.mend_notes),
        "can": {
            "total": takes_totals and not visit,
            "bust": takes_totals,
            "start": turn is not None and not state.leg.begun and len(players) > 1,
            "abandon": turn is not None,
            "mend": state.latest is not None,
        },
    }


def describe_visit(referee: Referee, visit: Visit) -> Json:
    lineup, before = referee.lineup, visit.before
    return {
        "number": visit.number,
        "player": visit.player,
        "set": before.standing.set if referee.distance.sets_to_win else None,
        "leg": before.standing.leg,
        "round": before.leg.round,
        "darts": [throw.name for throw in visit.throws],
        "set_aside": [throw.name for throw in visit.set_aside],
        "thrown": visit.darts,
        "points": visit.points,
        "marks": visit.counts.get("marks"),
        "score": visit.score,
        "bust": visit.bust,
        "won": sorted(player for side in visit.leg_winners or () for player in lineup.sides[side]),
        "mended": visit.mended,
    }


def result(referee: Referee, state: State) -> str | None:
    standing, lineup = state.standing, referee.lineup
    if not standing.ending:
        return None
    counts, unit = (standing.sets, " in sets") if referee.distance.sets_to_win else (standing.legs, "")
    shown = counts if standing.ending == "abandoned" else sorted(counts, reverse=True)
    has_score = len(counts) > 1 and standing.legs_played > 0 and not referee.distance.is_one_leg
    score = f" {'-'.join(map(str, shown))}{unit}" if has_score else ""
    if standing.ending == "abandoned":
        return f"Abandoned{' at' if score else ''}{score}."
    names = " and ".join(lineup.names[side] for side in standing.leaders)
    if standing.ending == "drawn":
        return f"{names} draw{score}."
    return f"{names} {'wins' if len(lineup.sides[standing.leaders[0]]) == 1 else 'win'}{score}."


def player_statistics(referee: Referee, state: State, player: int) -> dict[str, Any]:
    tally, visit = state.tallies[player], state.open_visit
    if visit and visit.player == player:
        tally = add_visit(tally, visit)
    stats = figures(tally)
    if referee.rule_set.statistics:
        counts: Mapping[str, int] = {**tally.counts, "darts": tally.darts, "points": tally.points}
        stats |= referee.rule_set.statistics(counts)
    return dict.fromkeys(referee.rule_set.stat_labels, 0) | stats


def _same_leg(then: Standing, now: Standing) -> bool:
    return (then.set, then.leg) == (now.set, now.leg)


def _player(referee: Referee, state: State, player: int) -> Json:
    side, leg, visit = referee.lineup.side_of[player], state.leg, state.open_visit
    in_visit = visit.darts if visit and referee.lineup.side_of[visit.player] == side else 0
    return {
        "name": referee.lineup.players[player],
        "side": side,
        "legs": state.standing.legs[side],
        "sets": state.standing.sets[side],
        "leg_darts": leg.darts[side] + in_visit,
        "out": side in leg.out,
        "stats": player_statistics(referee, state, player),
    } | _shown(referee, state, side)


def _shown(referee: Referee, state: State, side: int) -> Json:
    shown = referee.rule_set.public_state(state.leg.states[side], referee.context(state.leg, side, state.open_visit))
    return {key: value for key, value in shown.items() if key not in _ENGINE_KEYS}
