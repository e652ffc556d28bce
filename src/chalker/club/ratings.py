"""Ratings in one kind of game, by OpenSkill's Plackett-Luce model, on a scale like Elo's."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from chalker.club.appearances import Played

NEWCOMER = 1500
PROVISIONAL_MATCHES = 5

_ELO_SCALE = 400 / math.log(10)
_BETA = _ELO_SCALE / math.sqrt(2)
_DRIFT = 5  # How far a skill may move from one match to the next, which keeps a rating from freezing.
_LOGITS_PER_DEVIATION = 1.702
# Centred on 0, so that a side of three is not taken to be stronger than a side of two.
_MODEL = PlackettLuce(mu=0, sigma=2 * _BETA, beta=_BETA, tau=_DRIFT)


class Ratings:
    """Made from finished matches between named people, oldest first."""

    def __init__(self, matches: Iterable[Played]) -> None:
        self._skills: dict[str, PlackettLuceRating] = {}
        self.matches: Counter[str] = Counter()
        self._rated = self._units = 0
        for match in matches:
            if match.record.result.finished and not match.practice:
                self._rate(match)

    def rating(self, person: str) -> float:
        return NEWCOMER + self._skill(person).mu

    def margin(self, person: str) -> float:
        """Two standard deviations."""
        return 2 * self._skill(person).sigma

    def advantages(self, people: Sequence[str]) -> list[float]:
        """What each needs to be level with the best of them, in standard deviations of one leg or frame."""
        skills, units = list(map(self._skill, people)), self._units / max(self._rated, 1)
        best = max(skills, key=lambda skill: skill.mu)
        return [(best.mu - skill.mu) / _worth_of_a_deviation([best, skill], units) for skill in skills]

    def _skill(self, person: str) -> PlackettLuceRating:
        return self._skills.get(person) or _MODEL.rating()

    def _rate(self, match: Played) -> None:
        """A handicap is added to its holder's skill first and taken off after, so that ratings stay scratch ratings."""
        record, result = match.record, match.record.result
        sides = [side for side in result.sides if all(match.people[seat] for seat in side.players)]
        if len(sides) < 2:
            return
        units = max(sum(side.score for side in result.sides), 1)
        worth = _worth_of_a_deviation([self._skill(str(match.people[side.players[0]])) for side in sides[:2]], units)
        teams = [
            [
                (str(match.people[seat]), record.players[seat].advantage * worth / len(side.players))
                for seat in side.players
            ]
            for side in sides
        ]
        before = [[_shifted(self._skill(person), boost) for person, boost in team] for team in teams]
        after = _MODEL.rate(before, ranks=[side.rank or 1 for side in sides])
        for team, skills in zip(teams, after, strict=True):
            for (person, boost), skill in zip(team, skills, strict=True):
                skill.mu -= boost
                self._skills[person] = skill
                self.matches[person] += 1
        self._rated += 1
        self._units += units


def _shifted(skill: PlackettLuceRating, boost: float) -> PlackettLuceRating:
    return _MODEL.rating(skill.mu + boost, skill.sigma) if boost else skill


def _worth_of_a_deviation(rivals: Sequence[PlackettLuceRating], units: float) -> float:
    """In rating points. An edge in every leg or frame counts for more in a longer match."""
    points_per_logit = math.hypot(_ELO_SCALE, *(skill.sigma for skill in rivals))
    return _LOGITS_PER_DEVIATION * points_per_logit * math.sqrt(units)
