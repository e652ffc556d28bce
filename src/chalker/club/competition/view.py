"""From a state to the view."""

import copy
import json
from collections.abc import Sequence
from pathlib import Path

from chalker.club.competition import cards
from chalker.club.competition.brackets import brackets_of, past_byes
from chalker.club.competition.draw import TABLE_STAGES, Source, Tie, group_letter
from chalker.club.competition.games import About, about, options_in_round
from chalker.club.competition.organising import bye_holder, open_byes
from chalker.club.competition.plan import Plan
from chalker.club.competition.standings import Table, level_at_the_cut, order_of_advance, places_of, tables_of
from chalker.club.competition.state import CardMatch, Fixture, State
from chalker.club.competition.tables import Row
from chalker.club.competition.view_types import (
    CardMatchView,
    CompetitionView,
    EntrantView,
    FixtureState,
    FixtureView,
    PartView,
    RoundView,
    RowView,
    TableView,
)
from chalker.core.rules import Json

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


class Viewer:
    """Makes the views of one competition, and remembers what its games say of themselves."""

    def __init__(self, plan: Plan, own_files: Sequence[Path]) -> None:
        self._plan, self._own_files = plan, own_files
        self._known: dict[tuple[int, str], About] = {}

    def about(self, part: int, options: Json) -> About:
        if (key := (part, json.dumps(options))) not in self._known:
            self._known[key] = about(self._plan.parts[part], self._own_files, options)
        return self._known[key]

    def view(self, id: str, state: State) -> CompetitionView:
        plan, scene = self._plan, _Scene(self._plan, state)
        tables, games = tables_of(plan, state), [self.about(part, {}) for part in range(len(plan.parts))]
        places = sorted(places_of(plan, state, tables).items(), key=lambda each: each[::-1])
        card: list[PartView] = [
            {"label": part.label, "game": game.title, "summary": game.summary, "players": part.players}
            for part, game in zip(plan.card, games, strict=False)
        ]
        in_league = plan.settings.format == "league"
        return {
            "id": id,
            "name": plan.name,
            "format": plan.settings.format,
            "game": ", ".join(dict.fromkeys(game.title for game in games)),
            "unit": "matches" if plan.card and plan.settings.card_counts_matches else games[0].unit,
            "over": state.over,
            "winners": [state.entrant(seed).name for seed, place in places if place == 1 and state.over],
            "done": state.done,
            "entrants": scene.entrants(),
            "card": card,
            "rounds": [self._round(scene, tie) for tie in {tie.round_id: tie for _, tie in scene.shown}.values()],
            "fixtures": [scene.fixture(index, tie) for index, tie in scene.shown],
            "tables": [scene.table(group, table) for group, table in enumerate(tables)],
            "brackets": [] if in_league else brackets_of(plan.draw, scene.fixtures, plan.settings.format == "double"),
            "boards": [
                {"number": number, "fixture": None if board.fixture is None else plan.draw.ties[board.fixture].id}
                for number, board in enumerate(state.boards, 1)
            ],
            "places": {state.entrant(seed).name: place for seed, place in places},
            "byes": [
                None if in_league else scene.name(bye_holder(plan, state, seed)) for seed in open_byes(plan, state)
            ],
        }

    def _round(self, scene: "_Scene", tie: Tie) -> RoundView:
        plan = self._plan
        return {
            "id": tie.round_id,
            "title": round_title(plan, tie, scene.round_number(tie)),
            "date": scene.state.dates.get(tie.round_id),
            "summary": "" if plan.card else self.about(0, options_in_round(plan.round_options, tie)).summary,
        }


def round_title(plan: Plan, tie: Tie, number: int) -> str:
    if tie.stage in TABLE_STAGES or tie.before_final is None:
        return f"Round {number}" if tie.stage == "league" else f"Group round {number}"
    if tie.stage in ("third", "final"):
        return "Third place" if tie.stage == "third" else "Final" if number == 1 else "Deciding final"
    if plan.settings.format == "double":
        whose = "Winners'" if tie.stage == "main" else "Losers'"
        return f"{whose} final" if tie.before_final == 1 else f"{whose} round {number}"
    title = _LAST_ROUNDS[tie.before_final] if tie.before_final < len(_LAST_ROUNDS) else f"Round {number}"
    return f"Plate {title.lower()}" if tie.stage == "plate" else title


def row_view(row: Row, name: str) -> RowView:
    return {
        "name": name,
        "place": row.place,
        "played": row.played,
        "won": row.won,
        "drawn": row.drawn,
        "lost": row.lost,
        "for": row.scored,
        "against": row.conceded,
        "points": row.points,
        "adjustment": 0,
        "figures": [],
        "withdrawn": False,
        "advances": False,
    }


