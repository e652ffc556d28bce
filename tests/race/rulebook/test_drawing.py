import io
import json
import math
import random
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from rich.console import Console

from chalker import Match
from chalker.cli.boards.race import board, notation, statistics
from chalker.match import timeline_of
from chalker.race.display.layout import layout
from chalker.race.display.svg import render
from chalker.race.rulebook import BUILT_IN, load
from tests.race.generated import write_document, write_rulebook

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def graph(write):
    def write_graph(topology, route):
        engine = {"plugin": "race", "players": ["solo"], "topology": {"type": "graph", **topology}}
        rules = {"routes": {"way": route}, "throw": {"dice": [[1]]}, "pieces": 1}
        return write("graph.yaml", json.dumps({"engine": {**engine, "plugins": {"g": rules}}}, ensure_ascii=False))

    return write_graph


@pytest.fixture(params=[*BUILT_IN, *range(15)])
def match(request, tmp_path):
    """Every built-in game and some generated ones, part of the way through."""
    game = request.param if request.param in BUILT_IN else write_rulebook(request.param, tmp_path)
    match, rng = Match(game, seed=1), random.Random(1)
    for _ in range(41):
        if actions := match.legal_actions():
            match.play(rng.choice(actions))
    return match


def layout_of(match):
    return layout(timeline_of(match).rules.rulebook, named=True)


def printed(renderable):
    console = Console(file=io.StringIO(), width=80, color_system=None)
    console.print(renderable)
    return console.file.getvalue()


def test_everything_has_a_place_of_its_own_inside_the_picture(match):
    drawn = layout_of(match)
    assert json.loads(json.dumps(drawn)) == drawn
    cells = [(cell["x"], cell["y"]) for cell in drawn["cells"]]
    trays = [yard[tray] for yard in drawn["yards"] for tray in ("reserve", "home")]
    slots = [slot for tray in trays if tray["shown"] for slot in tray["slots"]]
    assert all(0.5 < x < drawn["width"] - 0.5 and 0.5 < y < drawn["height"] - 0.5 for x, y in cells + slots)
    assert min(math.dist(first, second) for first, second in combinations(cells, 2)) > 0.99
    assert all(math.dist(cell, slot) > 0.9 for cell in cells for slot in slots)
    assert all(0 < x < drawn["width"] and 0 < y < drawn["height"] for tray in trays for x, y in tray["slots"])
    assert {cell for route in drawn["routes"] for cell in route["cells"]} <= {cell["label"] for cell in drawn["cells"]}
    assert len({seat["color"] for seat in drawn["seats"]}) == len(drawn["seats"])


def test_every_special_cell_is_marked_and_explained(match):
    spec, drawn = timeline_of(match).rules.spec, layout_of(match)
    on_a_route = {cell for route in spec.routes for cell in route.cells}
    special = {
        *(spec.safe if len(spec.safe) < len(spec.cells) else ()),
        *spec.rethrow,
        *spec.must_stop,
        *(spec.send_back or ()),
        *(each.at for each in spec.shortcuts),
    }
    explained = {cell for entry in drawn["legend"] if entry["text"] for cell in entry["cells"]}
    assert {spec.cells[cell] for cell in special & on_a_route} <= explained
    marked = explained - {link["source"] for link in drawn["links"] if link["look"] != "arrow"}
    assert all(cell["mark"] in drawn["marks"] for cell in drawn["cells"] if cell["label"] in marked)


def test_the_svg_shows_every_piece(match):
    view, drawn = match.view(), layout_of(match)
    picture = ElementTree.fromstring(render(view, drawn)).find(SVG + "g")
    for player, seat in zip(view["players"], drawn["seats"], strict=True):
        piles = [pile for pile in picture.iter(SVG + "g") if pile[0].get("fill") == seat["color"]]
        assert sum(int(pile.findtext(SVG + "text", "1")) for pile in piles) == len(player["pieces"])


def test_the_terminal_shows_the_legal_moves_within_80_columns(match):
    text = printed(board(match))
    assert all(move["action"] in text for move in match.view()["moves"][:40])
    assert all(len(line.rstrip()) <= 80 for line in text.splitlines())
    assert ("Throws" in printed(statistics(match))) == bool(match.history())
    assert notation(match)[1][0] in {throw.action for throw in timeline_of(match).rules.engine.throws}


