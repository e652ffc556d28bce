"""Turning a Piste on Piste save into a log: one action for each step from snapshot to snapshot."""

from dataclasses import replace
from itertools import pairwise

from chalker.core.errors import IllegalAction, SaveError
from chalker.core.rules import Entry
from chalker.core.timeline import MAX_ACTIONS
from chalker.snooker.actions import Concede, Correction, Foul, Pot, SetPosition, Word
from chalker.snooker.format import FOR_THREE, Format
from chalker.snooker.piste.snapshots import PLAYERS, Snapshot, is_groovescore, read_snapshot, usable_names
from chalker.snooker.position import position_of
from chalker.snooker.records import MAX_BREAK_BALLS
from chalker.snooker.rules import SnookerRules
from chalker.snooker.state import State
from chalker.snooker.table import COLOURS, LEAST_PENALTY

Guess = Pot | Foul | Concede | Word | Correction
_NOBODY_PLACED = (0,) * PLAYERS


def import_snapshots(data: list[object]) -> tuple[SnookerRules, list[Entry]]:
    if len(data) - 1 > MAX_ACTIONS:
        raise SaveError(f"the save holds more than the limit of {MAX_ACTIONS:,} actions")
    if is_groovescore(data[0]):
        raise SaveError(
            "this is a save of GrooveScore, the two-player sibling of Piste on Piste, which Chalker cannot open; "
            "to carry its score on, start a game of Snooker and correct the scores and the balls",
            reason="unsupported-save",
        )
    snapshots = [read_snapshot(each, number) for number, each in enumerate(data, 1)]
    seen = _position(snapshots[0], _NOBODY_PLACED)
    rules = _rules_starting_at(seen, snapshots[-1])
    state = rules.start()
    entries = []
    for before, after in pairwise(snapshots):
        seen = _position(after, seen.places)
        guess = _guess(before, after)
        at = _time(guess, after)
        action = str(guess)
        reached = _replay(rules, state, action, at)
        if reached is None or _essentials(position_of(reached)) != _essentials(seen):
            action = str(replace(seen, after=None if isinstance(guess, Correction) else guess))
            reached = rules.apply(state, action, at)
        entries.append(Entry(action, rules.actor(state, action), at))
        state = reached
    return rules, entries


def _rules_starting_at(opening: SetPosition, last: Snapshot) -> SnookerRules:
    names, agreed = usable_names(last), Format(for_three=True, reds=max(last.max_balls - COLOURS, 1))
    rules = SnookerRules(FOR_THREE, names, agreed)
    if position_of(rules.start()) == opening:
        return rules
    return SnookerRules(FOR_THREE, names, replace(agreed, opening=opening))


def _replay(rules: SnookerRules, state: State, action: str, at: float | None) -> State | None:
    try:
        return rules.apply(state, action, at)
    except IllegalAction:
        return None


def _guess(before: Snapshot, after: Snapshot) -> Guess:
    if before.rotation != after.rotation or before.racked_at != after.racked_at:
        return Word.NEW_FRAME
    if before.foul and after.extra_visit and not after.foul and after.scores == before.scores:
        return Word.AGAIN
    if _traces_of_play(before) != _traces_of_play(after):
        return _stroke(before, after)
    changed = list(zip(before.players, after.players, strict=True))
    if any(now.loser and not was.loser for was, now in changed):
        return Concede()
    if any(now.winner and not was.winner for was, now in changed):
        return Word.WINNER
    scores = tuple(None if now.points == was.points else now.points for was, now in changed)
    only_scores = before.balls == after.balls and before.scores != after.scores
    return Correction(scores, None if only_scores else after.balls)


def _traces_of_play(snapshot: Snapshot) -> object:
    """What a stroke changes, and an edit or a concession does not."""
    players = [(player.strokes, player.current_break, player.last_break) for player in snapshot.players]
    return snapshot.stroke_at, snapshot.striker, snapshot.previous, snapshot.place_in_round, players


def _stroke(before: Snapshot, after: Snapshot) -> Pot | Foul | Word:
    was, now = before.players[before.striker], after.players[before.striker]
    visit = now.current_break or now.last_break
    if len(visit) != len(was.current_break) + 1:
        return Word.END
    if visit[-1] < 0:
        return Foul(max(-visit[-1], LEAST_PENALTY))
    # Apart from the colour after a red, only a free ball and a re-spotted black come back up.
    came_back = after.balls == before.balls > 1 and not before.colour_due
    return Word.FREE if before.foul and came_back else Pot(visit[-1])


def _time(guess: Guess, after: Snapshot) -> float | None:
    """That app notes no time for an edit or a concession."""
    if guess == Word.NEW_FRAME:
        return after.racked_at
    return None if isinstance(guess, Correction | Concede) or guess == Word.WINNER else after.stroke_at


def _position(snapshot: Snapshot, earlier_places: tuple[int, ...]) -> SetPosition:
    players = snapshot.players
    order = tuple(sorted(range(PLAYERS), key=lambda player: players[player].place_in_round))
    return SetPosition(
        scores=snapshot.scores,
        balls=snapshot.balls,
        striker=snapshot.striker,
        order=order,
        places=_places(snapshot, earlier_places),
        colour_due=snapshot.colour_due and snapshot.balls >= COLOURS,
        respot=snapshot.respot and snapshot.balls == 1,
        previous=snapshot.previous,
        asker=order[snapshot.place_in_round] if snapshot.extra_visit else None,
        offender=snapshot.previous if snapshot.foul and not snapshot.respot else None,
        pots=tuple(value for value in players[snapshot.striker].current_break if value > 0),
        tallies=tuple(count for player in players for count in player.tally),
        highs=tuple(player.high_break for player in players),
        frame_highs=tuple(player.frame_high_break for player in players),
        rotation=snapshot.rotation,
    )


def _places(snapshot: Snapshot, earlier: tuple[int, ...]) -> tuple[int, ...]:
    """That app can mark two losers and play on: the one who went out first is third."""
    players = snapshot.players
    best_first = sorted(
        range(PLAYERS),
        key=lambda each: (not players[each].winner, players[each].loser, earlier[each] or 2, -players[each].points),
    )
    over = any(player.winner for player in players) and any(player.loser for player in players)
    return tuple(
        best_first.index(index) + 1 if over or player.winner or player.loser else 0
        for index, player in enumerate(players)
    )


def _essentials(position: SetPosition) -> object:
    """What the players could see, and whatever else bears on the play to come."""
    record = (position.scores, position.balls, position.places, position.tallies, position.highs, position.frame_highs)
    if all(position.places):
        return record, position.rotation
    if any(position.places):
        # Two players simply alternate, though that app goes on sorting them.
        position = replace(position, order=(), previous=None)
    return replace(position, pots=position.pots[-MAX_BREAK_BALLS:])