class _Scene:
    """One state, with what many parts of its view look up."""

    def __init__(self, plan: Plan, state: State) -> None:
        self.plan, self.state, self.fixtures = plan, state, list(state.fixtures)
        self.shown = [(index, tie) for index, tie in enumerate(plan.draw.ties) if not self.fixtures[index].is_bye]
        self._boards = {board.fixture: (number, board.marker) for number, board in enumerate(state.boards, 1)}
        # A late entrant can bring a first round into a losers' bracket that was drawn without one.
        self._losers_start = min((tie.round for _, tie in self.shown if tie.stage == "losers"), default=1)

    def name(self, seed: int) -> str | None:
        return self.state.entrant(seed).name if seed >= 0 else None

    def round_number(self, tie: Tie) -> int:
        return tie.round + 1 - self._losers_start if tie.stage == "losers" else tie.round

    def entrants(self) -> list[EntrantView]:
        return [
            {
                "name": entrant.name,
                "seed": seed + 1,
                "players": list(entrant.players),
                "squad": list(entrant.squad),
                "options": copy.deepcopy(dict(entrant.options)) if entrant.options else {},
                "withdrawn": self.state.standings[seed].withdrawn,
            }
            for seed, entrant in enumerate(self.state.entrants)
            if entrant
        ]

    def fixture(self, index: int, tie: Tie) -> FixtureView:
        fixture = self.fixtures[index]
        sides, outcome = [self.name(seed) for seed in fixture.sides], fixture.outcome
        board, marker = self._boards.get(index, (None, None))
        card = cards.card_of(self.plan, self.state, fixture) if self.plan.card else ()
        return {
            "id": tie.id,
            "stage": tie.stage,
            "group": None if tie.group is None else group_letter(tie.group),
            "round": self.round_number(tie),
            "round_id": tie.round_id,
            "sides": sides,
            "awaiting": [None if name else self._awaited(each) for name, each in zip(sides, tie.sources, strict=True)],
            "state": _state_of(fixture, all(sides)),
            "score": list(outcome.score) if outcome else None,
            "winner": None if outcome is None or outcome.winner is None else sides[outcome.winner],
            "how": outcome.how if outcome else None,
            "match": outcome.match if outcome else None if card else fixture.playing,
            "board": board,
            "marker": self.name(marker) if isinstance(marker, int) else marker,
            "date": fixture.date or self.state.dates.get(tie.round_id),
            "card": [_card_match(number, match, sides) for number, match in enumerate(card, 1)],
            "card_score": list(cards.running_score(self.plan, card)) if any(each.outcome for each in card) else None,
        }

    def _awaited(self, source: Source) -> str:
        draw = self.plan.draw
        kind, at = past_byes(draw, self.fixtures, source)
        if kind == "qualifier":
            group, rank = draw.qualifiers[at]
            return f"Group {group_letter(group)}, {ordinal(rank + 1)}"
        return f"{kind.capitalize()} of {draw.ties[at].id}"

    def table(self, group: int, table: Table) -> TableView:
        plan, state, in_groups = self.plan, self.state, self.plan.settings.format == "groups"
        advancing = {row.entrant for row in order_of_advance(state, table)[: plan.settings.advance]}
        rows = [row_view(row, state.entrant(row.entrant).name) for row in table.rows]
        for row, shown in zip(table.rows, rows, strict=True):
            standing = state.standings[row.entrant]
            shown["adjustment"], shown["withdrawn"] = standing.adjustment, standing.withdrawn
            shown["figures"] = [stat.show(table.figures[row.entrant][key]) for key, stat in plan.stats.items()]
            shown["advances"] = in_groups and row.entrant in advancing
        level = level_at_the_cut(plan, state, table)
        return {
            "title": f"Group {group_letter(group)}" if in_groups else "Table",
            "rows": rows,
            "figures": [stat.label for stat in plan.stats.values()],
            "finished": table.finished,
            "level": [state.entrant(seed).name for seed in level],
            "chosen": any(seed in state.chosen for seed in level),
        }


def _state_of(match: Fixture | CardMatch, known: bool) -> FixtureState:
    return "done" if match.outcome else "playing" if match.playing else "ready" if known else "waiting"


def _card_match(number: int, match: CardMatch, sides: list[str | None]) -> CardMatchView:
    outcome = match.outcome
    return {
        "part": number,
        "players": [None if names is None else list(names) for names in match.players],
        "state": _state_of(match, all(match.players)),
        "score": list(outcome.score) if outcome else None,
        "winner": None if outcome is None or outcome.winner is None else sides[outcome.winner],
        "how": outcome.how if outcome else None,
        "match": outcome.match if outcome else match.playing,
    }


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
