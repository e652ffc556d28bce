"""The commands that give a fixture its result."""

from pathlib import Path
from typing import Annotated

import typer

from chalker import IllegalAction, Match, SaveError
from chalker.cli.arguments import AsJson, JsonLines, Presets, read_names
from chalker.cli.claims import claim
from chalker.cli.competition.files import changing, find_competition
from chalker.cli.competition.finding import Meant, find_fixture, find_result
from chalker.cli.competition.flags import Fixture, Name, Which
from chalker.cli.competition.reporting import change, report
from chalker.cli.live import play_live
from chalker.cli.live_save import write_save
from chalker.cli.saves import find_save, new_save, open_save
from chalker.cli.terminal import note
from chalker.club.competition.competition import view_of
from chalker.club.competition.view_types import CardMatchView, FixtureView
from chalker.folders import saves_folder
from chalker.match import session_of

_ID_IN_NAME = 12


def play(fixture: Fixture, which: Which = None, presets: Presets = None, as_json: JsonLines = False) -> None:
    """Score a fixture live, or go on with one. Its result is recorded when you quit the finished match."""
    file = find_competition(which)
    with changing(file, presets) as competition:
        meant = find_fixture(view_of(competition), fixture)
        id, part = meant.fixture["id"], meant.part
        if (played := _match_of(meant))["state"] == "playing" and played["match"]:
            save = _save_of(played["match"])
        else:
            match = competition.start(id, part=part)
            with new_save(f"{match.view()['game'][:20]}-{match.id[:_ID_IN_NAME]}") as save:
                write_save(save, session_of(match))
    # The competition is free meanwhile, so that other windows can score other boards.
    with claim(save, new=False):
        match = open_save(save, presets)
        play_live(match, save, match, as_json)
    if not match.view()["over"]:
        note(f"The match is not finished. Go on with `chalker competition play {id}{f'/{part}' if part else ''}`.")
        return
    with changing(file, presets) as competition:
        before = view_of(competition)
        _check_still_playing(match, _match_of(find_fixture(before, f"{id}/{part}" if part else id)), save)
        competition.record(id, match, part=part)
    if not as_json:
        report(before, view_of(competition))


def _match_of(meant: Meant) -> FixtureView | CardMatchView:
    card = meant.fixture["card"]
    return card[meant.part - 1] if meant.part and meant.part <= len(card) else meant.fixture


def _save_of(match: str) -> Path:
    for save in saves_folder().glob("*.json"):
        if save.stem.endswith(match[:_ID_IN_NAME]):
            return save
    raise SaveError(
        f"that match was started elsewhere, or its save is gone from {saves_folder()}. Type its result, "
        "or start it again after `chalker competition put-back`"
    )


def _check_still_playing(match: Match, now: FixtureView | CardMatchView, save: Path) -> None:
    if now["state"] != "playing" or now["match"] != match.id:
        raise IllegalAction(
            "the fixture was changed while this match was played, so nothing is recorded. To record it anyway, use "
            f"`chalker competition result FIXTURE --match {save.name}`"
        )


def result(
    words: Annotated[list[str], typer.Argument(metavar="RESULT", help="`Ann 2-1 Bo`, or a fixture and its score.")],
    match: Annotated[
        str | None, typer.Option(metavar="SAVE", help="Take the fixture's score from this saved match.")
    ] = None,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Type a result, or correct one.

    Examples: `chalker competition result Ann 2-1 Bo`, `chalker competition result K1-2 2-1`
    """
    with change(which, presets, as_json) as (competition, view):
        if match is None:
            meant, score = find_result(view, " ".join(words))
            competition.record(meant.fixture["id"], score, part=meant.part)
        else:
            meant = find_fixture(view, " ".join(words))
            competition.record(meant.fixture["id"], open_save(find_save(match), presets), part=meant.part)


def walkover(
    winner: Annotated[str, typer.Argument(metavar="WINNER")],
    fixture: Annotated[str | None, typer.Argument(metavar="[FIXTURE]", help="The winner's next by default.")] = None,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Let an entrant win a fixture unplayed."""
    with change(which, presets, as_json) as (competition, view):
        meant = find_fixture(view, fixture or winner)
        competition.walkover(meant.fixture["id"], winner, part=meant.part)


def put_back(fixture: Fixture, which: Which = None, presets: Presets = None, as_json: AsJson = False) -> None:
    """Make a started or done fixture ready again."""
    with change(which, presets, as_json) as (competition, view):
        meant = find_fixture(view, fixture)
        competition.put_back(meant.fixture["id"], part=meant.part)


def line_up(
    fixture: Fixture,
    team: Name,
    players: Annotated[
        str, typer.Argument(metavar="PLAYERS", help="Those present, in playing order: `Ann,Bo,Cy`. Or `nobody`.")
    ],
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Fill in a team's side of a card or, given an id such as R1-2/3, of one match."""
    names = [] if players.strip().casefold() == "nobody" else read_names(players) or []
    with change(which, presets, as_json) as (competition, view):
        meant = find_fixture(view, fixture)
        competition.line_up(meant.fixture["id"], team, names if meant.part is None else {meant.part: names})