def test_the_terminal_board_of_ur():
    match = Match("Ur", pieces=2)
    for action in ("throw:4", "in-a3", "throw:2", "a3-b2", "throw:1"):
        match.play(action)
    text = printed(board(match))
    assert [line.rstrip() for line in text.splitlines()[1:9]] == [
        "     a    b    c    d    e    f    g    h",
        "   ┌────┬────┬────┬────┐         ┌────┬────┐",
        " 1 │ *  │    │    │    │         │ *  │    │",
        "   ├────┼────┼────┼────┼────┬────┼────┼────┤",
        " 2 │    │ W  │    │ *  │    │    │    │    │",
        "   ├────┼────┼────┼────┼────┴────┼────┼────┤",
        " 3 │ *  │    │    │    │         │ *  │    │",
        "   └────┴────┴────┴────┘         └────┴────┘",
    ]
    assert "● ○ ○ ○  = 1" in text
    assert re.search(r"> B +black +2 +0 +30", text)


def test_the_terminal_shows_stacks_on_a_cross_and_a_graph():
    ludo = Match("Ludo")
    ludo.play("set:1/g14+g14///")
    assert re.search(r"^14 {26}R2 ", printed(board(ludo)), re.MULTILINE)
    nyout = Match("Nyout")
    nyout.play("set:1/n6+n6/")
    text = printed(board(nyout))
    assert "n6<[W2]" in text
    assert sorted(map(int, re.findall(r"n(\d+)", text))) == list(range(1, 30))


def test_a_board_too_wide_for_the_terminal_is_listed_by_route(lanes):
    match = Match(lanes("start: [[b1], []]", swap={"cols: 4": "cols: 60"}))
    assert "top: a1 b1[N] c1 d1" in printed(board(match))


def test_a_graph_too_wide_for_the_terminal_stands_upright(tmp_path):
    names = [f"landmark{number}" for number in range(9)]
    topology = {"type": "graph", "nodes": {name: [x, 0] for x, name in enumerate(names)}}
    engine = {"plugin": "race", "topology": topology, "plugins": {"road": {"routes": {"road": names}}}}
    text = printed(board(Match(write_document({"engine": engine}, tmp_path / "road.yaml"))))
    assert re.findall(r"^landmark\d *$", text.replace(" ", ""), re.MULTILINE) == names


def test_the_perimeter_cross_is_numbered_as_documented():
    drawn = layout(load("Nyout"))
    at = {cell["label"]: (cell["x"], cell["y"]) for cell in drawn["cells"]}
    assert sorted(["n1", "n6", "n11", "n16"], key=at.get) == ["n11", "n6", "n16", "n1"]
    for diagonal in ("n11 n22 n23 n21 n24 n25 n1", "n6 n29 n28 n21 n27 n26 n16"):
        assert sorted(diagonal.split(), key=at.get) == diagonal.split()
    assert len(drawn["edges"]) == 32


@pytest.mark.parametrize(
    ("params", "nodes"),
    [({"nodesPerSide": 3, "intermediatesPerDiagonal": 1}, 17), ({"diagonals": False}, 21), ({"sides": 6}, 43)],
)
def test_the_perimeter_cross_follows_its_params(params, nodes, graph):
    assert len(load(graph({"structure": "perimeter-cross", "params": params}, ["n1"])).spec.cells) == nodes


def test_any_node_name_gets_a_label_that_can_be_played(graph):
    names = ["Old Mill", "old_mill", "off", "in", "7", "-x, y;#", "Café", "出", "A", "a", "n8"]
    match = Match(graph({"nodes": {name: [x, x % 2] for x, name in enumerate(names)}}, names))
    labels = timeline_of(match).rules.spec.cells
    assert labels == ("old_mill_1", "old_mill", "off_3", "in_4", "n7", "x_y", "cafe", "n8_8", "a_9", "a", "n8")
    while actions := match.legal_actions():
        match.play(actions[0])
    assert match.view()["winners"]
    assert len(layout_of(match)["edges"]) == len(names) - 1


def test_holes_may_be_given_in_a_render_op(lanes):
    path = lanes(swap={"  plugin: race": "  render: {ops: [{zones: {voids: [[1, 1]]}}]}\n  plugin: race"})
    assert {cell["label"]: cell["used"] for cell in layout(load(path))["cells"] if cell["y"] > 2.5} == {
        "a2": True,
        "c2": False,
        "d2": True,
    }


