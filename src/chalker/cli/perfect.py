"""Perfect play in the terminal, from a solved table."""

from pathlib import Path

from chalker import Match
from chalker.cli.live import Adviser
from chalker.core.rules import Json
from chalker.match import timeline_of


def adviser_for(match: Match, table: Path | None) -> Adviser:
    return match if table is None else _PerfectAdviser(match, table)


class _PerfectAdviser:
    def __init__(self, match: Match, table: Path) -> None:
        from chalker.analysis import open_table

        self._match = match
        self._solution = open_table(table)
        self._solution.check(match)

    def computer_action(self) -> str | None:
        return self._solution.best_action(self._match) if timeline_of(self._match).computer_is_due() else None

    def hint(self) -> Json | None:
        choices = self._solution.rank(self._match)
        if not choices:
            return self._match.hint()
        chances = ", ".join(f"{choice.action} {choice.win_chance:.2%}" for choice in choices)
        return {"action": choices[0].action, "text": f"play {choices[0].action}. Exact win chances: {chances}"}
