"""Telling matches apart, and comparing two copies of one."""

import hashlib
import json
import os
from typing import Literal

from chalker.core.save import Save

Relation = Literal["same", "ahead", "behind", "parted"]


def new_id() -> str:
    return os.urandom(16).hex()


def id_of(save: Save) -> str:
    """A save without an id gets one from its set-up and first timed action, which playing on leaves alone."""
    if save.id is not None:
        return save.id
    opening = next(([entry] for entry in save.entries if entry.at is not None), save.entries)
    # A browser writes the time 5.0 as 5.
    actions = [(action, player, at and float(at)) for action, player, at in opening]
    text = json.dumps([save.family, save.game, save.players, save.config, save.seed, actions], sort_keys=True)
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()


def compare(copy: Save, other: Save) -> Relation:
    """How `copy` stands to `other`, by the actions in effect: `ahead` if it has all of the other's, and more."""
    ours, theirs = copy.entries[: copy.cursor], other.entries[: other.cursor]
    shared = min(len(ours), len(theirs))
    if ours[:shared] != theirs[:shared]:
        return "parted"
    return "same" if len(ours) == len(theirs) else "ahead" if len(ours) > shared else "behind"
