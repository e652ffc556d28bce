"""What the editor asks of the engine, without a browser."""

import json
from random import Random

import pytest

from chalker.race.rulebook import BUILT_IN, load
from chalker.race.rulebook.keys.table import RULE_NAMES, THROW_KEYS
from chalker.web.bridge import Bridge
from tests.marks import mostly_slow


class Refused(Exception):
    pass


class Editor:
    def __init__(self, folder):
        self.folder, self.bridge = folder, Bridge(str(folder))

    def call(self, method, **arguments):
        answer = json.loads(self.bridge.answer(f"editor.{method}", json.dumps(arguments)))
        if "error" in answer:
            assert answer["error"]["code"] != "fault", answer
            raise Refused(answer["error"]["message"])
        return answer["result"]

    def start(self, base=None, how="copy", title="Mine"):
        taken = [path.name for path in self.folder.iterdir()]
        draft = self.call("start", base=base, title=title, how=how, taken=taken)
        self.path = self.folder / draft["name"]
        self.text = draft["text"]
        return draft

    @property
    def text(self):
        return self.path.read_text("utf-8")

    @text.setter
    def text(self, text):
        self.path.write_text(text, "utf-8")

    @property
    def spec(self):
        return load(self.path).whole_spec

    def check(self, **arguments):
        return self.call("check", file=self.path.name, **arguments)

    def fields(self):
        return {field["key"]: field for field in self.check()["editable"]["fields"]}

    def entries(self, key):
        return next(tool["entries"] for tool in self.check()["editable"]["tools"] if tool["key"] == key)

    def fill_in(self, key, value):
        self.text = self.call("fill_in", file=self.path.name, key=key, value=value)

    def tap(self, how, **details):
        self.text = self.call("tap", file=self.path.name, how=how, details=details)


@pytest.fixture
def editor(tmp_path):
    return Editor(tmp_path)


@pytest.mark.parametrize("game", mostly_slow(list(BUILT_IN), quick=slice(1)))
def test_a_copy_or_a_variant_has_the_rules_of_its_game_and_keeps_them_through_the_form(editor, game):
    for how in ("variant", "copy"):
        editor.start(game, how, title="Mine: new")
        assert editor.spec == load(game).whole_spec
        assert editor.check()["layout"]["title"] == "Mine: new"
    for key, field in editor.fields().items():
        if field["is_own"]:
            editor.fill_in(key, field["value"])
    assert editor.spec == load(game).whole_spec


def test_the_form_has_every_rule_key(editor):
    editor.start()
    assert set(editor.fields()) >= {*RULE_NAMES, *(f"throw.{key.name}" for key in THROW_KEYS)} - {"throw"}


def test_a_new_draft_hides_no_other_rulebook(editor):
    assert [editor.start("Ur", title="Royal Ur")["name"] for _ in range(2)] == ["royal-ur-2.md", "royal-ur-3.md"]
    assert editor.start(title="../双六")["name"] == "game.md"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "typed", "written"),
    [
        ("safe", "a1 b1", "safe: [a1, b1]"),
        ("safe", "[a1, b1]", "safe: [a1, b1]"),
        ("safe", "[0, 1]", "safe: [[0, 1]]"),
        ("safe", "all", "safe: all"),
        ("throw.dice", "1 2 3", "dice: [[1, 2, 3]]"),
        ("throw.dice", "[1, 2], [0, 1]", "dice: [[1, 2], [0, 1]]"),
        ("throw.dice", "[[1, 2], [0, 1]]", "dice: [[1, 2], [0, 1]]"),
        ("throw.dice", "2d3", "dice: [[1, 2, 3], [1, 2, 3]]"),
        ("throw.dice", "0-2", "dice: [[0, 1, 2]]"),
        ("engine.players", "north south", "players: [north, south]"),
        ("throw.lots", "3", "throw: { lots: 3 }"),
        ("sendBack", "from: c1, to: a1", "sendBack: { from: c1, to: a1 }"),
        ("sendBack", "from:c1,to:a1", "sendBack: { from: c1, to: a1 }"),
        ("jumps", "{from:a1, to:c1}", "jumps:\n        - { from: a1, to: c1 }"),
        ("jumps", "{from: a1, to: c1}", "jumps:\n        - { from: a1, to: c1 }"),
        ("blockade", "2", "blockade: 2"),
        ("engine.players", "north, south, east", "players: [north, south, east]"),
        ("summary", "Go: now # fast", 'summary: "Go: now # fast"'),
    ],
)
def test_a_field_takes_its_value_with_or_without_brackets(editor, key, typed, written):
    editor.start()
    editor.fill_in(key, typed)
    assert written in editor.text
    assert editor.check()["findings"] == []


