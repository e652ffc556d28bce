"""A game's title and summary when options have changed its rules."""

from dataclasses import fields, replace
from functools import lru_cache

from chalker.core.text import count_of
from chalker.race.rulebook.loader import Rulebook

_FOLLOW_FROM_PIECES = {"pieces", "start"}


@lru_cache(maxsize=64)
def retitled(changed: Rulebook, usual: Rulebook) -> Rulebook:
    """`Ludo` becomes `Ludo, 2 pieces`, `Ludo, house rules` or both."""
    now, before = changed.spec, usual.spec
    keys = {key.name for key in fields(now) if getattr(now, key.name) != getattr(before, key.name)}
    title, summary = changed.title, changed.summary
    if "pieces" in keys:
        title += f", {count_of(now.pieces, 'piece')}"
        keys -= _FOLLOW_FROM_PIECES
    if keys:
        title += ", house rules"
        summary = f"{usual.title} with changes to: {', '.join(sorted(keys))}."
    return replace(changed, title=title, summary=summary)
