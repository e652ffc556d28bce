import json
import pickle
from base64 import b64decode
from html.parser import HTMLParser
from random import Random
from xml.etree import ElementTree

import pytest

from chalker import Match
from chalker.catalogue.games import Catalogue
from tests.marks import mostly_slow

MARKUP = ["<script>a</script>", '"><i>&amp;$x$', "<u>Cy", "<q>Di"]
OWN_TAGS = {
    "div",
    "style",
    "h1",
    "h2",
    "p",
    "b",
    "img",
    "details",
    "summary",
    "table",
    "thead",
    "tbody",
    "tr",
    "th",
    "td",
}


class Shown(HTMLParser):
    def __init__(self, thing):
        super().__init__()
        self.tags, self.text, self.rows, self.pictures, self._in_cell = set(), "", [], [], False
        self.feed(thing._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self._in_cell = tag in ("td", "th")
        if tag == "tr":
            self.rows.append([])
        elif self._in_cell:
            self.rows[-1].append("")
        elif tag == "img":
            self.pictures.append(ElementTree.fromstring(b64decode(dict(attributes)["src"].partition(",")[2])))

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self.rows[-1][-1] += data


def played(game, actions, **options):
    match = Match(game, ["Ann", "Bo"], **options)
    for action in actions.split():
        match.play(action)
    return match


@pytest.mark.parametrize("game", mostly_slow(Catalogue().names(), quick=slice(None, None, 12)))
def test_every_game_shows_its_players_names_as_text(game):
    described, rng = Catalogue().find(game).describe(), Random(0)
    names = MARKUP[: min(described.most_players, max(2, described.fewest_players))]
    match = Match(game, names, seed=1)
    for _ in range(3):
        shown = Shown(match)
        assert shown.tags <= OWN_TAGS
        assert all(name in shown.text for name in names)
        for _ in range(25):
            if actions := match.legal_actions():
                match.play(rng.choice(actions))


def test_darts_shows_scores_a_checkout_and_statistics():
    rows = Shown(played("X01_501", "V180 V45 V180 V60")).rows
    assert rows[0] == ["", "Ann (to play)", "Bo"]
    figures = [row[1:] for row in rows]
    assert all(row in figures for row in (["141", "396"], ["T20 T19 D12", ""], ["180.00", "52.50"]))


def test_cricket_shows_marks():
    rows = Shown(played("Cricket", "T20 D19 MISS S19")).rows
    assert ["20", "⊗", ""] in rows and ["19", "X", "/"] in rows


def test_a_race_shows_its_board_its_actions_and_its_end():
    match = played("Ur", "throw:3", pieces=1)
    shown = Shown(match)
    assert f"Actions: {match.legal_actions()[0]}" in shown.text
    assert "Ann (white): to move" in "".join(shown.pictures[0].itertext())
    while actions := match.legal_actions():
        match.play(actions[0])
    assert str(match.result()) in Shown(match).text


def test_a_save_that_does_not_replay_shows_its_notice():
    save = played("X01_501", "V180 V45").dumps().replace("V180", "V179")
    match = Match.loads(save)
    assert match.view()["notice"] in Shown(match).text


@pytest.mark.slow
def test_a_solution_shows_the_start_and_the_best_first_moves(tmp_path):
    from chalker.analysis import open_table, solve

    rulebook = tmp_path / "<u>.yaml"
    rulebook.write_text(json.dumps({"parent": "royal-ur", "engine": {"players": MARKUP[:2]}}))
    solution = solve(rulebook, pieces=1, table=tmp_path / "ur.table")
    match = Match(rulebook, pieces=1)
    shown = Shown(pickle.loads(pickle.dumps(solution)))
    assert [MARKUP[0], f"{solution.win_chances(match)[0]:.2%}"] in shown.rows
    match.play("throw:4")
    assert ["4", "6.2%", solution.best_action(match), f"{solution.win_chances(match)[0]:.2%}"] in shown.rows
    opened = Shown(open_table(tmp_path / "ur.table"))
    assert f"{solution.states:,} positions" in opened.text
    assert shown.tags | opened.tags <= OWN_TAGS
