import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalker import Match, SetupError
from chalker.race.display.layout import layout
from chalker.race.rulebook import BUILT_IN, from_config, load, outline
from chalker.race.rulebook.check import check
from chalker.race.rulebook.keys.table import RULE_NAMES, THROW_KEYS
from chalker.race.spec import ThrowSpec


def variant(parent, rules="{}", slug="variant", family="lanes"):
    return f"---\nslug: {slug}\nparent: {parent}\nengine:\n  plugins:\n    {family}: {rules}\n---\nMy own words."


@pytest.mark.parametrize(
    ("parent", "child"),
    [
        ("any-name.md", "child.md"),
        ("content/rulebook.md", "content/variants/child.md"),
        ("rulebook.md", "a/b/c/child.md"),
        ("lanes.md", "a/b/child.md"),
    ],
)
def test_a_parent_is_found_by_slug_beside_or_above(parent, child, lanes, write):
    lanes(name=parent)
    write("notes.md", "---\n: not [ yaml\n---")
    assert load(write(child, variant("lanes", "{pieces: 3}"))).spec == load(lanes(), {"pieces": 3}).spec


def test_mappings_merge_and_lists_are_replaced(lanes, write):
    lanes("safe: [a1, b1]", "rethrow: [c1]", "bearOff: over")
    rules = "{throw: {again: [2]}, routes: {top: [a1, d1]}, safe: [c1], bearOff: null}"
    book = load(write("child.md", variant("lanes", rules, family="another")))
    assert (book.spec.throw.lots, book.spec.throw.again) == (2, {2})
    assert [len(route.cells) for route in book.spec.routes] == [2, 4]
    assert book.spec.safe == book.spec.rethrow == {2}
    assert book.spec.bear_off == "exact"
    assert book.text == "My own words.\n\n## Lanes\n\nTwo lanes that meet in the middle."


@pytest.mark.parametrize("slug", ["royal-ur", "Ur"])
def test_a_parent_may_be_built_in(slug, write):
    assert load(write("child.md", f"---\nparent: {slug}\n---")).spec == load("Ur").spec


def test_a_variant_may_keep_its_parents_slug(write):
    write("other.md", variant("senet", "{blockade: 9}", slug="senet"))
    assert load(write("mine.md", variant("senet", slug="senet"))).spec == load("Senet").spec


def test_a_file_hides_the_built_in_parent_and_is_watched_for_changes(lanes, write):
    child = write("child.md", variant("senet"))
    assert load(child).spec.pieces == 5
    lanes(swap={"slug: lanes": "slug: senet"})
    assert load(child).spec.pieces == 2


def test_an_unknown_parent(lanes, write):
    lanes()
    with pytest.raises(SetupError, match=r"child\.md, line 3: parent: .*did you mean 'lanes'"):
        load(write("child.md", variant("lane")))


@pytest.mark.parametrize(("parent", "circle"), [("b", "'a' -> 'b' -> 'a'"), ("a", "'a' -> 'a'")])
def test_a_cycle_of_parents(parent, circle, write):
    write("b.md", variant("a", slug="b"))
    with pytest.raises(SetupError, match=f"cycle: {circle}"):
        load(write("a.md", variant(parent, slug="a")))


def test_too_long_a_line_of_parents(write):
    files = [write(f"v{number}.md", variant(f"v{number + 1}", slug=f"v{number}")) for number in range(20)]
    with pytest.raises(SetupError, match="longer than the limit"):
        load(files[0])


def test_an_error_is_placed_in_the_file_that_has_it(lanes, write):
    parent = lanes("safe: [z9]")
    child = write("child.md", variant("lanes", "{pieces: 0}"))
    assert [error[:3] for error in check(child).errors] == [(str(child), 6, "pieces"), (str(parent), 16, "safe[0]")]


def test_option_keys_fold_at_every_level():
    spec = load("Ludo", {"BEAR-OFF": "Over", "Throw.forfeit_after": 2, "routes": {"RED": ["g14"]}}).spec
    assert (spec.bear_off, spec.throw.forfeit_after, spec.throw.again) == ("over", 2, {6})
    assert [len(route.cells) for route in spec.routes] == [1, 56, 56, 56]


def test_the_throw_can_change_between_lots_and_dice():
    assert load("UrMasters", {"throw.dice": [[1, 2]]}).spec.throw == ThrowSpec(dice=((1, 2),))
    assert load("Chaupar", {"throw": {"lots": 1, "scores": {0: 2}}}).spec.throw == ThrowSpec(lots=1, scores=(2, 1))


def test_fewer_pieces_by_option_keep_the_first_start_cells_and_survive_a_save():
    match = Match("Senet", pieces=2)
    assert [player["pieces"] for player in Match.loads(match.dumps()).view()["players"]] == [
        [["path", 0], ["path", 2]],
        [["path", 1], ["path", 3]],
    ]


def test_fewer_pieces_in_a_file_are_an_error(write):
    with pytest.raises(SetupError, match=r"more start cells \(5\) than pieces \(2\)"):
        load(write("child.md", variant("senet", "{pieces: 2}")))


def test_setup_is_another_name_for_start():
    assert load("Senet", {"setup": [["a1"], []]}).spec.start == ((0,), ())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"peices": 3}, "^unknown option 'peices'; did you mean 'pieces'"),
        ({"throw.lot": 3}, "^throw.lot: unknown key 'lot'; did you mean 'lots'"),
        ({"pieces": True}, "^pieces: must be a whole number"),
        ({"pieces": 10**5000}, "a huge number"),
        ({"pieces": float("nan")}, "cannot hold"),
        ({"safe": {object()}}, "cannot hold"),
    ],
)
def test_a_bad_option(options, message):
    with pytest.raises(SetupError, match=message):
        load("Ur", options)


def test_equal_looking_options_do_not_share_a_cache_entry():
    assert load("Ur", {"pieces": 1}).spec.pieces == 1
    with pytest.raises(SetupError):
        load("Ur", {"pieces": True})


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_config_is_the_whole_rulebook(name):
    book = load(name)
    book.config()["engine"].clear()
    again = from_config(book.config())
    assert (again.spec, again.text, again.config(), layout(again)) == (
        book.spec,
        book.text,
        book.config(),
        layout(book),
    )


WORDS = st.sampled_from(
    [
        *RULE_NAMES,
        *(key.name for key in THROW_KEYS),
        *outline.TOPOLOGY,
        "at",
        "to",
        "a1",
        "n3",
        "graph",
        "off",
        "outer",
        "",
    ]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.floats() | WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.slow
@settings(max_examples=200)
@given(st.sampled_from(["Ur", "Senet", "Nyout"]), st.randoms(use_true_random=False), JUNK)
def test_a_damaged_config_is_a_rulebook_or_a_setup_error(name, rng, junk):
    config = load(name).config()
    holder, key = config, "engine"
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = junk
    try:
        book = from_config(config)
    except SetupError as refusal:
        assert str(refusal)
    else:
        assert from_config(book.config()).spec == book.spec
        assert layout(book)["width"] > 0


@settings(max_examples=150)
@given(st.sampled_from(["Ur", "Senet", "Nyout"]), st.dictionaries(st.sampled_from(RULE_NAMES), JUNK, max_size=2))
def test_any_options_give_errors_or_a_game_that_starts(name, options):
    if not check(name, options).errors:
        match = Match(name, options=options)
        assert Match.loads(match.dumps()).view() == match.view()