def test_users_text_stays_text(lanes):
    hostile = '<script x="&">[bold]\\e[2J'
    artwork = """  surface: {colors: {floor: '"><script/>'}}\n  plugin: race"""
    path = lanes(swap={"Lanes": json.dumps(hostile).replace("\\\\", "\\"), "  plugin: race": artwork})
    match = Match(path, players=["<img src=x>\x1b[2J", "[red]Bo"])
    svg = ElementTree.fromstring(render(match.view(), layout_of(match)))
    assert {element.tag.removeprefix(SVG) for element in svg.iter()}.isdisjoint({"script", "img"})
    assert "<img src=x>" in "".join(svg.itertext())
    text = printed(board(match))
    assert "[red]Bo" in text
    assert "[bold]" in text
    assert "\x1b" not in text


def test_only_a_seats_own_ends_of_the_track_take_its_colour():
    """With two playing, only red passes i1 and only yellow passes g15, but neither is a home column."""
    fills = {cell["label"]: cell["fill"] for cell in layout(load("LudoTwoPlayer"))["cells"]}
    assert fills["i1"] == fills["g15"] == fills["g1"]
    assert fills["g14"] == fills["h10"] != fills["i2"] == fills["h6"] != fills["g6"]


def names_along(game, route=0):
    drawn = layout(load(game), named=True)
    names = {cell["label"]: cell["name"] for cell in drawn["cells"]}
    return [names[label] for label in drawn["routes"][route]["cells"]], drawn["finish"] and drawn["finish"]["name"]


@pytest.mark.parametrize(
    ("game", "first", "last", "finish"),
    [
        ("Snakes", 1, 99, "100"),
        ("Goose", 0, 62, "63"),
        ("Hounds", 1, 29, "30"),
        ("Senet", 1, 30, None),
        ("Ur", 1, 14, None),
    ],
)
def test_squares_are_numbered_along_the_track(game, first, last, finish):
    assert names_along(game) == ([str(number) for number in range(first, last + 1)], finish)


def test_squares_keep_their_labels_where_each_seat_would_count_differently():
    assert names_along("Mensch")[0][:2] == ["a5", "b5"]


def test_a_node_is_named_in_full_and_in_words(graph):
    names = ["village_green", "The old harvest quarter"]
    cells = layout(load(graph({"nodes": names}, names)), named=True)["cells"]
    assert [" ".join(cell["caption"]["lines"]) for cell in cells] == ["Village green", "The old harvest quarter"]


def test_each_jump_and_leap_is_drawn_between_its_ends(match):
    drawn = layout_of(match)
    at = {cell["label"]: (cell["x"], cell["y"]) for cell in drawn["cells"]}
    for link in drawn["links"]:
        assert math.dist(link["way"][0], at[link["source"]]) < 0.01
        assert link["target"] == "off" or math.dist(link["way"][-1], at[link["target"]]) < 0.01
    pictures = [group.get("class") for group in ElementTree.fromstring(render(match.view(), drawn)).iter(SVG + "g")]
    assert list(filter(None, pictures)) == [link["look"] for link in drawn["links"]]


def test_any_rulebook_gets_snakes_and_ladders_unless_it_asks_for_arrows():
    def looks(**render):
        jumps = [{"from": "b1", "to": "e1"}, {"from": "f1", "to": "a1"}, {"from": "c1", "to": "d1", "when": "clear"}]
        rules = {"routes": {"way": [f"{letter}1" for letter in "abcdefg"]}, "jumps": jumps}
        topology = {"type": "grid", "rows": 1, "cols": 7}
        book = load({"engine": {"plugin": "race", "topology": topology, "plugins": {"g": rules}, "render": render}})
        return [link["look"] for link in layout(book, named=True)["links"]]

    assert looks() == ["ladder", "snake", "arrow"]
    assert looks(jumps="arrows") == ["arrow"] * 3


def test_each_seats_lane_on_a_graph_has_its_colour():
    drawn = layout(load("Hounds"), named=True)
    assert {lane["stroke"] for lane in drawn["lanes"]} >= {seat["on_dark"] for seat in drawn["seats"]}


def test_seats_that_share_a_square_stand_side_by_side():
    match = Match("Snakes", ["Ann", "Bo", "Cy"])
    match.play("set:1/n5/n5/n5")
    drawn = layout_of(match)
    colors = {seat["color"] for seat in drawn["seats"]}
    picture = ElementTree.fromstring(render(match.view(), drawn)).find(SVG + "g")
    assert len({pile.get("transform") for pile in picture.iter(SVG + "g") if pile[0].get("fill") in colors}) == 3
