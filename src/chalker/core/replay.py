"""From a save to its timeline, including the save that no longer replays as its players saw it."""

import copy
from collections.abc import Mapping
from typing import Any, NoReturn

from chalker.core.errors import ChalkerError, IllegalAction
from chalker.core.result import Ending, Result, Side
from chalker.core.rules import Json, Rules, State
from chalker.core.save import Save
from chalker.core.text import quote
from chalker.core.timeline import Timeline


class FrozenTimeline(Timeline[State]):
    """Shows the saved score over as much of the match as replays, and cannot be changed."""

    def __init__(self, replayed: Timeline[State], save: Save, difference: str) -> None:
        super().__init__(replayed.rules, save.seed)
        self.entries, self.states = save.entries, replayed.states
        self.cursor = min(save.cursor, len(replayed.entries))
        self.save, self.difference = save, difference
        revisions = f" (saved under revision {save.revision} of the rules, now {self.rules.revision})"
        self.notice = (
            f"This match no longer replays as it was played{revisions if save.revision != self.rules.revision else ''}"
            f": {difference}. It shows the score that its players saw, and cannot be changed."
        )

    def play(self, text: str, at: float | None) -> NoReturn:
        raise IllegalAction(self.notice, code="read-only")

    def seek(self, cursor: int) -> NoReturn:
        raise IllegalAction(self.notice, code="read-only")

    def computer_is_due(self) -> bool:
        return False

    def legal_actions(self) -> list[str]:
        return []

    def view(self) -> Json:
        view = super().view()
        saved = copy.deepcopy(_score(self.rules, self.save.seen))
        players = [now | then for now, then in zip(view["players"], saved["players"], strict=True)]
        return view | saved | {"players": players, "notice": self.notice}

    def result(self) -> Result:
        """Only who won is known: the replay's scores are not to be trusted."""
        seen = self.save.seen
        ending: Ending = "won" if seen["winners"] else "abandoned" if seen["over"] else "playing"
        sides = [
            Side(
                side.name,
                side.players,
                (1 if side.players[0] in seen["winners"] else 2) if seen["winners"] else None,
                0,
            )
            for side in self.rules.result(self.states[0]).sides
        ]
        return Result(
            ending if ending != "won" or any(side.rank == 1 for side in sides) else "abandoned", "", tuple(sides)
        )


def seen_score(rules: Rules[State], state: State) -> Json:
    return _score(rules, rules.view(state))


def _score(rules: Rules[Any], view: Mapping[str, Any]) -> Json:
    keys = rules.seen_keys
    return {
        **{key: view[key] for key in ("turn", "over", "winners", *keys) if key in view},
        "players": [{key: player[key] for key in keys if key in player} for player in view.get("players", ())],
    }


def replay(rules: Rules[State], save: Save) -> Timeline[State]:
    """Each action replays under the revision that played it, so a corrected rule never changes an old score."""
    timeline = Timeline(rules, save.seed)
    older = {revision: rules.at_revision(revision) for revision in set(save.revisions) if revision < rules.revision}
    for number, (entry, revision) in enumerate(zip(save.entries, save.revisions, strict=True), 1):
        try:
            timeline.play_under(older.get(revision, rules), revision, entry.action, entry.at)
        except ChalkerError as refusal:
            return FrozenTimeline(timeline, save, f"action {number}, {quote(entry.action)}, is refused ({refusal})")
        if timeline.entries[-1].player != entry.player:
            return FrozenTimeline(timeline, save, f"action {number}, {quote(entry.action)}, falls to another player")
    timeline.cursor = save.cursor
    seen = _score(rules, save.seen)
    if older:
        del seen["winners"]  # Who has won is judged by today's definitions.
    if key := _first_difference(seen, seen_score(rules, timeline.state)):
        return FrozenTimeline(timeline, save, f"{quote(key)} comes out differently")
    return timeline


def _first_difference(seen: Json, now: Json) -> str | None:
    for before, after in [(seen, now), *zip(seen["players"], now["players"], strict=True)]:
        for key, value in before.items():
            if key != "players" and after.get(key) != value:
                return str(key)
    return None
