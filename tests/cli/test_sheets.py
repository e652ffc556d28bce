"""League sheets are scored as they were written. In the cases, / ends a line."""

import json
from random import Random

import pytest

from chalker import IllegalAction, Match
from tests.marks import mostly_slow

TOTALS = ("--set", "entry=totals")
X501, X301 = ("X01_501", *TOTALS), ("X01_301", *TOTALS, "--set", "legsToWin=2")


@pytest.fixture
def score(chalker):
    def run(sheet, game=X501, players="Ann,Bo", exits=0):
        names = ("--players", players) if players else ()
        result = chalker("score", *game, *names, "--json", typed=sheet.replace(" / ", "\n") + "\n", exits=exits)
        result.view = None if exits else json.loads(result.stdout)
        result.each = lambda key: [player[key] for player in result.view["players"]]
        return result

    return run


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Bo / 60,45 / 100,26",
        "bo;ANN / 45;60 / 26;100",
        'sep=, / "Ann","Bo","" / "60","45","" / ,, / 100.0,26.0,',
        "``` / | Ann | Bo | / |---|---| / | 60 | 45 | / | 100 | 26 | / ```",
        "Round,Ann,Bo / 1,60,45 / 2,ton,26",
        "Round Ann Bo / 1 60 45 / 2 100 26",
        "Round   Ann   Left    Bo   Left /         501    501   501    501 /     1    60    441    45    456 / "
        "    2   100    341    26    430",
        "#,Ann,Bo / 1,60,45 / 2,100,26",
        "Visit #\tAnn\tBo / 1\t60\t45 # close / 2\t100\t26",
        ",Ann,Bo / 1,60,45 / 2,100,26",
        "Ann,Bo / 1,60,45 / 2,100,26",
        "Runde,Ann,Bo / 1,60,45 / 2,100,26",
        "Ann,Round,Bo / 60,1,45 / 100,2,26",
        "Ann,,Bo / 60,3,45 / 100,6,26",
        "Ann,,Bo / 60,,45 / 100,,26",
        'Date,Leg,Rd.,Ann,Bo,Notes / "May 1, 2026",1,1,60,45,slow start / ,,2,100,26,',
        "Friday league / Date:,25/12/2026 / Board 2 / Ann,Bo / 60,45 / 100,26",
        "Ann,Left,Bo,Left / ,501,,501 / 60,441,45,456 / 100,341,26,430",
        "Ann,Bo / 501,501 / 60,45 / 100,26",
        "To go,Ann,Darts,Bo,To go / 441,60,3,45,456 / 341,100,6,26,430",
        "Ann,Bo,Bo left,Ann left / 60,45,456,441 / 100,26,430,341",
        "Ann's score,Ann (remaining),bo_score,Remaining: Bo / 60,441,45,456 / 100,341,26,430",
        "Ann,,Bo / 60,441,45,456 / 100,341,26,430",
        "Ann,Bo / 60,441,45,456 / 100,341,26,430",
        "Ann,501,Bo,501 / 60,441,45,456 / 100,341,26,430",
        "Marker,Ann / Venue,Red Lion / Ann,Bo / 60,45 / 100,26",
        ",Ann,,Bo, / Round,Scored,Left,Scored,Left / 1,60,441,45,456 / 2,100,341,26,430",
        "Scored,To go,Darts,Scored,To go / 60,441,3,45,456 / 100,341,6,26,430",
        "Ann,Score,Left,Bo,Score,Left / ,60,441,,45,456 / ,100,341,,26,430",
        "Ann,Total,Bo,Total / 60,60,45,45 / 100,160,26,71",
        "Ann left,Bo left / 501,501 / 441,456 / 341,430",
        "Ann,Bo / 60 (441),45 (456) / ton 341,26 430",
        "Round,Home,Away / 1,60,45 / 2,100,26",
        "Ann Smith (501),Bo Li (501) / 60,45 / 100,26",
        "Visit,Score,Left / 1,60,441 / 2,45,456 / 3,100,341 / 4,26,430",
        "Leg,Player,Score / 1,Ann,60 / 1,Bo,45 / 1,Ann,100 / 1,Bo,26",
        "Ann,Bo / 60, / ,45 / 100, / ,26",
        "Round,Ann,Bo / 1,60,45 / 2,100,26 / Total,160,71 / Average,80,35.5",
        "Ann,Bo / 60,45 / 100,62 / undo / ,26",
        "Round,Ann,Bo / 1,60,45 / 2,100,26 / Sum,160,71 / 3-dart avg,80,35 / High score,100,45 / Left,341,430",
        "Notes,Ann,Bo / best of the night,60,45 / left a bit,100,26",
        "Round Ann Bo / 1,60,45 / 2,100,26",
        "Round,Ann,Bo / 1 60 45 / 2 100 26",
        "Round,Ann,Bo / 1;60;45 / 2;100;26",
        "Date,Ann,Bo / 25/12,60,45 / 25/12,100,26",
        "Match ID,Leg,Ann,Bo / 7,1,60,45 / 7,1,100,26",
        "Ann,Left,180s,Bo,Left.1,180s / 60,441,0,45,456,0 / 100,341,0,26,430,0",
        "Dart 1 Dart 2 Dart 3 Total / S20 S20 S20 60 / S15 S15 S15 45 / T20 S20 S20 100 / S20 S5 S1 26",
        "Round,Ann,Bo / -,-,- / 1,60,45 / --,--,-- / 2,100,26",
        "Home,Away / Bo,Ann / 45,60 / 26,100",
        "Ann,Bo / S20+S20+S20,T15 / T20+D20,26",
        "Ann,Bo / S20x3,T15 / T20 D20,S20 S5 S1",
        "Ann,,,,Bo,,, / Dart 1,Dart 2,Dart 3,Total,Dart 1,Dart 2,Dart 3,Total / S20,S20,S20,60,T15,-,-,45 / "
        "T20,D20,miss,100,S20,S5,S1,26",
    ],
)
def test_one_leg_in_many_layouts(score, sheet):
    result = score(sheet)
    assert (result.each("score"), result.view["turn"]) == ([341, 430], 0)
    assert [stats["darts"] for stats in result.each("stats")] == [6, 6]


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Bo / 180,60 / 121, / 180,45 / 121,60",
        "Ann,Bo / 180,60 / 121 / 180,45 / 121,60",
        "Ann Bo / 180 60 / 121 / 180 45 / 121 60",
        "Bo    Ann / 60    180 /       121 / 45    180 / 60    121",
        "Ann,Bo / 180,60 / 121,- / 180,45 / 121,60",
        "Ann,Bo / 180,60 / 121, / ,45 / 180,60 / 121,",
        "Ann,Bo / 180,60 / 121,45 / 180,60 / 121,",
        "Ann,Bo / 180,60 / 121, / Bo,Ann / 45,180 / 60,121",
        "Leg 1 / Ann,Bo / 180,60 / 121, / Leg 2 / Ann,Bo / 180,45 / 121,60",
        "Leg,Round,Ann,Bo / 1,1,180,60 / 1,2,121, / 2,1,180,45 / 2,2,121,60",
        "Ann,Left,Bo,Left / 180,121,60,241 / 121,0,,241 / ,301,,301 / 180,121,45,256 / 121,out,60,196",
        "Ann,Bo / 1st leg / 180,60 / 121, / Leg two / 180,45 / 121,60",
        "Ann,Bo / Game 1, / 180,60 / 121, / Game 2, / 180,45 / 121,60",
        "Leg 1,Ann,Bo / ,180,60 / ,121, / Leg 2,Ann,Bo / ,180,45 / ,121,60",
        "Leg,Ann,Bo / first,180,60 / ,121, / second,180,45 / ,121,60",
        "Leg 1 / 180 60 121 / Leg 2 / 45 180 60 121",
    ],
)
def test_each_column_stays_its_player_s_when_the_other_opens(score, sheet):
    result = score(sheet, X301)
    assert result.each("legs") == [2, 0]
    assert [stats["points"] for stats in result.each("stats")] == [602, 165]


