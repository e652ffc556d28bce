"""Lists of names and results as people keep them, and what is exported."""

import csv
import json
from html.parser import HTMLParser

import pytest

from chalker import ChalkerError, SetupError
from chalker.club.competition.sheets.names import Listed, read_list

NAMES = [Listed("Ann"), Listed("Bo B"), Listed("Cy")]
TABLE = [("Ann", 1, 2, 5, 3, 3), ("Cy", 2, 1, 2, 2, 1), ("Bo B", 3, 1, 1, 3, 0)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann, Bo B, Cy",
        "Ann\tBo B\tCy\r\n",
        "\ufeffAnn\r\n\r\n  Bo  B \r\nCy,\r\n",
        "Friday's entries:\n1. Ann\n2) Bo B\n3.Cy",
        "# tonight\n- Ann\n* Bo B\n\u2022 Cy",
        "1,Ann\n2,Bo B\n3,Cy",
        "Name\nAnn\nBo B\nCy",
        "Winter cup;;\nPaid;PLAYER;Phone\nyes;Ann;1\nno;Bo B;2\n;Cy;",
    ],
)
def test_a_list_of_names(text):
    assert read_list(text) == NAMES


def test_handicaps_squads_and_commas_in_names():
    assert read_list('Ann, -7\n"Smith, J"\t+14\nRed Lion: A, B') == [
        Listed("Ann", handicap=-7),
        Listed("Smith, J", handicap=14),
        Listed("Red Lion", ("A", "B")),
    ]
    assert read_list("Name,Age,Handicap\nAnn,40,7\nBo,50,") == [Listed("Ann", handicap=7), Listed("Bo")]
    assert read_list("Lion: A, B\nCrown:") == [Listed("Lion", ("A", "B")), Listed("Crown")]
    assert read_list("Lion:\n1. A\n2. B\n\nCrown:\nX") == [Listed("Lion", ("A", "B")), Listed("Crown", ("X",))]
    with pytest.raises(SetupError, match="line 2, 'Smith, J', is not one name"):
        read_list("Ann\nSmith, J")


def table_of(chalker, text, *flags):
    (chalker.folder / "results.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    rows = json.loads(chalker("table", "results.csv", "--json", *flags).stdout)["rows"]
    return [tuple(row[key] for key in ("name", "place", "played", "for", "against", "points")) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bo B,3,1\nCy,Ann,2,2",
        "Ann;3;1;Bo B\r\ncy ;2;2;ANN\r\n".replace("cy", "Cy"),
        "Ann\t3-1\tBo B\nCy\t2 \u2013 2\tAnn\nBo B\tv\tCy",
        "Winter 2025/26\n\nDate,Round,Home,Away,Home legs,Away legs\n5/1/26,1,Ann,Bo B,3,1\n12 Jan,2,Cy,Ann,2,2\n"
        "2026-01-19,3,Bo B,Cy,,",
        "Home,Away,Round,Score\nAnn,Bo B,1,3-1\nCy,Ann,2,2:2\nBo B,Cy,3,",
        "Week 1\nAnn,3,-,1,Bo B,Final\nWeek 2\nCy,2,-,2,Ann,R2\nBo B,,,,Cy,3",
        "Sat Jan 3 2026,19:30,Ann,3,Bo B,1,7\nSun Jan 4 2026,19:30,Cy,2.0,Ann,2.0,8\n,,Bo B,,Cy,,9",
        "Away score,Home score,Away,Home,Checked\n1,3,Bo B,Ann,yes\n2,2,Ann,Cy,no\n,,Cy,Bo B,no\nTotal,5,,,",
        "Home,Away,Score\nAnn,Bo B,3,1\nCy,Ann,2,2",
        "Ann 3-1 Bo B\nCy v Ann 2-2\nBo B v Cy",
        "| Home | Score | Away |\n|---|---|---|\n| Ann | 3-1 | Bo B |\n| Cy | 2-2 | Ann |\n| Bo B | P-P | Cy |",
        "QF,Ann,3-1,Bo B\nFirst round,Cy,2-2,Ann\nGW3,Bo B,to play,Cy",
        "Ann,Bo B,3,1,Jan 2026\nFebruary,,,,\nCy,Ann,2,2,5 Okt 2026",
        "1.,19:40,Ann,Bo B,3,1\n2.,20:10,Cy,Ann,2,2\n3.,20:40,Bo B,Cy,,",
        "Home,Away,Round no,H,A,Winner\nAnn,Bo B,1,3,1,Ann\nCy,Ann,2,2,2,",
        "Winner,Loser,Match day,W,L\nAnn,Bo B,1,3,1\nCy,Ann,2,2,2",
        "Home,,Score,Away\nAnn,3,1,Bo B\nCy,2,2,Ann",
        "Home,Away,Away legs,Home legs,Venue\nTeam A,Team B,,,Crown\nAnn,Bo B,1,3,\nCy,Ann,2,2,",
        "Ann,Bo B,3,1\nCy,Ann,2,2\nBo B,Cy,,,3".encode("utf-16"),
    ],
)
def test_a_table_from_results_however_they_were_kept(chalker, text):
    assert table_of(chalker, text) == TABLE


