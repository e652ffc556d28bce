"""What many matches add up to: people's form, leaderboards, head-to-head records and ratings."""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

from chalker.club.appearances import Appearance, Played, by_person, distinct, played
from chalker.club.form import OTHER_GAMES, describe_section, family_notes
from chalker.club.identity import Identities
from chalker.club.leaderboards import head_to_head_of, leaderboards_of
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
from chalker.club.record import Record, parse_all
from chalker.club.roster import Game, Roster, handicap_of, rules_of
from chalker.core.errors import ChalkerError, SetupError
from chalker.core.players import name_key
from chalker.core.rules import Json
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
        self._hold(records, groups, roster)

    def _hold(self, records: Iterable[Record], groups: Mapping[str, StatGroup], roster: Roster | None) -> None:
        counted = distinct(records)
        self._groups, self._roster = groups, Roster() if roster is None else roster
        self._identities = Identities(self._roster, counted)
        self._matches = [played(record, self._identities, groups[record.group]) for record in counted]
        self._latest_names = {
            key: player.name.strip()
            for match in self._matches
            for key, player in zip(match.people, match.record.players, strict=True)
            if key
        }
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
        vars(part).pop("_people", None)
        for test in tests:
            part._matches, part._ratings = list(filter(test, part._matches)), {}
        part._game_is_chosen |= game is not None
        return part

    def games(self) -> list[GamePlayed]:
        """Each kind of game, the most played first, with its `key`, `title`, `matches` and whether it is a routine."""
        counts = Counter(match.record.group for match in self._matches)
        groups = ((self._groups[key], count) for key, count in counts.most_common())
        return [{"key": each.key, "title": each.title, "practice": each.practice, "matches": n} for each, n in groups]

    def competitions(self) -> list[CompetitionPlayed]:
        """Each competition that a match was played for, the latest first, with its `id` and `name`."""
        fixtures = (match.record.fixture for match in self._matches if match.record.fixture)
        names = {fixture.get("competition", ""): fixture.get("name", "") for fixture in fixtures}
        return [{"id": id, "name": name} for id, name in reversed(names.items())]

    def players(self) -> list[PlayerRow]:
        """Everyone who has played, the most recent first."""
        rows: list[PlayerRow] = [
            {"person": key, "name": self._name(key), "matches": len(own), "last_played": own[-1].match.record.at}
            for key, own in self._people.items()
        ]
        return sorted(rows, key=lambda row: (-(row["last_played"] or 0), row["name"]))

    def form(self, player: str, *, latest: int | None = None) -> Form:
        """A section for each kind of game played, matches before practice. `latest` shortens each `history`."""
        key = self._find(player)
        sections: dict[tuple[bool, str], list[Appearance]] = defaultdict(list)
        for appearance in self._people.get(key, ()):
            group = self._groups[appearance.match.record.group]
            apart = group.own_section or group.practice or self._game_is_chosen
            sections[appearance.match.practice, group.key if apart else ""].append(appearance)
        order = sorted(sections, key=lambda section: (section[0], not section[1], -len(sections[section]), section))
        described = [
            describe_section(self._groups.get(section[1], OTHER_GAMES), sections[section], self._name_in, latest)
            for section in order
        ]
        matches = sum(map(len, sections.values()))
        return {"person": key, "player": self._name(key), "matches": matches, "sections": described}

    def leaderboards(self, *, fewest_matches: int = 1) -> list[Leaderboards]:
        """For each kind of game, its `boards`. A routine has boards only when it is the game that was asked for."""
        tables: list[Leaderboards] = []
        for game in self.games():
            group = self._groups[game["key"]]
            own = [match for match in self._matches if match.record.group == group.key]
            if group.practice:
                counted = [match for match in own if self._game_is_chosen and match.record.result.finished]
            else:
                counted = [match for match in own if not match.practice]
            if boards := leaderboards_of(group, by_person(counted), self._name, fewest_matches):
                tables.append({"key": group.key, "title": group.title, "matches": len(counted), "boards": boards})
        return tables

    def head_to_head(self, player: str) -> list[Opponent]:
        """The person's record against each opponent."""
        own = self._people.get(self._find(player), ())
        return head_to_head_of([each for each in own if not each.match.practice], self._name)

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
                    "name": self._name(key),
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
        keys = {name: self._identities.of(name) for name in players}
        return sorted(players, key=lambda name: (keys[name] not in ratings.matches, -ratings.rating(keys[name])))

    def fair_handicaps(self, game: Game, players: Sequence[str]) -> dict[str, dict[str, int]]:
        """Options that give each rated player an even chance against the best of them. Others get no handicap."""
        handicap, ratings = handicap_of(game), self._ratings_in(rules_of(game).stats.key)
        keys = {name: key for name in players if (key := self._identities.of(name)) in ratings.matches}
        advantages = ratings.advantages(list(keys.values())) if keys else []
        return {handicap.option: dict(zip(keys, map(handicap.value_for, advantages), strict=True))}

    @cached_property
    def _people(self) -> dict[str, list[Appearance]]:
        return by_person(self._matches)

    def _ratings_in(self, group: str) -> "Ratings":
        from chalker.club.ratings import Ratings  # The browser fetches OpenSkill only when it is needed.

        if group not in self._ratings:
            self._ratings[group] = Ratings(match for match in self._matches if match.record.group == group)
        return self._ratings[group]

    def _name(self, key: str) -> str:
        return self._identities.name_on_roster(key) or self._latest_names[key]

    def _name_in(self, match: Played, seat: int) -> str:
        key = match.people[seat]
        return self._name(key) if key else match.record.players[seat].name

    def _find(self, player: str) -> str:
        key = player if player in self._latest_names else self._identities.of(player)
        if key in self._latest_names or self._identities.name_on_roster(key):
            return key
        hint = suggest(player, map(self._name, self._latest_names))
        raise ChalkerError(f"no saved match has a player called {quote(player)}; {hint}", reason="unknown-person")

    def _is_game(self, game: str) -> Callable[[Played], bool]:
        wanted = fold(game).replace(" ", "")
        known = {(match.record.group, match.record.game, match.record.title) for match in self._matches}
        names = {each: (*each, self._groups[each[0]].title) for each in known}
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
        return lambda match: match.record.fixture is not None and match.record.fixture.get("competition") in ids


def season_of(records: Iterable[Record], groups: Mapping[str, StatGroup], roster: Roster | None) -> Season:
    """For Chalker's own front ends, which keep records so as not to replay every save."""
    season = Season()
    season._hold(records, groups, roster)
    return season


def notes_on(season: Season, player: str, group: str) -> Json:
    """What a family says of one person, from matches and practice alike, with their name as `player`."""
    key = season._find(player)
    own = [each for each in season._people.get(key, ()) if each.match.record.group == group]
    counts = parse_all(each.player.counts for each in own)
    return {"player": season._name(key), **(family_notes(season._groups[group], own, counts) if own else {})}


def check_merge(season: Season, one: str, other: str) -> None:
    """Both names must be known, and must never have been in one match."""
    first, second = season._find(one), season._find(other)
    if first != second and any(second in each.match.people for each in season._people.get(first, ())):
        message = f"{quote(one)} and {quote(other)} have played in the same match, so they are two people"
        raise SetupError(message, reason="two-people")
