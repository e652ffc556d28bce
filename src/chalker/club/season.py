"""What many matches add up to: people's form, leaderboards, head-to-head records and ratings."""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Self

from chalker.club.appearances import Appearance, Played, by_person
from chalker.club.form import OTHER_GAMES, describe_section
from chalker.club.leaderboards import head_to_head_of, leaderboards_of
from chalker.club.ledger import Ledger
from chalker.club.pages import (
    CompetitionPlayed,
    Form,
    GamePlayed,
    Leaderboards,
    Opponent,
    PlayerRow,
    Rated,
    RatingTable,
)
from chalker.club.period import Moment, end_of, start_of
from chalker.club.reading import records_in
from chalker.club.record import Record
from chalker.club.roster import Game, Roster, handicap_of, rules_of
from chalker.core.errors import SetupError
from chalker.core.players import name_key
from chalker.core.stats import StatGroup
from chalker.core.text import fold, quote, suggest
from chalker.match import Match

if TYPE_CHECKING:
    from chalker.club.competition import Competition
    from chalker.club.ratings import Ratings


class Season:
    """Any number of matches, of any games. Two copies of one match count once. A competition adds its typed results.

    Practice is a routine, a game played alone, or one against computers only. It has its own sections in `form`, and
    touches no leaderboard, head-to-head record or rating.
    """

    def __init__(self, matches: "Iterable[Match | Competition]" = (), roster: Roster | None = None) -> None:
        records: list[Record] = []
        groups: dict[str, StatGroup] = {}
        for match in matches:
            own, their_groups = records_in(match)
            records += own
            groups |= their_groups
        self._ledger = Ledger.of(records, groups, roster)
        self._game_is_chosen = False
        self._ratings: dict[str, Ratings] = {}

    def only(
        self,
        *,
        game: str | None = None,
        since: Moment = None,
        until: Moment = None,
        competition: str | None = None,
        practice: bool | None = None,
    ) -> Self:
        """Part of the season. `game` is a kind of game, such as `X01`, or one game, such as `X01_501`."""
        start, end = start_of(since), end_of(until)
        tests: list[Callable[[Played], bool]] = []
        if game is not None:
            tests.append(self._is_game(game))
        if competition is not None:
            tests.append(self._is_in(competition))
        if since is not None or until is not None:
            tests.append(lambda match: match.record.at is not None and start <= match.record.at <= end)
        if practice is not None:
            tests.append(lambda match: match.practice == practice)
        part = copy.copy(self)
        for test in tests:
            part._ledger, part._ratings = replace(part._ledger, matches=list(filter(test, part._ledger.matches))), {}
        part._game_is_chosen |= game is not None
        return part

    def games(self) -> list[GamePlayed]:
        """Each kind of game, the most played first, with its `key`, `title`, `matches` and whether it is a routine."""
        counts = Counter(match.record.group for match in self._ledger.matches)
        groups = ((self._ledger.groups[key], count) for key, count in counts.most_common())
        return [{"key": each.key, "title": each.title, "practice": each.practice, "matches": n} for each, n in groups]

    def competitions(self) -> list[CompetitionPlayed]:
        """Each competition that a match was played for, the latest first, with its `id` and `name`."""
        fixtures = (match.record.fixture for match in self._ledger.matches if match.record.fixture)
        names = {fixture["competition"]: fixture["name"] for fixture in fixtures}
        return [{"id": id, "name": name} for id, name in reversed(names.items())]

    def players(self) -> list[PlayerRow]:
        """Everyone who has played, the most recent first."""
        rows: list[PlayerRow] = [
            {"person": key, "name": self._ledger.name(key), "matches": len(own), "last_played": own[-1].match.record.at}
            for key, own in self._ledger.people.items()
        ]
        return sorted(rows, key=lambda row: (-(row["last_played"] or 0), row["name"]))

    def form(self, player: str, *, latest: int | None = None) -> Form:
        """A section for each kind of game played, matches before practice. `latest` shortens each `history`."""
        key = self._ledger.find(player)
        sections: dict[tuple[bool, str], list[Appearance]] = defaultdict(list)
        for appearance in self._ledger.appearances_of(key):
            group = self._ledger.groups[appearance.match.record.group]
            apart = group.own_section or group.practice or self._game_is_chosen
            sections[appearance.match.practice, group.key if apart else ""].append(appearance)
        order = sorted(sections, key=lambda section: (section[0], not section[1], -len(sections[section]), section))
        described = [
            describe_section(
                self._ledger.groups.get(section[1], OTHER_GAMES), sections[section], self._ledger.name_in, latest
            )
            for section in order
        ]
        matches = sum(map(len, sections.values()))
        return {"person": key, "player": self._ledger.name(key), "matches": matches, "sections": described}

    def leaderboards(self, *, fewest_matches: int = 1) -> list[Leaderboards]:
        """For each kind of game, its `boards`. A routine has boards only when it is the game that was asked for."""
        tables: list[Leaderboards] = []
        for game in self.games():
            group = self._ledger.groups[game["key"]]
            own = [match for match in self._ledger.matches if match.record.group == group.key]
            if group.practice:
                counted = [match for match in own if self._game_is_chosen and match.record.result.finished]
            else:
                counted = [match for match in own if not match.practice]
            if boards := leaderboards_of(group, by_person(counted), self._ledger.name, fewest_matches):
                tables.append({"key": group.key, "title": group.title, "matches": len(counted), "boards": boards})
        return tables

    def head_to_head(self, player: str) -> list[Opponent]:
        """The person's record against each opponent."""
        own = self._ledger.appearances_of(self._ledger.find(player))
        return head_to_head_of([each for each in own if not each.match.practice], self._ledger.name)

    def ratings(self) -> list[RatingTable]:
        """For each kind of game, its `rows`, best first. Those with few matches are `provisional`, and come last."""
        from chalker.club.ratings import PROVISIONAL_MATCHES

        tables: list[RatingTable] = []
        for game in self.games():
            ratings = self._ratings_in(game["key"])
            order = sorted(
                ratings.matches, key=lambda key: (ratings.matches[key] < PROVISIONAL_MATCHES, -ratings.rating(key))
            )
            rows: list[Rated] = [
                {
                    "place": place,
                    "person": key,
                    "name": self._ledger.name(key),
                    "rating": round(ratings.rating(key)),
                    "margin": round(ratings.margin(key)),
                    "matches": ratings.matches[key],
                    "provisional": ratings.matches[key] < PROVISIONAL_MATCHES,
                }
                for place, key in enumerate(order, 1)
            ]
            if rows:
                tables.append({"key": game["key"], "title": game["title"], "rows": rows})
        return tables

    def seed(self, game: Game, players: Sequence[str]) -> list[str]:
        """The names in order of rating in that game, best first. Those with no rating follow, in the order given."""
        ratings = self._ratings_in(rules_of(game).stats.key)
        keys = {name: self._ledger.identities.of(name) for name in players}
        return sorted(players, key=lambda name: (keys[name] not in ratings.matches, -ratings.rating(keys[name])))

    def fair_handicaps(self, game: Game, players: Sequence[str]) -> dict[str, dict[str, int]]:
        """Options that give each rated player an even chance against the best of them. Others get no handicap."""
        handicap, ratings = handicap_of(game), self._ratings_in(rules_of(game).stats.key)
        keys = {name: key for name in players if (key := self._ledger.identities.of(name)) in ratings.matches}
        advantages = ratings.advantages(list(keys.values())) if keys else []
        return {handicap.option: dict(zip(keys, map(handicap.value_for, advantages), strict=True))}

    def _ratings_in(self, group: str) -> "Ratings":
        from chalker.club.ratings import Ratings  # The browser fetches OpenSkill only when it is needed.

        if group not in self._ratings:
            self._ratings[group] = Ratings(match for match in self._ledger.matches if match.record.group == group)
        return self._ratings[group]

    def _is_game(self, game: str) -> Callable[[Played], bool]:
        wanted = fold(game).replace(" ", "")
        known = {(match.record.group, match.record.game, match.record.title) for match in self._ledger.matches}
        names = {each: (*each, self._ledger.groups[each[0]].title) for each in known}
        chosen = {each for each, own in names.items() if wanted in (fold(name).replace(" ", "") for name in own)}
        if known and not chosen:
            hint = suggest(game, sorted({name for own in names.values() for name in (own[1], own[3])}))
            raise SetupError(f"no saved match is a game of {quote(game)}; {hint}", reason="unknown-game")
        return lambda match: (match.record.group, match.record.game, match.record.title) in chosen

    def _is_in(self, competition: str) -> Callable[[Played], bool]:
        known = self.competitions()
        ids = {
            each["id"] for each in known if competition == each["id"] or name_key(competition) == name_key(each["name"])
        }
        if not ids:
            hint = suggest(competition, (each["name"] for each in known))
            raise SetupError(
                f"no saved match was played for {quote(competition)}; {hint}", reason="unknown-competition"
            )
        return lambda match: match.record.fixture is not None and match.record.fixture["competition"] in ids


def season_of(ledger: Ledger) -> Season:
    """For Chalker's own front ends, which keep records so as not to replay every save."""
    season = Season()
    season._ledger = ledger
    return season
