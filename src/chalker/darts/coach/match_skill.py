"""How well each player of one match throws: as given, or as judged from their visits so far."""

from collections.abc import Mapping

from chalker.darts.coach.live_average import NO_EVIDENCE, Evidence, add_visit, judge_averages
from chalker.darts.coach.scatter import scatter_for
from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.finishes import HIGHEST_VISIT
from chalker.darts.interface import Countdown

_KEEP_ONE_IN = 32


class MatchSkill:
    def __init__(self, referee: Referee, known: Mapping[int, float]) -> None:
        """`known` has the scatter of each player whose average was given."""
        self._referee, self._known = referee, known
        self._judged = [player for player in range(len(referee.lineup.players)) if player not in known]
        self._kept: dict[int, tuple[Visit, tuple[Evidence, ...]]] = {}
        """The evidence as of some visits, so that a view costs the same however long the match is."""
        self._latest: tuple[Visit | None, Mapping[int, float]] | None = None

    def scatters(self, state: State) -> Mapping[int, float]:
        """By player."""
        if not self._judged:
            return self._known
        visit = state.open_visit.before.latest if state.open_visit else state.latest
        latest = self._latest
        if latest is None or latest[0] is not visit:
            judged = map(scatter_for, judge_averages(self._evidence_after(visit)))
            latest = self._latest = visit, {**self._known, **dict(zip(self._judged, judged, strict=True))}
        return latest[1]

    def _evidence_after(self, visit: Visit | None) -> tuple[Evidence, ...]:
        evidence, unread = (NO_EVIDENCE,) * len(self._judged), []
        while visit:
            # After an undo or a mend, another visit may have the same number.
            kept = self._kept.get(_key(visit))
            if kept and kept[0] is visit:
                evidence = kept[1]
                break
            unread.append(visit)
            visit = visit.before.latest
        for visit in reversed(unread):
            evidence = self._with_visit(evidence, visit)
            self._kept[_key(visit)] = visit, evidence
        return evidence

    def _with_visit(self, evidence: tuple[Evidence, ...], visit: Visit) -> tuple[Evidence, ...]:
        if visit.player in self._known:
            return evidence
        aim = self._referee.aim(visit.before, self._referee.lineup.side_of[visit.player])
        if not isinstance(aim, Countdown) or not aim.opened or not 0 <= visit.points <= min(aim.left, HIGHEST_VISIT):
            return evidence
        left, place = aim.left - visit.points, self._judged.index(visit.player)
        if left and visit.darts < DARTS_IN_A_VISIT:
            return evidence  # A mend cut it short.
        return (*evidence[:place], add_visit(evidence[place], aim.left, left, aim.out), *evidence[place + 1 :])


def _key(visit: Visit) -> int:
    """One visit in every few has a key of its own. The others share a few, so the latest of them are kept."""
    return -(visit.number % _KEEP_ONE_IN) or visit.number
