import json

import pytest

from chalker import Match, SetupError
from chalker.race.rulebook import BUILT_IN, limits
from chalker.race.rulebook.check import check

THROW = "{ lots: 2 }"
B1_TO_C1 = {"from": "b1", "to": "c1"}
GRID = "{ type: grid, rows: 2, cols: 4 }"


@pytest.mark.parametrize(
    ("added", "key", "message"),
    [
        ("bearOf: over", "bearOf", "unknown key 'bearOf'; did you mean 'bearOff'?"),
        ("contact: swop", "contact", "did you mean 'swap'?"),
        ("mayDecline: perhaps", "mayDecline", "must be true or false"),
        ("safe: [[2, 0]]", "safe[0]", "cell [2, 0] is off the board, which has rows 0 to 1 and columns 0 to 3"),
        ("safe: [[0, -1]]", "safe[0]", "off the board"),
        ("safe: [e1]", "safe[0]", "labels a1 to d2"),
        ("safe: b1", "safe", "put 'b1' in square brackets"),
        ("safe: [3]", "safe[0]", "a cell is [row, col]"),
        ("shortcuts: [{at: b1, take: botom}]", "shortcuts[0].take", "unknown route 'botom'; did you mean 'bottom'?"),
        ("shortcuts: [{at: a1, take: bottom}]", "shortcuts[0].at", "[0, 0] (a1) is not on its route 'bottom'"),
        ("shortcuts: [{take: bottom}]", "shortcuts[0].at", "is missing"),
        ("start: [[a1, b1, c1], []]", "start[0]", "more start cells (3) than pieces (2)"),
        ("start: [[a2], []]", "start[0][0]", "not on this seat's route 'top'"),
        ("start: [[b1], [b1]]", "start[1]", "seats 0 and 1 both start on"),
        ("start: [[b1]]", "start", "one entry for each of the seats"),
        ("teams: [[0], [2]]", "teams[1][0]", "there is no seat 2"),
        ("teams: [[0], [suoth]]", "teams[1][0]", "did you mean 'south'?"),
        ("teams: [[0], []]", "teams[1]", "is empty"),
        ("teams: [[0, 1], [1]]", "teams[1][0]", "in a team already"),
        ("sendBack: {from: c1}", "sendBack.to", "is missing"),
        ("blockSize: 1", "blockSize", "from 2 to"),
        ("jumps: [{from: a1, to: c1}, {from: a1, to: d1}]", "jumps[1].from", "has a jump already"),
        ("jumps: [{from: a1, to: b1}, {from: b1, to: c1}]", "jumps[0].to", "starts a jump"),
        ("jumps: [{from: a1, to: c1, when: never}]", "jumps[0].when", "choose from opponent, clear"),
        ("leaps: [{from: a1, to: c1}]", "leaps[0].with", "is missing"),
        ("skips: [{at: b1, turns: 1}, {at: b1, turns: 2}]", "skips[1].at", "has a skip already"),
        ("captureGate: {step: 4}", "captureGate.step", "past the last step"),
        ("captureGate: {step: 2, loopTo: 2}", "captureGate.loopTo", "must be below"),
        ("tries: 0", "tries", "from 1 to"),
        ("must: [leave]", "must[0]", "choose from enter, clearStart"),
        ("pieces: 3", "pieces", "given twice, first on line 10"),
        ("PIECES: 3", "PIECES", "given twice, first on line 10"),
    ],
)
def test_an_error_gives_its_file_line_and_key(added, key, message, lanes):
    path = lanes(added)
    [error] = check(path).errors
    assert error[:3] == (str(path), 16, key)
    assert message in error.message


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("[top, bottom]", "{north: top, south: bottom}", 14, "a list of routes, in the order of `engine.players`"),
        (THROW, "{ dice: 2d6 }", 15, "such as [[1, 2, 3, 4, 5, 6]], not '2d6'"),
        ("[top, bottom]", "[top, botom]", 14, "unknown route 'botom'; did you mean 'bottom'?"),
        ("[top, bottom]", "[[top, top], bottom]", 14, "names a route twice"),
        ("[north, south]", "[north, north]", 6, "two seats are called 'north'"),
        (THROW, "{ lots: 2, again: [0, 1, 2] }", 15, "always throws again"),
        (THROW, "{ dice: [[1, 2], [3]], again: [4, 5] }", 15, "always throws again"),
        (THROW, "{ lots: 2, dice: [[1]] }", 15, "not both"),
        (THROW, "{ dice: [1, 2, 3] }", 15, "each a list of its faces"),
        ("type: grid", "type: gird", 7, "did you mean 'grid'?"),
        ("rows: 2,", "layout: cross, rows: 4,", 7, "odd number"),
        (GRID, "{ type: graph }", 7, "either `nodes` or `structure"),
        (GRID, "{ type: graph, nodes: {a: [0, 0], b: [0, 0]} }", 7, "same place as 'a'"),
        ("    lanes:\n", "    lanes:\n    pieces: 2\n    more:\n", 10, "one level deeper"),
    ],
)
def test_errors_of_the_throw_the_seats_and_the_board(old, new, line, message, lanes):
    [error] = check(lanes(swap={old: new})).errors
    assert error.line == line
    assert message in error.message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("pieces: 2", f"pieces: {limits.PIECES + 1}"),
        (THROW, f"{{ lots: {limits.LOTS + 1} }}"),
        (THROW, f"{{ dice: {[[1]] * (limits.DICE + 1)} }}"),
        (THROW, f"{{ dice: {[[1]] * (limits.SPLIT_DICE + 1)}, split: true }}"),
        (THROW, f"{{ dice: {[[1] * (limits.FACES + 1)]} }}"),
        (THROW, f"{{ dice: {[list(range(100))] * 8} }}"),
        (THROW, f"{{ dice: [[{limits.AMOUNT + 1}]] }}"),
        ("rows: 2, cols: 4", "rows: 4000, cols: 4000"),
        ("rows: 2", "rows: 1000000000000"),
        (GRID, "{ type: graph, structure: perimeter-cross, params: { nodesPerSide: 1000000 } }"),
        (GRID, f"{{ type: graph, nodes: {list(range(limits.CELLS + 1))} }}"),
        ("[north, south]", str(list(range(limits.SEATS + 1)))),
        ("top: [", "top: [" + "a1, " * limits.ROUTE_LENGTH),
        ("routes:\n", "routes:\n" + "".join(f"        r{number}: [a1]\n" for number in range(limits.ROUTES))),
    ],
    ids=lambda each: each[:30],
)
def test_past_a_limit(old, new, lanes):
    [error] = check(lanes(swap={old: new})).errors
    assert "than the limit of" in error.message


