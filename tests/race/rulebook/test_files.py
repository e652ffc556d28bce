import codecs
import json
import os
import pickle
import subprocess
import sys

import pytest

from chalker import Match, SetupError
from chalker.race.rulebook import BUILT_IN, RulebookError, limits, load, yaml_reader
from chalker.race.rulebook.sources import lineage
from chalker.race.rulebook.yaml_reader import read_value

SAVED_AS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "blank lines first": lambda text: "\n\n" + text,
    "title line first": lambda text: "# My game\n\n" + text,
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "closed with dots": lambda text: text.replace("}\n---", "}\n..."),
    "rule in the text": lambda text: text + "\n---\n\nengine: more words\n",
    "other spellings": lambda text: text.replace("seatRoutes", "seat_routes").replace("engine", "Engine"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0", 40),
    "tab before a comment": lambda text: text.replace("pieces: 2", "pieces: 2\t# fewer"),
    "tabs for spaces": lambda text: text.replace(": ", ":\t").replace(", ", ",\t"),
    "trailing tabs": lambda text: text.replace("\n", "\t\n"),
    "blank lines with tabs": lambda text: text.replace("\n  ", "\n\t\n\t# note\n  "),
    "tabs inside brackets": lambda text: text.replace("], [", "],\n\t\t["),
    "joined files": lambda text: text.replace("engine", "\ufeffengine"),
    "code fence": lambda text: f"```yaml{text.split('---')[1]}```\n",
}


@pytest.fixture(params=["with libyaml", "without"])
def either_parser(request, monkeypatch):
    """The app has only the parser that is written in Python."""
    if request.param == "without":
        monkeypatch.setattr(yaml_reader, "_LIBYAML", None)


@pytest.mark.parametrize("name", BUILT_IN)
def test_both_parsers_read_a_built_in_rulebook_alike(name, write):
    source = lineage(name)[0]
    assert lineage(write("copy.md", source.path.read_bytes()))[0].data.plain() == source.data.plain()


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_is_the_same_however_it_was_saved(form, lanes, write, either_parser):
    clean = lanes()
    assert load(write("saved.md", SAVED_AS[form](clean.read_text()))).spec == load(clean).spec


@pytest.mark.parametrize("name", ["game.yaml", "game.YML", "game.md"])
def test_plain_yaml_is_a_rulebook(name, lanes, write):
    assert load(write(name, lanes().read_text().split("---")[1])).spec == load(lanes()).spec


def test_front_matter_in_a_yaml_file_is_a_rulebook(lanes):
    assert load(lanes(name="game.yaml")).text == "Two lanes that meet in the middle."


@pytest.mark.parametrize("seat", ["no", "on", "010", "1:30", "7", "true", "2026-01-01"])
def test_any_word_can_name_a_seat(seat, lanes):
    assert Match(lanes(swap={"[north,": f"[{seat},"})).view()["players"][0]["name"] == seat


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("no", "no"),
        ("010", "010"),
        ("1:30", "1:30"),
        ("-3", -3),
        ("[why?, a?b]", ["why?", "a?b"]),
        ("2.5", 2.5),
        ("TRUE", True),
        ("null", None),
        ("'3'", "3"),
        ("9" * 5000, "9" * 5000),
        ("{0: 5}", {"0": 5}),
        ("[&a {x: 1, y: 2}, {<<: *a, y: 3}, *a]", [{"x": 1, "y": 2}, {"x": 1, "y": 3}, {"x": 1, "y": 2}]),
    ],
    ids=lambda each: str(each)[:20],
)
def test_values(text, value, either_parser):
    assert json.dumps(read_value(text)) == json.dumps(value)


def test_a_flood_of_values_is_refused():
    with pytest.raises(SetupError, match="limit of 50,000 values"):
        read_value(f"[{'1,' * 400_000}]")


def alias_bomb(seed):
    levels = (f"l{level}: &l{level} [{', '.join([f'*l{level - 1}'] * 9)}]" for level in range(1, 12))
    return "\n".join([f"l0: &l0 {seed}", *levels])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("!!python/object/apply:os.getcwd []", "tag"),
        ("{a: 1, a: 2}", "given twice"),
        ("&a [*a]", "alias"),
        ("[" * 100_000, "limit of 24 levels"),
        ("engine: " + "[" * 100_000, "limit of 24 levels"),
        (alias_bomb("x"), "values, with aliases expanded"),
        (alias_bomb("x" * 100_000), "characters, with aliases expanded"),
        ("{[1]: 2}", "a key must be"),
        ("a: 1\n---\nb: 2", "second YAML document"),
        ('"\\UFFFFFFFF"', "not valid YAML"),
        ("a:\n\tb: 1", "indent with spaces, not tabs"),
        ("a\x1b", "U\\+001B"),
    ],
    ids=lambda each: each[:20],
)
def test_unsafe_or_ambiguous_yaml_is_refused(text, cause, either_parser):
    with pytest.raises(SetupError, match=cause):
        read_value(text)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no front matter"),
        ("Only words.", "no front matter"),
        ("---\nengine: {}\n", "never closed"),
        ("---\n- a\n---", "not a rulebook"),
        ("---\ntitle: x\n---", "engine: is missing"),
        ("---\nengine:\n\tplugin: race\n---", "line 3.*spaces, not tabs"),
        ("---\nengine: {plugin: chess}\n---", "line 2: engine.plugin: must be `race`"),
        (" " * (limits.FILE_SIZE + 1), "larger than the limit of 1 MB"),
        (bytes(range(256)), "front matter"),
    ],
    ids=lambda each: repr(each[:20]),
)
def test_a_file_that_is_no_rulebook(content, message, write):
    with pytest.raises(RulebookError, match=message):
        load(write("bad.md", content))


def test_a_missing_file(tmp_path):
    with pytest.raises(SetupError, match=r"cannot read .*absent\.md"):
        load(tmp_path / "absent.md")


def test_a_file_is_cached_until_it_changes_even_within_one_clock_tick(lanes):
    path = lanes()
    first, stamp = load(path), path.stat()
    assert load(path) is first
    lanes(swap={"pieces: 2": "pieces: 3"})
    os.utime(path, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert load(path).spec.pieces == 3


def test_a_save_opens_without_yaml():
    script = "import sys, chalker; chalker.Match.loads(sys.stdin.read()); assert 'yaml' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], input=Match("Senet").dumps().encode(), check=True)


def test_rulebooks_and_their_errors_cross_between_processes(lanes):
    assert pickle.loads(pickle.dumps(load("Nyout"))).spec == load("Nyout").spec
    with pytest.raises(RulebookError) as refusal:
        load(lanes("colour: red"))
    assert pickle.loads(pickle.dumps(refusal.value)).errors == refusal.value.errors
