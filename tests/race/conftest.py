import pytest

from chalker import Match


@pytest.fixture
def game():
    """A match on a board of two rows, a1 to j1 and a2 to j2. Unless told otherwise: one die, and all race along row 1.

    `at` is a set-up, as in `a1+c1/d1`, with the first seat to throw.
    """

    def create(at=None, seats=2, **keys):
        routes = {"main": [[0, column] for column in range(10)]}
        engine = {
            "plugin": "race",
            "players": ["Ann", "Bo", "Cy", "Di"][:seats],
            "topology": {"type": "grid", "rows": 2, "cols": 10},
            "plugins": {"test": {"routes": routes, "pieces": 3, "throw": {"dice": [[1, 2, 3, 4, 5, 6]]}} | keys},
        }
        match = Match({"engine": engine}, seed=1)
        if at:
            match.play(f"set:1/{at}")
        return match

    return create