APART = {"routes.bottom": ["a2", "b2"], "bearOff": "fill"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"repeat": ["b1"], "jumps": [{"from": "b1", "to": "c1"}]}, "so no piece stops there"),
        ({"repeat": ["c1"], "leaps": [{"from": "b1", "with": 1, "to": "c1"}]}, "is in `repeat`"),
        ({"traps": ["b1"], "stack": True}, "`traps` cannot be used with `stack: together`"),
        ({"share": "all", "sendBack": {"from": "c1", "to": "b1"}}, "is shared, so it cannot send back"),
        ({"contact": "restart", "share": ["a1"]}, "where route 'bottom' begins"),
        ({"bearOff": "fill"}, "must be its own"),
        ({**APART, "pieces": 3}, "is too short"),
        ({**APART, "share": ["d1"]}, "has a shared cell"),
        ({**APART, "offRethrow": True}, "cannot be used with `offRethrow`"),
        ({**APART, "jumps": [{"from": "a1", "to": "off"}]}, "`to: off`"),
        ({"captureGate": {"step": 2}, "repeat": ["b1"]}, "cannot be used with `repeat`"),
        ({"whenBlocked": "backward", "throw.signed": -1}, "cannot be used with a negative score"),
        ({"whenBlocked": "backward", "tries": 2}, "cannot be used with `tries`"),
        ({"must": ["enter"], "mayDecline": True}, "cannot be used with `mayDecline`"),
        ({"tries": 2, "throw.bank": True}, "cannot be used with `throw.bank`"),
        ({"leaps": [{"from": "a1", "with": [1], "to": "c1"}], "throw.bank": True}, "a list of faces in `with`"),
        ({"throw.dice": [[1, -1], [1]]}, "only when there is one die"),
    ],
)
def test_keys_that_cannot_go_together(options, message, lanes):
    errors = check(lanes(), options).errors
    assert errors
    assert all(message in error.message for error in errors), errors


def test_a_shortcut_to_the_wrong_shore_is_warned_of_until_it_says_whom_it_is_for(lanes):
    routes = {"routes.bottom": ["d1", "c1", "b1", "a1"], "routes.fast": ["a1", "b1", "d1"]}
    [warning] = check(lanes(), {**routes, "shortcuts": [{"at": "b1", "take": "fast"}]}).warnings
    assert "'south' can take this shortcut, and so finish at [0, 3] (d1)" in warning.message
    assert not check(lanes(), {**routes, "shortcuts": [{"at": "b1", "take": "fast", "for": ["top"]}]}).warnings


