"""The JSON Schema of a rulebook: a fixed outline, with the rule keys filled in from their table."""

import json
from importlib.resources import files

from chalker.core.rules import Json
from chalker.race.rulebook.keys.key import schema_of_keys
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.rulebook.outline import ARTWORK


def schema() -> Json:
    whole: Json = json.loads(files(__package__).joinpath("outline.json").read_text("utf-8"))
    rules = whole["$defs"]["rules"] = schema_of_keys(RULE_KEYS)
    rules["properties"] |= {name: {"description": "Another engine's artwork, which is ignored."} for name in ARTWORK}
    return whole