def test_a_leg_that_only_works_with_another_opener_is_believed_with_a_note(score):
    result = score("Ann,Bo / 180,60 / 121, / 180,45 / 121,", X301)
    assert result.each("legs") == [2, 0]
    assert "line 4: taken that Ann threw first" in result.stderr


@pytest.mark.parametrize("sheet", ["Ann,Bo / ,45 / 60,26", "Ann,Bo / start:Bo / 60,45 / ,26"])
def test_the_sheet_can_say_who_opened(score, sheet):
    result = score(sheet)
    assert (result.each("score"), result.view["opener"]) == ([441, 430], 1)


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Zoë,Tom / 60,45", ["Zoë", "Tom"]),
        ('Week 3 / Round,"Li, Bo",Left,Al (away),Left / 1,60,441,45,456', ["Li, Bo", "Al"]),
        ("Cy score;Cy left;Di score;Di left / 60;441;45;456", ["Cy", "Di"]),
        ("ann,bo / 60,45", ["ann", "bo"]),
        ("Max,April,Week 3 / 60,45,", ["Max", "April"]),
        ("Venue,Red Lion / Runde,Cy,Di / 1,30,40 / 2,30,5", ["Cy", "Di"]),
        ("Date,Friday league / 60,45", ["Player 1", "Player 2"]),
        ("Player,Score / Cy,60 / Di,45", ["Cy", "Di"]),
        ("Player 1,Player 2 / 60,45", ["Player 1", "Player 2"]),
        ("Friday league, board two / 60,45", ["Player 1", "Player 2"]),
        ("Home: Red Lion,Away: Crown / Cy,Di / 60,45", ["Cy", "Di"]),
        ("Match ID,Leg,Cy,Di / 7,1,60,45", ["Cy", "Di"]),
        ("Leg 1,Cy,Di / 1,30,40 / 2,30,5", ["Cy", "Di"]),
        ("No Hopers / 60 45", ["Player 1", "Player 2"]),
        ("Red Lion / 60 45", ["Player 1", "Player 2"]),
    ],
)
def test_without_players_the_header_supplies_the_names(score, sheet, names):
    result = score(sheet, players=None)
    assert (result.each("name"), result.each("score")) == (names, [441, 456])


