"""The actions on one fixture: starting it, giving it a result, naming its players, and putting it back."""

from typing import Any

from chalker.club.competition import cards
from chalker.club.competition.boards import take_board
from chalker.club.competition.draw import TABLE_STAGES
from chalker.club.competition.entrants import MAX_SQUAD, read_names
from chalker.club.competition.games import Sides
from chalker.club.competition.progress import put, settle
from chalker.club.competition.progress import walkover as walkover_outcome
from chalker.club.competition.settings import read_label, read_mapping
from chalker.club.competition.state import CardMatch, Fixture, Outcome
from chalker.club.competition.step import Step
from chalker.core.errors import IllegalAction
from chalker.core.stats import Counts
from chalker.core.text import printable, quote


def players_of(step: Step) -> Sides:
    """Who plays the match that the action names: the fixture's own, or one of its card."""
    _, fixture = step.known_fixture()
    at = step.part()
    if at is None and step.plan.card:
        raise IllegalAction(
            f"say which match of the card is meant, from 1 to {len(step.plan.card)}", reason="which-part"
        )
    if at is None:
        return step.state.entrant(fixture.sides[0]).side, step.state.entrant(fixture.sides[1]).side
    home, away = cards.card_of(step.plan, step.state, fixture)[at].players
    if not home or not away:
        team = step.name(fixture.sides[bool(home)])
        raise IllegalAction(f"{team} has named nobody for {printable(step.plan.card[at].label)}", reason="no-line-up")
    return home, away


def start(step: Step) -> None:
    plan, state, (index, fixture) = step.plan, step.state, step.known_fixture()
    match_id, at = read_label(step.fields.get("match"), "a match's id"), step.part()
    if fixture.outcome or (fixture.playing is not None and not plan.card):
        why = "is done" if fixture.outcome else "has started already"
        raise IllegalAction(f"{state.names(fixture)} {why}", reason="fixture-not-ready")
    players_of(step)
    if at is not None:
        card = cards.card_of(plan, state, fixture)
        _check_part_can_start(step, card, at)
        fixture = cards.with_match(plan, state, index, at, card[at]._replace(playing=match_id))
    if fixture.playing is None:
        check_not_playing(step, index)
        if state.boards:
            take_board(plan, state, index)
        fixture = fixture._replace(playing=match_id)
    put(plan, state, index, fixture)


def check_not_playing(step: Step, index: int) -> None:
    state = step.state
    for seed in state.fixtures[index].sides:
        if (other := state.standings[seed].playing) is not None and other != index:
            raise IllegalAction(
                f"{step.name(seed)} is still playing, in {state.names(state.fixtures[other])}", reason="player-busy"
            )


def _check_part_can_start(step: Step, card: tuple[CardMatch, ...], at: int) -> None:
    if card[at].outcome or card[at].playing is not None:
        why = "is done" if card[at].outcome else "has started already"
        raise IllegalAction(f"{printable(step.plan.card[at].label)} {why}", reason="fixture-not-ready")
    for part, other in zip(step.plan.card, card, strict=True):
        for ours, theirs in zip(card[at].players, other.players, strict=True):
            if other.playing is not None and (busy := [name for name in ours or () if name in (theirs or ())]):
                raise IllegalAction(printable(f"{busy[0]} is still playing, in {part.label}"), reason="player-busy")


def record(step: Step) -> None:
    index, fixture = step.known_fixture()
    score, at = step.score(), step.part()
    winner = None if score[0] == score[1] else int(score[1] > score[0])
    old = fixture.outcome if at is None else cards.card_of(step.plan, step.state, fixture)[at].outcome
    if "match" in step.fields:
        # A player may concede a match while ahead in it.
        winner = None if step.fields.get("winner") is None else step.number("winner", 0, 1)
        match_id = read_label(step.fields["match"], "a match's id")
        outcome = Outcome(score, winner, "match", step.at, match_id, _counts(step.fields.get("counts", [[], []])))
    elif old and old.was_played:
        outcome = old._replace(score=score, winner=winner, how="typed")
    else:
        outcome = Outcome(score, winner, "typed", step.at)
    if at is None and winner is None and step.plan.draw.ties[index].stage not in TABLE_STAGES:
        raise IllegalAction(f"{step.state.names(fixture)} needs a winner, so it cannot be drawn", reason="no-draws")
    _conclude(step, index, outcome)


