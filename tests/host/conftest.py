import pytest

from chalker.club.competition import Competition
from tests.host.driver import RunningHost
from tests.web.conftest import certificate  # noqa: F401 (a fixture)

SHORT = {"startScore": 40, "legsToWin": 1}


@pytest.fixture(scope="module")
def shared_host(tmp_path_factory):
    with RunningHost(tmp_path_factory.mktemp("host") / "Red Lion") as host:
        yield host
    assert host.log.read_text() == ""


@pytest.fixture
def host(shared_host):
    """With every board free, and no competition on. Earlier tests' matches are still there."""
    yield shared_host
    desk = shared_host.desk
    for board in shared_host.board.ask("GET", "/api/boards")["boards"]:
        if not board["free"]:
            desk.ask("DELETE", f"/api/boards/{board['id']}/device")
    for row in desk.sees("desk")["competitions"]:
        if row["on"]:
            desk.ask("PUT", f"/api/competitions/{row['id']}", {"on": False})


@pytest.fixture
def knockout():
    """Whoever throws first wins with D20."""

    def make(entrants=("Ann", "Bo", "Cy", "Di"), format="knockout", **settings):
        return Competition(format, entrants, game="X01_501", options=SHORT, **{"boards": 2, **settings})

    return make