def test_options_may_name_the_header_s_players(score):
    assert score("Cy,Di / 60,45", (*X501, "--set", "startScores.Di=401"), None).each("score") == [441, 356]


def test_partners_may_share_a_column(score):
    result = score("Ann & Cy,Bo & Di / 60,45 / 100,26", (*X501, "--set", "pairs=true"), "Ann,Cy,Bo,Di")
    points = dict(zip(result.each("name"), (stats["points"] for stats in result.each("stats")), strict=True))
    assert points == {"Ann": 60, "Bo": 45, "Cy": 100, "Di": 26}


def test_a_surname_may_head_a_column(score):
    assert score("Smith,Jones / 45,60", players="Al Jones,Jo Smith").each("score") == [441, 456]


def test_a_team_s_name_may_head_its_column(score):
    game = (*X501, "--set", "pairs=true", "--set", "teamNames=[Swan, Crown]")
    assert score("Round,Crown,Swan / 1,45,60 / 2,26,100", game, "Ann,Cy,Bo,Di").each("score") == [341, 341, 430, 430]


def test_the_header_may_supply_both_partners_names(score):
    result = score("Ann & Cy,Bo & Di / 60,45", (*X501, "--set", "pairs=true"), None)
    assert (result.each("name"), result.each("score")) == (["Ann", "Cy", "Bo", "Di"], [441, 441, 456, 456])


def test_low_scores_beside_a_column_of_rounds_are_still_scores(score):
    assert score("Round,Cy,Di / 1,1,3 / 2,2,6", players=None).each("score") == [498, 492]


def test_rounds_may_be_named_by_their_targets(score):
    sheet = "Round,Ann,Bo / 15,S15,- / 16,T16,S16 / Double,D5,-"
    assert score(sheet, ["HalveIt"]).each("score") == [113, 18]


@pytest.mark.parametrize("players", ["Ann,Bo", None])
def test_no_score_in_the_first_line_makes_no_header(score, players):
    assert score("60 No score", players=players).each("score") == [441, 501]
    assert score("No score 45 60 / 1 41 7 20 / 2 5 5 5", players=players).each("score") == [370, 441]
    assert "line 1" in score("6O No score", players=players, exits=2).stderr


def test_a_cricket_cell_lists_only_the_hits(score):
    result = score("Ann,Bo,Cy / T20,-,No score / S20 S20,∅,T19x2", ["Cricket"], None)
    assert (result.each("score"), result.view["turn"]) == ([40, 0, 57], 0)