@pytest.mark.parametrize("name", ["V", "Na", "May", "Sun", "SF"])
def test_a_name_may_look_like_something_else(chalker, name):
    rows = table_of(chalker, f"Ann,{name},3,1\n{name},2-0,Cy\n{name},Di,,")
    assert [(row[0], row[2]) for row in rows] == [("Ann", 1), (name, 2), ("Cy", 1)]


def test_a_row_with_a_score_is_no_header(chalker):
    assert [row[0] for row in table_of(chalker, "Home,Away,1,2")] == ["Away", "Home"]


def test_a_third_number_after_the_names_is_pointed_out(chalker):
    assert "line 1: took 1-3 as the score" in chalker("table", "-", typed="Ann,Bo,1,3,1").stderr


def test_points_and_tie_breaks_are_the_leagues_own(chalker):
    results = "Ann,Bo,1,0\nBo,Cy,9,0\nDi,Ann,1,0\nDi,Cy,1,0"
    assert [row[0] for row in table_of(chalker, results)] == ["Di", "Bo", "Ann", "Cy"]
    ranked = table_of(chalker, results, "--points", "3,1,0", "--tie-breaks", "head-to-head")
    assert [(row[0], row[-1]) for row in ranked] == [("Di", 6), ("Ann", 3), ("Bo", 3), ("Cy", 0)]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Ann,03-Jan,Bo", "'03-Jan' is a date"),
        ("Ann,Bo,03-Jan", "'03-Jan' is a date"),
        ("Ann,Bo,3,", "not two names and a score"),
        ("Ann,Bo,3,x", "not two names and a score"),
        ("Ann,Bo,2.5,1", "not '2.5'"),
        ("Ann,Bo,-1,1", "not '-1'"),
        ('Ann,"Bo\nB",2,1', "a quote is not closed"),
        ("Ann,ann,2,1", "on both sides"),
        ("Hall,Ann,2,1,Bo", "cannot tell which two"),
    ],
)
def test_a_row_that_cannot_be_read_is_never_guessed(chalker, row, words):
    for text, line in ((f"Cy,Di,1-0\n{row}", 2), (f"{row}\nCy,Di,1-0", 1)):
        error = chalker("table", "-", typed=text, exits=2).stderr
        assert f"line {line}: " in error
        assert words in error


def test_names_that_are_nearly_alike_are_pointed_out(chalker):
    assert "'José' and 'Jose.' have a row each" in chalker("table", "-", typed="José,Bo,1,0\nJose.,Bo,1,0").stderr


class _Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.words = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.words.append(data)


def test_names_stay_text_in_every_export(chalker):
    names = ["<script>x</script>", "=1+1", "[red]\x1b[2J", "O'Neil & Co"]
    shown = chalker("competition", "new", "groups", "Ur", "--names", "-", "--name", "<i>", typed="\n".join(names))
    assert "\x1b" not in shown.stdout
    for id in ("GA1-1", "GB1-1"):
        chalker("competition", "result", id, "1-0")
    chalker("competition", "export", "--results", "r.csv", "--table", "t.csv", "--page", "p.html")
    page = _Page((chalker.folder / "p.html").read_text(encoding="utf-8"))
    assert not page.tags & {"script", "i"}
    assert {"<script>x</script>", "O'Neil & Co", "<i>"} <= set(page.words)
    for file in ("r.csv", "t.csv"):
        cells = [
            cell for row in csv.reader((chalker.folder / file).read_text("utf-8-sig").splitlines()) for cell in row
        ]
        assert ("'=1+1" in cells, "=1+1" in cells) == (True, False)
    assert [row[0] for row in table_of(chalker, (chalker.folder / "r.csv").read_bytes())][:2] == names[:2]


def test_a_spreadsheet_of_handicaps_never_gives_its_headings_or_numbers_as_names():
    assert [each.handicap for each in read_list("Name,Handicap\nAnn,14.0\nBo,-7.00")] == [14, -7]
    assert read_list("Name,Handicap\n") == []
    with pytest.raises(ChalkerError, match="no column is headed Name"):
        read_list("Handicap\n14\n-7")


def test_a_title_over_teams_is_not_taken_for_a_team():
    with pytest.raises(ChalkerError, match="line 1, 'Winter league', alone has no squad"):
        read_list("Winter league\nLion: Ann, Bo\nCrown: Cy")