def test_every_error_comes_at_once_in_file_order_with_none_that_follows_from_another(lanes):
    path = lanes("start: [[d1], []]", "stack: pile", "saef: []", swap={"[0, 3]]": "[0, 9]]", "lots: 2": "lots: x"})
    assert [(error.line, error.key) for error in check(path).errors] == [
        (12, "routes.top[3]"),
        (15, "throw.lots"),
        (17, "stack"),
        (18, "saef"),
    ]
    with pytest.raises(SetupError, match=r"(?s)line 12: .*line 18: "):
        Match(path)


def test_a_large_graph_still_gets_a_suggestion(lanes):
    names = [*(f"node{number}" for number in range(4000)), "harbour"]
    error = check(lanes(swap={GRID: f"{{ type: graph, nodes: {names}, edges: [[node1, harbor]] }}"})).errors[0]
    assert "did you mean 'harbour'?" in error.message


def test_a_flood_of_errors_is_cut_short(lanes):
    errors = check(lanes(*(f"key{number}: 1" for number in range(5000)))).errors
    assert len(errors) == 51
    assert "there may be more" in errors[-1].message


@pytest.mark.parametrize(
    ("options", "key", "message"),
    [
        ({"throw.dice": [[2, 3]]}, "routes.top", "no throw ever bears off a piece from step 3, [0, 3] (d1)"),
        ({"throw.dice": [[3]]}, "routes.top", "no throw ever takes a piece from reserve all the way home"),
        ({"bearOffFrom": ["a1", "d2"]}, "routes.top", "dead end"),
        ({"enterWith": [6]}, "enterWith", "no throw ever brings a piece on"),
        ({"enterWith": [1, 6]}, "enterWith", "no throw gives 6"),
        ({"throw.dice": [[0]]}, "throw", "every throw scores 0"),
        ({"captureToFinish": True}, "captureToFinish", "last chance to capture"),
        ({"captureToFinish": True, "safe": ["b1", "c1"]}, "captureToFinish", "can never capture"),
        ({"throw.again": [5]}, "throw.again", "no throw gives 5"),
        ({"throw.scores": {3: 9}}, "throw.scores.3", "2 lots cannot show 3"),
        ({"throw.bank": True}, "throw.bank", "does nothing"),
        ({"throw.split": True}, "throw.split", "does nothing"),
        ({"blockSize": 2}, "blockSize", "without `stack`"),
        ({"teamOrder": True}, "teamOrder", "without `teams`"),
        ({"captureGate": {"step": 2}, "safe": "all"}, "captureGate", "can never capture"),
        ({"leaps": [{"from": "a1", "with": 7, "to": "c1"}]}, "leaps", "no throw moves a piece with 7"),
        ({"jumps": [{"from": "b1", "to": "c1", "else": "illegal"}]}, "jumps[0].else", "without `when`"),
        ({"jumps": [{"from": "b1", "to": "d1"}]}, "jumps[0].to", "is not on route 'bottom'"),
        ({"traps": ["d1"]}, "traps", "only 'north' comes to [0, 3] (d1)"),
        ({"enterWith": [-1, 1]}, "enterWith", "never brings a piece on"),
        ({"repeat": ["b1"], "rethrow": ["b1"]}, "rethrow[0]", "is in `repeat`, so no move ends there"),
        ({"jumps": [B1_TO_C1], "skips": [{"at": "b1", "turns": 1}]}, "skips[0].at", "starts a jump"),
        ({"jumps": [B1_TO_C1], "sendBack": B1_TO_C1}, "sendBack.from", "starts a jump"),
        ({"leaps": [B1_TO_C1 | {"with": 1}, {"from": "b1", "with": 1, "to": "off"}]}, "leaps[1]", "an earlier leap"),
        ({"shortcuts": [{"at": "b1", "take": "top", "for": []}]}, "shortcuts[0].for", "can never be taken"),
        ({"shortcuts": [{"at": "b1", "take": "top", "for": ["top"]}]}, "shortcuts[0].for", "can never be taken"),
        ({"bearOff": "fill", "pieces": 1, "throw.dice": [[2, 3]]}, "routes.top", "to its goal from step 2"),
        ({"teams": [[0]]}, "teams", "no team has 'south'"),
        ({"routes.spare": ["a1"]}, "routes.spare", "no seat or shortcut leads onto"),
        ({"safe": ["b2"]}, "safe[0]", "is on no route"),
        ({"shortcuts": [{"at": "a1", "take": "top"}]}, "shortcuts[0]", "can never be taken"),
        ({"sendBack": {"from": "c1", "to": "a1"}}, "sendBack.to", "is not on route 'bottom'"),
    ],
)
def test_warnings(options, key, message, lanes):
    verdict = check(lanes(), options)
    assert not verdict.errors
    assert any(warning.key == key and message in warning.message for warning in verdict.warnings), verdict.warnings


