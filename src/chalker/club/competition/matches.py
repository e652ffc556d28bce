"""Between a fixture and its `Match`: making one, and reading its result."""

from collections.abc import Sequence
from pathlib import Path

from chalker.catalogue.games import Game
from chalker.club.competition.games import Part, options_in_round, own_options, per_player_options, rules_between
from chalker.club.competition.results import players_of
from chalker.club.competition.step import Step
from chalker.core.errors import IllegalAction
from chalker.core.options import combine_options
from chalker.core.players import name_key
from chalker.core.rules import Json
from chalker.core.save import FixtureMark
from chalker.core.session import Session
from chalker.core.text import fold, printable
from chalker.core.timeline import Timeline
from chalker.match import Match, session_of


def match_for(step: Step, competition: str, own_files: Sequence[Path]) -> Match:
    """A new match for the fixture, or the part of its card, that the step names."""
    (index, fixture), sides = step.known_fixture(), players_of(step)
    entrants, game = [step.state.entrant(seed) for seed in fixture.sides], _part(step).game.find(own_files)
    in_round = options_in_round(step.plan.round_options, step.plan.draw.ties[index])
    session = Session(
        Timeline(rules_between(game, combine_options(in_round, own_options(game, sides, entrants)), sides))
    )
    session.people = {
        name: id for each in entrants for name, id in each.people.items() if name in session.rules.players
    }
    session.fixture = mark_of(step, competition)
    return Match.loads(session.save().dumps(), presets=list(own_files))


def stand_in(game: Game, options: Json) -> Match:
    """A match between placeholders, for asking a roster or a season about its game."""
    personal = {"pairs", *(fold(option.name) for option in per_player_options(game))}
    rules = game.create({key: value for key, value in options.items() if fold(key) not in personal})
    own_files = [game.setup.base] if isinstance(game.setup.base, Path) else []
    return Match.loads(Session(Timeline(rules)).save().dumps(), presets=own_files)


def mark_of(step: Step, competition: str) -> FixtureMark:
    """What a match's save says of its fixture. The third match on the card of R1-2 is `R1-2/3`."""
    id, part = step.plan.draw.ties[step.index()].id, step.part()
    return {"competition": competition, "name": step.plan.name, "fixture": id if part is None else f"{id}/{part + 1}"}


def result_of(step: Step, match: Match) -> Json:
    """The fields that record this match, in the order of the fixture's sides."""
    wanted, session, result = players_of(step), session_of(match), match.result()
    keys = [{name_key(session.rules.players[seat]) for seat in side.players} for side in result.sides]
    ours = [set(map(name_key, side)) for side in wanted]
    if keys not in (ours, ours[::-1]):
        theirs, names = " v ".join(side.name for side in result.sides), " v ".join(map(" & ".join, wanted))
        raise IllegalAction(printable(f"that match is {theirs}, and the fixture is {names}"), reason="wrong-players")
    if session.rules.family != (game := _part(step).game).family:
        raise IllegalAction(printable(f"that is a match of {session.title}, not of {game.name}"), reason="wrong-game")
    if session.read_only or result.ending not in ("won", "drawn"):
        why = {"playing": "is not finished", "abandoned": "was abandoned", "lost": "was won by nobody"}
        cause = why.get(result.ending, "no longer replays")
        raise IllegalAction(f"that match {cause}; finish it, or type a score", reason="match-unfinished")
    sides = result.sides if keys == ours else result.sides[::-1]
    ranks = [side.rank or 1 for side in sides]
    fields = {
        "score": [side.score for side in sides],
        "winner": None if ranks[0] == ranks[1] else int(ranks[1] < ranks[0]),
        "match": match.id,
    }
    if needed := {key for stat in step.plan.stats.values() for key in (stat.count or stat.key, stat.per)}:
        counts = [
            {key: value for key, value in each.items() if key in needed and type(value) in (int, float)}
            for each in session.timeline.counts()
        ]
        return fields | {"counts": [[counts[seat] for seat in side.players] for side in sides]}
    return fields


def _part(step: Step) -> Part:
    return step.plan.parts[step.part() or 0]
