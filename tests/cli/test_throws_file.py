import pytest

from chalker import SetupError
from chalker.cli.throws_file import read_darts

DARTS = ["20", "5", "1", "18", "20", "20"]


@pytest.mark.parametrize(
    "text",
    [
        "20 5 1\n18,20,20",
        "Practice\nDarts at treble 20\n# warm\n20 5 1 # good\n18 20 20",
        "Visit,Dart 1,Dart 2,Dart 3\n1,20,5,1\n2,18,20,20",
        "Week 2\nDate;Round;dart1;dart2;dart3;Total\n1.5.2026;1;20;5;1;26\n1.5.2026;2;18;20;20;58\nTotal;;;;;84",
        "#\tD1\tD2\tD3\n1\t20\t5\t1\n2\t18\t20\t20",
        "Visit,Darts,Score\n1,20 5 1,26\n2,18 20 20,58",
        "Visit,Darts\n1,20,5,1\n2,18,20,20",
        "Visit,a,b,c\n1,20,5,1\n2,18,20,20",
        ",Dart 1,Dart 2,Dart 3\n1,20,5,1\n2,18,20,20",
        "Visit  Dart 1  Dart 2  Dart 3\n1      20      5       1\n2      18      20      20",
        "Throw,Score\n" + "\n".join(f"{number},{dart}" for number, dart in enumerate(DARTS, 1)),
    ],
)
def test_only_the_darts_are_read(text):
    assert read_darts(text) == DARTS


@pytest.mark.parametrize("first", ["T2O", "OB", "Bullseye", "No score", "mis"])
def test_a_first_dart_is_never_taken_for_a_title(first):
    assert read_darts(f"{first}\nT20") == [first, "T20"]


def test_two_players_darts_are_not_pooled():
    with pytest.raises(SetupError, match="'Player' varies"):
        read_darts("Player,Dart\nAnn,T20\nBo,S1")