def test_a_snooker_cell_is_a_break(score):
    assert score("Ann,Bo / red black,red / -,red pink", ["Snooker"]).each("score") == [8, 8]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Ann,Left,Bo,Left / 60,441,45,456 / 100,351,26,430", "line 3, column 'Ann', '100': the sheet has '351' left"),
        ("Ann,Left,Bo,Left / 60,441,,456", "line 2, column 'Bo': the sheet has '456' left and no score"),
        ("Ann,Left,Bo,Left / 60,44l,45,456", "'44l'"),
        ("Ann,,Bo, / 60,431,45,456", "'431' beside it"),
        ("Ann,Bo / 60 (431),45", "'431' left"),
        ("Ann left,Bo left / 441,456 / 450,400", "only 441 was left"),
        ("Ann,Bo / 60,45 / 100, / 41, / 60,26", "line 4, column 'Ann', '41': it is Bo's turn"),
        ("Ann,Bo / 60, / 100,", "line 3, column 'Ann', '100': it is Bo's turn"),
        ("Ann,Bo / 60,45 / #N/A,26", "line 3, column 'Ann', '#N/A': cannot read"),
        ("Ann,Bo / 60,45 / 100,2G", "line 3, column 'Bo', '2G': cannot read"),
        ("Ann,Bo / T20 T20 T20 T20,45", "a cell is one visit"),
        ("Leg,Ann,Bo / 1,60,45 / 2,100,26", "line 3, column 'Ann', '100': the sheet starts another leg"),
        ("Round,Ann,Bob / 1,60,45", "line 1: nobody is called 'Bob'; did you mean 'Bo'?"),
        ("Ann,Bo,Cy / 60,45,26", "nobody is called 'Cy'"),
        ("Round,Ann / 1,60 / 2,45", "no column for 'Bo'"),
        ("Round,Ann,Bo / 1,60,45 / 2,100,26,41", "line 3: this row has 4 cells"),
        ("Round,Ann,Bo / 1,60,45 / 100,26", "line 3: '100' is under 'Round'"),
        ("Round,Ann,Bo / 1,60,45 / 2,100,26 / ,160,71", "line 4: this row has no number under 'Round'"),
        ("Round,Ann,Bo / 1,60,45 / 2,100,26 / Summe,160,71", "line 4: this row has no number under 'Round'"),
        ("Round,Crown,Swan / 1,60,45 / 2,100,26", "line 1: nobody is called 'Crown'"),
        ("Ann,Bo,Ann,Bo / 60,45,100,26", "two columns of scores"),
        ("Player,Score / Ann,60 / Zed,45", "line 3: nobody is called 'Zed'"),
    ],
)
def test_a_table_that_does_not_add_up_is_refused_at_its_place(score, sheet, message):
    assert message in score(sheet, exits=2).stderr


@pytest.mark.parametrize("players", ["Ann,Bo", None])
@pytest.mark.parametrize(
    "title",
    [
        *("Week1", "Friday league", "Board 2", "WEEK 13, BOARD 2", "Division 2 - best of 5", "25/12/2026", "501"),
        *(
            "2026-12-25 19:30",
            "25 December 2026",
            "Ann v Bo",
            "Ann x Bo",
            "Ann 2-1 Bo",
            "Tom, Jon",
            "Max, Bill",
            "U18 league",
        ),
        *("The Black Bull", "Bullseye Cup", "Ton Up Trophy", "Scores", "=== Final ===", "Ann v Bo, leg 1"),
        *("R1", "QF2", "SF", "U21", "P1 v P2", "501DO", "Mon", "Trebles"),
    ],
)
def test_a_title_is_skipped(score, title, players):
    result = score(f"{title} / 60 / 45 / 100", players=players)
    assert result.each("score") == [341, 456]
    assert "as a title" in result.stderr


@pytest.mark.parametrize("players", ["Ann,Bo", None])
@pytest.mark.parametrize(
    "line",
    [
        *("T2O", "6O", "lOO", "18o", "Y20 Y20 Z5", "T20T20T20", "20-1-5", "60.", "mis", "tonn", "bsut", "No scroe"),
        *(
            "trebel 20",
            "double top",
            "Dubble16",
            "One Eighty",
            "sixty",
            "nil",
            "Ann 60",
            "Ann: T20",
            "Ann,60",
            "60 Ann",
            "Anne 60",
            "Bo 5",
        ),
        *("Ann:60", "Ann=60", "Ann T2O", "Ann ton", "Ann: no score", "T2O,6O"),
    ],
)
def test_what_may_be_a_mistyped_visit_is_never_a_title(score, line, players):
    assert "line 1" in score(f"{line} / 60,45 / 100,26", players=players, exits=2).stderr


@pytest.mark.parametrize(("game", "line"), [("Snooker", "rde"), ("Snooker", "red blak"), ("Ur", "thorw:3")])
def test_nor_is_a_slip_in_another_game(score, game, line):
    assert "line 1" in score(line, [game], exits=2).stderr


def test_spellings_work_in_lists_and_at_the_keyboard(score, chalker):
    assert score("ton 40 / No score / ton,40 / X / ∅").each("score") == [261, 461]
    shown = chalker("play", "X01_501", "--json", typed="S19x2 no score ton 40").stdout.splitlines()[-1]
    assert [player["score"] for player in json.loads(shown)["players"]] == [463, 361]


