"""Team cards: line-ups, forfeits, and a fixture's score from its matches."""

from collections.abc import Sequence

from chalker.club.competition.draw import TABLE_STAGES, Tie
from chalker.club.competition.entrants import Entrant
from chalker.club.competition.games import Part, runs_of
from chalker.club.competition.plan import Plan
from chalker.club.competition.slots import replaced
from chalker.club.competition.state import CardMatch, Fixture, Outcome, State
from chalker.core.errors import IllegalAction
from chalker.core.players import name_key
from chalker.core.text import printable, quote, suggest


def card_of(plan: Plan, state: State, fixture: Fixture) -> tuple[CardMatch, ...]:
    """The fixture's matches. An entrant who has no choice of players needs no line-up."""
    if fixture.card:
        return fixture.card
    home, away = (_only_line_up(plan, state.entrant(seed)) if seed >= 0 else None for seed in fixture.sides)
    return (CardMatch((home, away)),) * len(plan.card)


def _only_line_up(plan: Plan, entrant: Entrant) -> tuple[str, ...] | None:
    fits = all(part.players in (None, len(entrant.side)) for part in plan.card)
    return entrant.side if fits and not entrant.squad else None


def line_up_in_order(card: Sequence[Part], players: Sequence[str]) -> list[list[str]]:
    """These players fill the singles in order, then the pairs from the top again, and so on. A place may stay empty."""
    line_up: list[list[str]] = []
    for run in runs_of(card):
        size = run[0].players
        for at in range(len(run)):
            line_up.append(list(players[at * size : (at + 1) * size] if size else dict.fromkeys(players)))
    return line_up


def name_players(part: Part, match: CardMatch, side: int, team: Entrant, names: Sequence[str] | None) -> CardMatch:
    """The match with one side named, and forfeited if either side is short."""
    players = None if names is None else tuple(_member(team, name) for name in names)
    if players == match.players[side]:
        return match
    label = printable(part.label)
    if players and len(set(players)) < len(players):
        raise IllegalAction(f"{label} names one player twice", reason="bad-line-up")
    if players and len(players) > (part.players or len(players)):
        raise IllegalAction(f"{label} takes {part.players} a side, not {len(players)}", reason="bad-line-up")
    match = match._replace(players=(players, match.players[1]) if side == 0 else (match.players[0], players))
    if not match.has_begun:
        return with_forfeit(part, match)
    # The names beside a typed score may be filled in or mended afterwards.
    if match.outcome and match.outcome.match is None and not _is_short(part, players):
        return match
    why = "has been played" if match.outcome else "has started"
    raise IllegalAction(f"{label} {why}, so its players cannot change; put it back first", reason="bad-line-up")


def _member(team: Entrant, name: str) -> str:
    for member in team.members:
        if name_key(member) == name_key(name):
            return member
    raise IllegalAction(
        f"{quote(name)} is not in the squad of {printable(team.name)}; {suggest(name, team.members)}",
        reason="not-in-squad",
    )


def _is_short(part: Part, players: Sequence[str] | None) -> bool:
    return players is not None and len(players) < (part.players or 1)


def with_forfeit(part: Part, match: CardMatch) -> CardMatch:
    """The match unplayed: forfeited by a short side, void if both are short, and otherwise still to play."""
    home_short, away_short = (_is_short(part, players) for players in match.players)
    if home_short and away_short:
        return CardMatch(match.players, outcome=Outcome((0, 0), None, "forfeit"))
    return CardMatch(match.players, outcome=forfeit(part, int(home_short)) if home_short or away_short else None)


def forfeit(part: Part, winner: int) -> Outcome:
    won, lost = part.forfeit_score
    return Outcome((lost, won) if winner else (won, lost), winner, "forfeit")


def running_score(plan: Plan, card: Sequence[CardMatch]) -> tuple[int, int]:
    outcomes = [match.outcome for match in card if match.outcome]
    by_matches = plan.settings.card_counts_matches
    home, away = (sum(each.winner == side if by_matches else each.score[side] for each in outcomes) for side in (0, 1))
    return home, away


def with_match(plan: Plan, state: State, index: int, at: int, match: CardMatch) -> Fixture:
    fixture = state.fixtures[index]
    return fixture._replace(card=replaced(card_of(plan, state, fixture), at, match))


def totalled(plan: Plan, tie: Tie, fixture: Fixture, at: float | None) -> Fixture:
    """The fixture with the score that its card gives, unless it has a typed score or a walkover.

    A level card in a bracket gives none: the organiser types the score after a decider.
    """
    if fixture.outcome and fixture.outcome.how != "card":
        return fixture
    home, away = running_score(plan, fixture.card)
    complete = fixture.card and all(match.outcome for match in fixture.card)
    if not complete or (home == away and tie.stage not in TABLE_STAGES):
        return fixture._replace(outcome=None)
    return fixture._replace(outcome=Outcome((home, away), None if home == away else int(away > home), "card", at))