def test_a_field_that_cannot_be_read_is_refused(editor):
    editor.start()
    with pytest.raises(Refused, match="Safe cells cannot be read"):
        editor.fill_in("safe", "[a1")


def test_a_variant_gets_only_what_differs_and_can_give_it_back(editor):
    before = editor.start("Ludo", "variant")["text"]
    editor.fill_in("blockedRethrow", False)
    editor.tap("tap_cell", key="safe", label="g14")
    assert (editor.spec.blocked_rethrow, len(editor.spec.safe), "routes" in editor.text) == (False, 1, False)
    editor.fill_in("blockedRethrow", None)
    editor.tap("tap_cell", key="safe", label="g14")
    assert editor.text == before


def test_a_key_is_changed_where_and_as_it_is_spelt(editor):
    editor.start()
    editor.text = before = editor.text.replace("bearOff: over", "bear_off:   over  # kind")
    editor.fill_in("bearOff", "bounce")
    assert editor.text == before.replace("over  #", "bounce  #")


def test_a_variant_of_a_users_rulebook_brings_it_along(editor):
    parent = editor.start(title="Base")
    assert editor.start("base.md", "variant")["parents"] == {"base.md": parent["text"]}
    assert editor.check()["editable"]["parents"] == {"base.md": parent["text"]}


def test_routes_are_drawn_by_their_corners_and_given_to_seats(editor):
    editor.start()
    editor.tap("tap_route", name="main", label="a5", afresh=True)
    for label in ("a3", "c3", "d4", "d4"):
        editor.tap("tap_route", name="main", label=label)
    editor.tap("tap_route", name=None, label="g1")
    editor.tap("tap_route", name="blue", label="e1")
    assert editor.entries("routes") == [["a5", "a4", "a3", "b3", "c3"], ["g1", "f1", "e1"]]
    assert editor.spec.seat_routes == ((0,), (1,))
    editor.tap("remove_route", name="main")
    assert ([route.name for route in editor.spec.routes], editor.spec.seat_routes) == (["blue"], ((0,), (0,)))


def test_a_link_is_added_changed_and_removed(editor):
    before = editor.start()["text"]
    for target in ("c1", "off"):
        editor.tap("tap_record", key="jumps", labels=["a3", target], answers={})
        assert editor.entries("jumps") == [["a3", target]]
    for turns in (1, 2):
        editor.tap("tap_record", key="skips", labels=["b1"], answers={"turns": turns})
        assert [skip.turns for skip in editor.spec.skips] == [turns]
    editor.tap("tap_record", key="skips", labels=["b1"], answers={"turns": 2})
    editor.tap("tap_record", key="jumps", labels=["a3", "a3"], answers={})
    assert editor.text == before


def test_a_hole_can_be_tapped_to_fill_it(editor):
    editor.start("Ur")
    assert {"e1", "f3"} <= {cell["label"] for cell in editor.check()["layout"]["cells"]}
    editor.tap("tap_cell", key="voids", label="e1")
    assert "voids: [f1, e3, f3]" in editor.text


def test_with_an_error_a_board_is_drawn_only_if_its_cells_have_changed(editor):
    editor.start()
    drawn = editor.check()["cells"]
    editor.fill_in("safe", "z9")
    assert editor.check(drawn=drawn)["layout"] is None
    editor.fill_in("engine.topology.rows", 2)
    assert len(editor.check(drawn=drawn)["layout"]["cells"]) == 14


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 5))
def test_no_slip_or_tap_is_a_fault(editor, seed):
    rng = Random(seed)
    good = editor.start(rng.choice([None, "Ur", "Nyout", "Senet", "UrBlitz"]))["text"]
    labels = [cell["label"] for cell in editor.check()["layout"]["cells"]]
    checked = 0
    for _ in range(25):
        place = rng.randrange(good.rindex("---"))
        slip = rng.choice(["", "", "x", "\n", " ", ":", "[", "{", "#", "-", '"', "0", "null"])
        editor.text = good[:place] + slip + good[place + rng.choice([0, 1, 5, 30]) :]
        report = editor.check()
        assert report["seatings"] or report["findings"][0]["severity"] == "error"
        if report["editable"] and report["editable"]["tools"]:
            try:
                editor.tap("tap_route", name=None, label=rng.choice(labels))
                editor.tap("tap_start", seat=0, label=rng.choice(labels))
                editor.tap("tap_record", key="sendBack", labels=rng.sample(labels, 2), answers={})
                editor.fill_in("throw.again", "1")
            except Refused:
                continue
            checked += editor.fields()["throw.again"]["value"] == "1"
    assert checked
