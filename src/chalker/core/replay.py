"""Between a timeline and its save, including the save that no longer replays as its players saw it."""

import copy
from collections.abc import Callable
from typing import Any, NoReturn

from chalker.core.errors import ChalkerError, IllegalAction
from chalker.core.rules import Entry, Json, Rules, State
from chalker.core.save import Save, journal_record
from chalker.core.text import quote
from chalker.core.timeline import Timeline


class FrozenTimeline(Timeline[State]):
    """Shows the saved score over as much of the match as replays, and cannot be changed."""

    def __init__(self, replayed: Timeline[State], save: Save, difference: str) -> None:
        super().__init__(replayed.rules, save.seed)
        self.entries, self.states = save.entries, replayed.states
        self.cursor = min(save.cursor, len(replayed.entries))
        self.save = save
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


def _score(rules: Rules[Any], view: Json) -> Json:
    keys = rules.seen_keys
    return {
        **{key: view[key] for key in ("turn", "over", "winners", *keys) if key in view},
        "players": [{key: player[key] for key in keys if key in player} for player in view["players"]],
    }


def save_of(timeline: Timeline[Any]) -> Save:
    if isinstance(timeline, FrozenTimeline):
        return timeline.save
    rules = timeline.rules
    return Save(
        family=rules.family,
        game=rules.game,
        players=rules.players,
        config=rules.config(),
        revision=rules.revision,
        seed=timeline.seed,
        entries=timeline.entries,
        cursor=timeline.cursor,
        seen=_score(rules, timeline.view()),
    )


def keep_journal(timeline: Timeline[State], append: Callable[[str], None]) -> None:
    """Hand `append` the journal record of each change before it takes effect. If it raises, nothing changes."""
    rules = timeline.rules

    def record(change: Entry | int, state: State) -> None:
        append(journal_record(change, _score(rules, rules.view(state))))

    timeline.before_change = record


def replay(rules: Rules[State], save: Save) -> Timeline[State]:
    timeline = Timeline(rules, save.seed)
    for number, entry in enumerate(save.entries, 1):
        try:
            timeline.play(entry.action, entry.at)
        except ChalkerError as refusal:
            return FrozenTimeline(timeline, save, f"action {number}, {quote(entry.action)}, is refused ({refusal})")
        if timeline.entries[-1].player != entry.player:
            return FrozenTimeline(timeline, save, f"action {number}, {quote(entry.action)}, falls to another player")
    timeline.cursor = save.cursor
    if key := _first_difference(_score(rules, save.seen), timeline.view()):
        return FrozenTimeline(timeline, save, f"{quote(key)} comes out differently")
    return timeline


def _first_difference(seen: Json, view: Json) -> str | None:
    for then, now in [(seen, view), *zip(seen["players"], view["players"], strict=True)]:
        for key, value in then.items():
            if key != "players" and now.get(key) != value:
                return str(key)
    return None