def random_visits(game, names, rng, options):
    """A match, and each visit's player, leg and actions."""
    match, visits = Match(game, names, **options), []
    for _ in range(rng.randint(4, 40)):
        view, actions = match.view(), []
        while (not actions or match.view().get("visit") or "red" in actions[-1]) and not match.view()["over"]:
            legal = [each for each in match.legal_actions() if each.isalnum() and each not in ("bust", "concede")]
            if game == "Snooker":
                legal = [each for each in legal if each in ("red", "black", "end")] or ["end"]
            try:
                actions.append(match.play(rng.choice(legal) if not options.get("entry") else f"V{rng.randint(0, 100)}"))
            except IllegalAction:
                continue
        if actions:
            visits.append((view["turn"], view.get("leg"), [each.removeprefix("V") for each in actions]))
    return match, visits


GAMES = [
    ("X01_301", {"entry": "totals", "doubleOut": False, "startScore": 101}),
    ("X01_301", {"doubleOut": False, "startScore": 101}),
    ("Cricket", {}),
    ("Shanghai", {}),
]


def flags(game, options):
    return [game, *(part for key, value in options.items() for part in ("--set", f"{key}={value}"))]


@pytest.mark.parametrize("seed", mostly_slow(range(40), slice(10)))
def test_a_match_written_as_a_table_reads_back(score, seed):
    rng = Random(seed)
    (game, options), names = rng.choice(GAMES), ["Ann", "Bo", "Cy"][: rng.randint(2, 3)]
    match, visits = random_visits(game, names, rng, options)
    rows = []
    for player, leg, actions in visits:
        if not rows or rows[-1]["Leg"] != leg or names[player] in rows[-1]:
            rows.append({"Leg": leg, "Round": len(rows) + 1})
        rows[-1][names[player]] = " ".join(actions)
    header = [*rng.sample(["Leg", "Round"], rng.randint(0, 2)), *names]
    rng.shuffle(header)
    separator = rng.choice(",;\t")
    lines = [header, *([str(row.get(column, "")) for column in header] for row in rows)]
    assert score("\n".join(map(separator.join, lines)), flags(game, options), ",".join(names)).view == match.view()


@pytest.mark.parametrize("seed", mostly_slow(range(60), slice(10)))
def test_a_plain_list_under_the_players_names_is_still_a_list(score, seed):
    """Before there were tables, any first line without an action was skipped, and the rest played in order."""
    rng = Random(seed)
    (game, options), names = rng.choice([*GAMES[:2], ("Snooker", {})]), ["Ann", "Bo", "Cy"][: rng.randint(2, 3)]
    names = names[:2] if game == "Snooker" else names
    match, visits = random_visits(game, names, rng, options)
    separator = rng.choice([",", ", ", ";", "\t", " "])
    title = rng.choice([separator.join(names)] * 4 + [" v ".join(names), "First leg", "Player,Score", "Round,Ann,Bo"])
    sheet = "\n".join([title, *(separator.join(actions) for _, _, actions in visits)])
    view = score(sheet, flags(game, options), ",".join(names)).view
    assert [(each["score"], each.get("legs")) for each in view["players"]] == [
        (each["score"], each.get("legs")) for each in match.view()["players"]
    ]


@pytest.mark.parametrize(
    "title",
    [
        "First leg",
        "Round scores",
        "Match: Ann - Bo",
        "Date,Venue",
        "First to three",
        "One Leg",
        "Left to right",
        "Rest of the match",
        "First match report",
    ],
)
@pytest.mark.parametrize("players", ["Ann,Bo", None])
def test_a_title_made_of_headings_is_no_header(score, title, players):
    assert score(f"{title} / 60 45 / 100 26", players=players).each("score") == [341, 430]


def test_a_short_label_above_single_darts_may_be_one(score):
    assert score("R1 / T20 T20 T20", ["X01_501"]).each("score") == [321, 501]
    assert "line 1" in score("R1 / T20 / T20", ["X01_501"], exits=2).stderr


def test_a_finish_may_have_its_darts_in_brackets(score):
    result = score("Ann,Bo / 180,60 / 81,45 / 40 (2),", X301)
    assert result.each("stats")[0]["best_leg"] == 8


@pytest.mark.parametrize(("header", "entry"), [("Ann,Bo", "left"), ("Ann left,Bo left", "totals")])
@pytest.mark.parametrize(("rows", "darts"), [("501,501 / 441,456", 3), ("501,456 / 441,456", 6)])
def test_the_start_score_is_a_visit_only_beside_another(score, header, entry, rows, darts):
    result = score(f"{header} / {rows}", ("X01_501", "--set", f"entry={entry}"))
    assert result.each("score") == [441, 456]
    assert [stats["darts"] for stats in result.each("stats")] == [darts, darts]
