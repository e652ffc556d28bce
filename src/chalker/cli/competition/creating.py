"""The command that makes the draw."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from chalker import SetupError
from chalker.catalogue.games import Catalogue
from chalker.cli.arguments import AsJson, Presets, Seed, Settings, preset_sources, read_settings
from chalker.cli.competition.display import print_draw
from chalker.cli.competition.files import write_new
from chalker.cli.competition.flags import Points, TieBreaks, read_card_line, read_entrants, read_lengths
from chalker.cli.roster_file import read_roster
from chalker.cli.terminal import note, print_json
from chalker.club.competition.competition import competition_of, view_of
from chalker.club.competition.field import field_of, with_handicaps
from chalker.club.competition.matches import stand_in
from chalker.core.options import combine_options


class Handicaps(StrEnum):
    roster = "roster"
    fair = "fair"
    none = "none"


def new(
    format: Annotated[str, typer.Argument(metavar="FORMAT", help="knockout, double, league or groups.")],
    game: Annotated[str, typer.Argument(metavar="GAME", help="A name from `chalker games`, or a rulebook's path.")],
    players: Annotated[
        str | None, typer.Option("--players", "-p", metavar="A,B", help="The entrants, in seed order.")
    ] = None,
    names: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The entrants, one to a line; - reads what you paste. A team is `Lion: A, B`."
        ),
    ] = None,
    name: Annotated[str | None, typer.Option(help="What the competition is called.")] = None,
    boards: Annotated[int | None, typer.Option(help="Call fixtures and markers to this many boards or tables.")] = None,
    shuffle: Annotated[bool, typer.Option("--shuffle", help="Make a random draw.")] = False,
    by_rating: Annotated[bool, typer.Option("--by-rating", help="Seed by the ratings from your saves.")] = False,
    handicaps: Annotated[
        Handicaps, typer.Option(help="For those listed without one: the roster's, fair ones from the ratings, or none.")
    ] = Handicaps.roster,
    pairs: Annotated[bool, typer.Option("--pairs", help="Each entrant is a pair, typed as `Ann & Bo`.")] = False,
    settings: Settings = None,
    from_round: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ROUND:KEY=VALUE", help="A game's option from a round on: `final:legsToWin=4`. Repeatable."
        ),
    ] = None,
    card: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE", help="Part of a team card: `6 singles`, `3 pairs startScore=601`. Repeatable."),
    ] = None,
    points: Points = None,
    tie_breaks: TieBreaks = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--rule",
            metavar="KEY=VALUE",
            help="A setting of the competition: thirdPlace, replayFinal, meetings, groups, advance, plate, pointsFor, "
            "walkoverScore, cardScore or dates. Repeatable.",
        ),
    ] = None,
    seed: Seed = None,
    presets: Presets = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save to this new file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make the draw.

    Example: `chalker competition new knockout X01_501 --players Ann,Bo,Cy,Di,Ed --boards 2 --set legsToWin=2`
    """
    if shuffle and by_rating:
        raise SetupError("give either --shuffle or --by-rating, not both")
    listed, options, sources = read_entrants(players, names), read_settings(settings), preset_sources(presets)
    found, rank = Catalogue(sources).find(game), None
    if by_rating or handicaps is Handicaps.fair:
        from chalker.cli.history import read_season

        season = read_season(None, presets)[0]
        rank = season.seed if by_rating else None
        if handicaps is Handicaps.fair:
            fair = season.fair_handicaps(stand_in(found, options), [each.name for each in listed])
            listed = with_handicaps(listed, fair)
    from_roster = handicaps is Handicaps.roster and not card
    field = field_of(listed, found, options, read_roster(), pairs=pairs, handicaps=from_roster, rank=rank)
    flags = {
        "name": name,
        "boards": boards,
        "shuffle": shuffle or None,
        "seed": seed,
        "points": points,
        "tieBreaks": tie_breaks,
        "roundOptions": read_lengths(from_round) if from_round else None,
        "card": list(map(read_card_line, card)) if card else None,
    }
    keywords = combine_options(read_settings(rules), {key: value for key, value in flags.items() if value is not None})
    competition = competition_of(Catalogue(sources).find, format, field, game, options, keywords)
    file = write_new(competition, save)
    if as_json:
        print_json(competition.view())
    else:
        print_draw(view_of(competition))
    note(f"Saved as {file}")