def _counts(given: Any) -> tuple[tuple[Counts, ...], tuple[Counts, ...]]:
    def are_counts(side: list[Any]) -> bool:
        return len(side) <= MAX_SQUAD and all(
            isinstance(each, dict) and all(type(value) in (int, float) and abs(value) < 1e15 for value in each.values())
            for each in side
        )

    match given:
        case [list(home), list(away)] if are_counts(home) and are_counts(away):
            return tuple(home), tuple(away)
    raise IllegalAction(f"a match's counts read {quote(given)}")


def walkover(step: Step) -> None:
    index, fixture = step.known_fixture()
    winner, at = step.side(fixture, "winner"), step.part()
    outcome = walkover_outcome(step.plan, winner, step.at) if at is None else cards.forfeit(step.plan.card[at], winner)
    _conclude(step, index, outcome)


def _conclude(step: Step, index: int, outcome: Outcome) -> None:
    plan, state = step.plan, step.state
    if (at := step.part()) is None:
        _replace(step, index, state.fixtures[index]._replace(outcome=outcome))
    else:
        players = cards.card_of(plan, state, state.fixtures[index])[at].players
        _replace(step, index, cards.with_match(plan, state, index, at, CardMatch(players, outcome=outcome)))


def put_back(step: Step) -> None:
    plan, state, (index, fixture) = step.plan, step.state, step.known_fixture()
    if (at := step.part()) is not None:
        match = cards.card_of(plan, state, fixture)[at]
        if (unplayed := cards.with_forfeit(plan.card[at], match)) == match:
            raise IllegalAction(f"{printable(plan.card[at].label)} has not started", reason="not-started")
        fixture = cards.with_match(plan, state, index, at, unplayed)
        begun = any(each.has_begun for each in fixture.card)
        _replace(step, index, fixture if begun else fixture._replace(playing=None))
    elif fixture.outcome and fixture.outcome.how == "card":
        raise IllegalAction("its card gives its score; put back one of the card's matches", reason="which-part")
    elif fixture.outcome is None and fixture.playing is None:
        raise IllegalAction(f"{state.names(fixture)} has not started", reason="not-started")
    else:
        card = tuple(match._replace(playing=None) for match in fixture.card)
        _replace(step, index, fixture._replace(playing=None, outcome=None, card=card))


def settled_parts(step: Step) -> set[int]:
    """The matches of the card that have begun with this team's players named."""
    _, fixture = step.known_fixture()
    side = step.side(fixture, "team")
    return {at for at, match in enumerate(fixture.card) if match.has_begun and match.players[side]}


def line_up(step: Step) -> None:
    plan, state, (index, fixture) = step.plan, step.state, step.known_fixture()
    if not plan.card:
        raise IllegalAction("this competition has no card to fill in", reason="no-card")
    side, card = step.side(fixture, "team"), list(cards.card_of(plan, state, fixture))
    numbers = {str(at + 1): at for at in range(len(card))}
    for number, names in read_mapping(step.fields.get("matches"), "a line-up").items():
        if (at := numbers.get(number)) is None:
            raise IllegalAction(f"the card has matches 1 to {len(card)}, not {quote(number)}", reason="bad-line-up")
        players = None if names is None else read_names(names, f"the players of match {number}")
        card[at] = cards.name_players(plan.card[at], card[at], side, state.entrant(fixture.sides[side]), players)
    _replace(step, index, fixture._replace(card=tuple(card)))


def _replace(step: Step, index: int, fixture: Fixture) -> None:
    if step.plan.card:
        fixture = cards.totalled(step.plan, step.plan.draw.ties[index], fixture, step.at)
    put(step.plan, step.state, index, fixture)
    settle(step.plan, step.state, [index])