@pytest.mark.parametrize(
    "options",
    [
        {"traps": ["b1"]},
        {"jumps": [B1_TO_C1 | {"when": "clear"}], "rethrow": ["b1"]},
        {"repeat": ["b1"], "rethrow": ["b1"], "whenBlocked": "backward"},
        {"leaps": [B1_TO_C1 | {"with": 1}, B1_TO_C1 | {"with": 2}]},
    ],
)
def test_keys_that_can_work_together_get_no_warning(options, lanes):
    assert check(lanes(), options)[1:] == ((), ())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bearOff: over", "rule keys go under"),
        ("pieces: 3", "rule keys go under"),
        ("playres: [a, b]", "did you mean 'players'?"),
        ("render: {zones: {voids: [a1]}}", "a route runs over it"),
        ("render: {zones: {cells: [{mark: stra, at: [a1]}]}}", "did you mean 'star'?"),
        ("surface: {colors: {floor: sandy}}", "#rrggbb"),
    ],
)
def test_warnings_outside_the_rule_keys(line, message, lanes):
    [warning] = check(lanes(swap={"  plugin: race": f"  {line}\n  plugin: race"})).warnings
    assert warning.line == 5
    assert message in warning.message


def test_other_engines_artwork_is_passed_over_in_silence(lanes):
    artwork = (
        "  pieces: {set: plain}\n  setup: Mm/4\n  surface: parchment\n  render: {ops: [{op: rect}]}\n  plugin: race"
    )
    verdict = check(lanes("vocabulary: {piece: {symbols: {0: M}}}", swap={"  plugin: race": artwork}))
    assert verdict.errors == verdict.warnings == ()


@pytest.mark.parametrize("name", BUILT_IN)
def test_only_chaupar_has_a_dead_end(name):
    verdict = check(name)
    assert not verdict.errors
    assert [warning.key for warning in verdict.warnings] == (["captureToFinish"] if name == "Chaupar" else [])


def test_the_command_prints_errors_and_exits_with_2(chalker, lanes):
    path = lanes("saef: []", "contact: hug")
    assert chalker("check", path.name, exits=2).stderr.splitlines() == [
        "error: lanes.md, line 16: saef: unknown key 'saef'; did you mean 'safe'?",
        "error: lanes.md, line 17: contact: unknown value 'hug'; choose from capture, swap, restart",
    ]
    report = json.loads(chalker("check", path.name, "--json", exits=2).stdout)
    assert [(error["file"], error["line"]) for error in report["errors"]] == [("lanes.md", 16), ("lanes.md", 17)]
    assert report["warnings"] == []


def test_the_command_takes_built_in_names_and_settings(chalker):
    assert chalker("check", "ur").stdout == "Royal Game of Ur: no errors, no warnings.\n"
    report = json.loads(chalker("check", "Pachisi", "--set", "last_step_with=[]", "--json").stdout)
    assert report["errors"] == []
    assert [warning["message"].count("step 82") for warning in report["warnings"]] == [1] * 4


def test_the_command_refuses_a_game_with_no_rulebook(chalker):
    assert "only race games" in chalker("check", "Snooker", exits=2).stderr


def test_a_wrong_edge_does_not_hide_a_wrong_route(lanes):
    graph = "{ type: graph, nodes: [gate, well], edges: [[gate, wel]] }"
    routes = {"[[0, 0], [0, 1], [0, 2], [0, 3]]": "[gat, well]", "[[1, 0], [0, 1], [0, 2], [1, 3]]": "[well]"}
    edge, route = check(lanes(swap={GRID: graph, **routes})).errors
    assert (edge.line, edge.key, route.key) == (7, "engine.topology.edges[0][1]", "routes.top[0]")
    assert "did you mean 'well'?" in edge.message


def test_a_forced_exchange_of_captures_is_a_dead_end(lanes):
    [warning] = check(lanes("enterAt: first", swap={THROW: "{ dice: [[1, 2]] }", "[top, bottom]": "top"})).warnings[:1]
    assert "play can only go round in circles from the start" in warning.message
