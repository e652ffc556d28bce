"""Each usual slip in typing a rulebook is reported on its own line, with its cure."""

import pytest

from chalker.race.rulebook.check import check

GOOD = """\
---
title: Dash
summary: A short race
engine:
  plugin: race
  players: [red, blue]
  topology: { type: grid, rows: 2, cols: 5 }
  plugins:
    dash:
      pieces: 2
      routes:
        main: [a1, b1, c1, d1, e1,
          e2, d2, c2]
      throw: { dice: [[1, 2, 3]] }
      safe: [c1]
      jumps:
        - { from: b1, to: e1 }
        - { from: d2, to: a1 }
      bearOff: over
  surface:
    colors: { floor: "#ffeecc" }
---
Run.
"""

SLIPS = [
    ("A short race", "A race: short", 'needs quotes; write `summary: "A race: short"`'),
    ("A short race", "As follows:", "text with a colon in it needs quotes"),
    ("A short race", "{pieces} race home", "starts with { needs quotes"),
    ("A short race", "[Draft] a race", "starts with [ needs quotes"),
    ("A short race", "@home", "starts with @ needs quotes"),
    ("A short race", "- a race", "starts with - needs quotes"),
    ("A short race", "> all races", "starts with > needs quotes"),
    ("A short race", "**Fast** race", "starts with * needs quotes"),
    ("A short race", "*Fast race", "put it in quotes"),
    ("A short race", "!fast", "needs quotes"),
    ("A short race", "'Ann's race'", 'write `summary: "Ann\'s race"`'),
    ("A short race", '"Fast" race', "round the whole text"),
    ("A short race", '"A short race', "never closed"),
    ("A short race", '"up\\down"', "a backslash"),
    ("A short race", "“A race: short”", "curly quotes"),
    ("A short race", "{pieces}", "needs quotes"),
    ("pieces: 2", "pieces:2", "a colon needs a space after it; write `pieces: 2`"),
    ("bearOff: over", "bearOff:over", "write `bearOff: over`"),
    ("pieces: 2", "pieces = 2", "write `pieces: 2`"),
    ("pieces: 2", "pieces 2", "has no colon"),
    ("routes:", "routes", "write `routes:`"),
    ("safe: [c1]", "// safe: c1: no", "a comment starts with #"),
    ("rows: 2,", "rows: 2", "a comma is missing"),
    ("[[1, 2, 3]]", "[[1, 2] [3]]", "a comma is missing"),
    ("[[1, 2, 3]]", "[[1 2 3]]", "put a comma"),
    ("[[1, 2, 3]]", "[[1, 2, 3]", "write `throw: { dice: [[1, 2, 3]] }`"),
    ("{ dice: [[1, 2, 3]] }", "{ lots:4 }", "a colon needs a space"),
    ("{ dice: [[1, 2, 3]] }", "lots: 4", "write `throw: { lots: 4 }`"),
    ("[c1]", "[c1", "a [ is never closed; write `safe: [c1]`"),
    ("[c1]", "[c1}", "closed by ], not by }"),
    ("[c1]", "[c1]]", "closes nothing"),
    ("[c1]", "[c1],", "write `safe: [c1]`"),
    ("[c1]", "[c1,, d1]", "a comma too many"),
    ("[c1]", "[c1 d1]", "put a comma"),
    ("[c1]", "c1, d1", "square brackets"),
    ("d2, c2]", "d2, c2", "write `e2, d2, c2]`"),
    ("cols: 5 }", "cols: 5", "a { is never closed"),
    ("- { from: d2", "-{ from: d2", "dash needs a space"),
    ("- { from: d2", "{ from: d2", "starts with a dash"),
    ("safe: [c1]", "- safe: [c1]", "has no dash"),
    ("      safe:", "       safe:", "by 6 spaces, not 7"),
    ("      safe:", "     safe:", "by 6 spaces, not 5"),
    ("      pieces:", "       pieces:", "by 6 spaces, not 7"),
    ("      pieces:", "     pieces:", "by 6 spaces, not 5"),
    ("summary: A short race", "pieces: 3", "rule keys go under"),
    ("  players:", "    players:", "by 2 spaces, not 4"),
    ("      safe:", "\t\t\tsafe:", "spaces, not tabs"),
    ('"#ffeecc"', "#ffeecc", "a colour needs quotes"),
]


def problems(tmp_path, text):
    (tmp_path / "dash.md").write_text(text, encoding="utf-8")
    verdict = check(tmp_path / "dash.md")
    return [(problem.line, problem.message) for problem in (*verdict.errors, *verdict.warnings)]


def test_the_text_without_a_slip_is_clean(tmp_path):
    assert problems(tmp_path, GOOD) == []


@pytest.mark.parametrize(("right", "wrong", "cure"), SLIPS)
def test_a_slip_is_placed_and_cured(tmp_path, right, wrong, cure):
    line, message = problems(tmp_path, GOOD.replace(right, wrong))[0]
    assert cure in message
    assert line == GOOD.count("\n", 0, GOOD.index(right)) + 1


def test_the_first_of_two_slips_is_cured(tmp_path):
    [(line, message)] = problems(tmp_path, GOOD.replace("A short", "A: short").replace("[c1]", "[c1"))
    assert (line, "needs quotes" in message) == (3, True)


def test_a_colour_that_is_read_as_a_comment_gets_a_warning(tmp_path):
    [(line, message)] = problems(tmp_path, GOOD.replace('{ floor: "#ffeecc" }', "\n      floor: #ffeecc"))
    assert (line, 'write `floor: "#ffeecc"`' in message) == (22, True)


@pytest.mark.parametrize("rule", ["sendBack: {from:c1, to:a1}", "throw: {lots: 4, scores: {0:5}}"])
def test_a_colon_without_its_space_is_not_dropped_in_silence(tmp_path, rule):
    (file := tmp_path / "mine.yaml").write_text(f"parent: royal-ur\nengine:\n  plugins:\n    royal-ur:\n      {rule}\n")
    verdict = check(file)
    assert any("needs a space" in each.message and each.line == 5 for each in (*verdict.errors, *verdict.warnings))
