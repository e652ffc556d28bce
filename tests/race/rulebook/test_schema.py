"""The schema and the loader must name the same keys, and draw the same line round each key's values."""

import json
from dataclasses import fields
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from chalker import SetupError
from chalker.race.rulebook import BUILT_IN, from_config, limits, load, outline
from chalker.race.rulebook.artwork import MARKS
from chalker.race.rulebook.keys.schema import schema
from chalker.race.rulebook.keys.table import RULE_KEYS, RULE_NAMES, THROW_KEYS
from chalker.race.rulebook.sources import lineage
from chalker.race.spec import RaceSpec, ThrowSpec
from tests.race.generated import rulebook

SCHEMA = schema()
VALIDATOR = Draft202012Validator(SCHEMA)
PARTS = {name: part.get("properties", {}) for name, part in SCHEMA["$defs"].items()}

RULES = ("engine", "plugins", "race")
TOPOLOGY = ("engine", "topology")
WORDS = ["throw", "first", "exact", "over", "capture", "swap", "share", "together", "size", "backward", "nonsense"]
NUMBERS = [-1, 0, 1, 2, 3, 1.5, *(limit + more for limit in (12, 16, 50, 100, 1000) for more in (0, 1))]
PROBES = [None, True, False, "off", *WORDS, *NUMBERS, [], [[]], [[[]]], {"nonsense": 1}]


def document(path, value):
    data = {
        "engine": {
            "plugin": "race",
            "topology": {"type": "graph", "structure": "perimeter-cross", "params": {}},
            "plugins": {"race": {"routes": {"ring": ["n1", "n2", "n3"], "stub": ["n1"]}, "throw": {}}},
        }
    }
    holder = data
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return data


def loads(data):
    try:
        from_config(data)
    except SetupError:
        return False
    return True


def test_the_command_prints_a_valid_schema(chalker):
    assert json.loads(chalker("check", "--schema").stdout) == SCHEMA
    Draft202012Validator.check_schema(SCHEMA)


def test_the_table_has_a_key_for_each_field_of_the_spec():
    assert {key.attribute for key in RULE_KEYS} == {field.name for field in fields(RaceSpec)} - {"cells", "seats"}
    assert {key.attribute for key in THROW_KEYS} == {field.name for field in fields(ThrowSpec)}


def test_the_keys_are_the_loaders():
    engine = SCHEMA["properties"]["engine"]["properties"]
    assert {*SCHEMA["properties"]} == {*outline.TOP}
    assert {*engine} == {*outline.ENGINE}
    assert {*PARTS["topology"]} == {*outline.TOPOLOGY}
    assert {*PARTS["topology"]["params"]["properties"]} == {*outline.PARAMS}
    zone = engine["render"]["properties"]["zones"]["properties"]["cells"]["items"]["properties"]
    assert zone["mark"]["examples"] == list(MARKS)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [
        *((*RULES, key) for key in RULE_NAMES if key not in ("routes", "seatRoutes", "start")),
        *((*RULES, "throw", key.name) for key in THROW_KEYS),
        *((*TOPOLOGY, "params", key) for key in outline.PARAMS),
        (*RULES, "routes", "ring"),
        (*RULES, "nonsense"),
        ("engine", "players"),
        ("engine", "plugin"),
    ],
    ids=lambda path: path[-1],
)
def test_both_accept_the_same_values(path):
    documents = ((probe, document(path, probe)) for probe in PROBES)
    assert [probe for probe, data in documents if VALIDATOR.is_valid(data) != loads(data)] == []


@pytest.mark.parametrize(
    ("path", "make", "limit"),
    [
        (("engine", "players"), lambda count: list(range(count)), limits.SEATS),
        (("engine", "players"), lambda count: ["x" * count], limits.NAME_LENGTH),
        ((*RULES, "routes"), lambda count: {f"r{number}": ["n1"] for number in range(count)}, limits.ROUTES),
        ((*RULES, "routes", "ring"), lambda count: ["n1"] * count, limits.ROUTE_LENGTH),
        ((*RULES, "shortcuts"), lambda count: [{"at": "n1", "take": "ring"}] * count, limits.SHORTCUTS),
        ((*RULES, "throw", "dice"), lambda count: [[1]] * count, limits.DICE),
        ((*RULES, "throw", "dice"), lambda count: [[1] * count], limits.FACES),
        ((*TOPOLOGY, "nodes"), lambda count: [f"n{number}" for number in range(count)], limits.CELLS),
    ],
)
def test_both_have_the_same_limits(path, make, limit):
    for count in (limit, limit + 1):
        data = document(path, make(count))
        assert VALIDATOR.is_valid(data) == loads(data) == (count == limit)


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_files_fit_the_schema_both_as_written_and_merged(name):
    VALIDATOR.validate(lineage(name)[0].data.plain())
    VALIDATOR.validate(load(name).config())


def test_generated_rulebooks_fit_the_schema():
    for seed in range(30):
        VALIDATOR.validate(json.loads(json.dumps(rulebook(seed))))


def test_the_reference_names_every_key_and_mark():
    page = (Path(__file__).parents[3] / "docs" / "rulebooks.md").read_text("utf-8")
    names = [*RULE_NAMES, *(f"throw.{key.name}" for key in THROW_KEYS), *MARKS]
    assert [name for name in names if f"`{name}`" not in page] == []
