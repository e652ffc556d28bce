"""From a list of names to entrants, with what the club knows of them: ids, handicaps and ratings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from chalker.catalogue.games import Game
from chalker.club.competition.competition import Competition, plan_of
from chalker.club.competition.configure import split_pair
from chalker.club.competition.entrants import Entrant, read_entrant
from chalker.club.competition.matches import stand_in
from chalker.club.competition.sheets.names import Listed
from chalker.club.roster import Roster, handicap_of
from chalker.core.rules import Json
from chalker.match import Match


def field_of(
    listed: Sequence[Listed],
    game: Game,
    options: Json,
    roster: Roster,
    *,
    pairs: bool = False,
    handicaps: bool = True,
    rank: Callable[[Match, list[str]], list[str]] | None = None,
) -> list[Json | str]:
    """With `handicaps`, a player listed without one takes the roster's. `rank` puts the best names first."""
    match = stand_in(game, options)
    field = [_entrant(each, match, roster, pairs, handicaps) for each in listed]
    if rank is not None:
        order = rank(match, [name for entrant in field for name in entrant.members])
        places = {name: place for place, name in enumerate(order)}
        field.sort(key=lambda entrant: fmean(places.get(name, len(places)) for name in entrant.members))
    return [entrant.to_json() for entrant in field]


def with_handicaps(listed: Sequence[Listed], options: Mapping[str, Mapping[str, int]]) -> list[Listed]:
    """Give those who are listed without a handicap the one in `options`, as `Season.fair_handicaps` returns them."""
    values = {name: value for by_name in options.values() for name, value in by_name.items()}
    return [each._replace(handicap=values.get(each.name)) if each.handicap is None else each for each in listed]


def late_entrant(competition: Competition, listed: Listed, roster: Roster) -> Json | str:
    """They take the roster's handicap only if the draw was made with handicaps."""
    plan, own_files = plan_of(competition)
    game = plan.parts[0].game.find(own_files)
    pairs, handicaps = all(each.players for each in plan.entrants), any(each.options for each in plan.entrants)
    return field_of([listed], game, {}, roster, pairs=pairs, handicaps=handicaps)[0]


def _entrant(listed: Listed, game: Match, roster: Roster, pairs: bool, handicaps: bool) -> Entrant:
    entrant = read_entrant({"name": listed.name, "squad": listed.squad}, "an entrant")
    entrant = split_pair(entrant) if pairs else entrant
    options: Json = {}
    if listed.handicap is not None:
        options = {handicap_of(game).option: listed.handicap}
    elif handicaps and entrant.members == (entrant.name,):
        options = {option: kept[entrant.name] for option, kept in roster.handicaps(game, [entrant.name]).items()}
    people = {name: person.id for name in entrant.members if (person := roster.get(name))}
    return replace(entrant, options=options, people=people)
