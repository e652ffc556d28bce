"""A game's title and summary when options have changed its rules."""

from dataclasses import replace
from functools import lru_cache

from chalker.core.text import count_of
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.rulebook.loader import Rulebook

_FOLLOW_FROM_PIECES = {"pieces", "start"}


@lru_cache(maxsize=64)
def retitled(changed: Rulebook, usual: Rulebook) -> Rulebook:
    """`Ludo` becomes `Ludo, 2 pieces`, `Ludo, house rules` or both."""
    now, before = changed.whole_spec, usual.whole_spec
    keys = [key for key in RULE_KEYS if getattr(now, key.attribute) != getattr(before, key.attribute)]
    title, summary = changed.title, changed.summary
    if now.pieces != before.pieces:
        title += f", {count_of(now.pieces, 'piece')}"
        keys = [key for key in keys if key.name not in _FOLLOW_FROM_PIECES]
    if keys:
        title += ", house rules"
        summary = f"{usual.title} with changes to: {', '.join(key.label.lower() for key in keys)}."
    return replace(changed, title=title, summary=summary)
