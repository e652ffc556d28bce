"""The first text of a draft."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from pathlib import Path

from chalker.core.text import fold
from chalker.race.rulebook.editing.draft import Draft, rule
from chalker.race.rulebook.editing.rewriting import flow
from chalker.race.rulebook.sources import Source, is_built_in
from chalker.race.spec import RaceSpec

NEW_GAME = Path(__file__).with_name("new_game.md")
_LONGEST_SLUG = 40
_VARIANT = """\
---
title: {title}
slug: {slug}
parent: {parent}
engine:
  plugins:
    race:
      # Rule keys go here. Give only what differs from the parent.
      pieces: {pieces}
---
"""


def slug_for(title: str, taken: Collection[str]) -> str:
    """One that hides no built-in game and none of `taken`, since a variant finds its parent by it."""
    letters = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_SLUG].strip("-") or "game"
    used = set(map(fold, taken))
    slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(slug for slug in slugs if fold(slug) not in used and not is_built_in(slug))


def copy_of(source: Source, title: str, slug: str) -> str:
    draft = Draft(source.path)
    draft.set(("title",), title)
    draft.set(("slug",), slug)
    return draft.text()


def variant_of(source: Source, title: str, slug: str) -> str:
    pieces = Draft(source.path).node(rule("pieces")).plain() or RaceSpec.pieces
    return _VARIANT.format(title=flow(title), slug=flow(slug), parent=flow(source.slug), pieces=flow(pieces))
