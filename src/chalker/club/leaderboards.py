"""Who leads in wins and in each ranked statistic, and how people have fared against each other."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from chalker.club.appearances import Appearance
from chalker.club.pages import Leader, Leaderboard, Opponent
from chalker.club.record import parse_all
from chalker.core.stats import Stat, StatGroup

_WINS = Stat("wins", "Wins")


def leaderboards_of(
    group: StatGroup, people: Mapping[str, Sequence[Appearance]], name_of: Callable[[str], str], fewest_matches: int
) -> list[Leaderboard]:
    """`fewest_matches` applies to averages and rates, which one lucky match could top."""
    counts = {key: parse_all(filter(None, (each.player.counts for each in own))) for key, own in people.items()}
    wins = [(key, sum(each.outcome == "won" for each in own), len(own)) for key, own in people.items()]
    boards = [_board(_WINS, wins, name_of)]
    for stat in (stat for stat in group.stats if stat.ranked):
        needed = fewest_matches if stat.pool in ("rate", "mean") else 1
        figures = [(key, stat.of(own), len(own)) for key, own in counts.items() if len(own) >= needed]
        boards.append(_board(stat, figures, name_of))
    return [board for board in boards if board["rows"]]


def _board(stat: Stat, figures: Sequence[tuple[str, float | None, int]], name_of: Callable[[str], str]) -> Leaderboard:
    """Nobody is listed for a total of nothing."""
    sign = -1 if stat.more_is_better else 1
    listed = [
        (sign * value, name_of(key), key, matches)
        for key, value, matches in figures
        if value is not None and (value or stat.pool in ("rate", "mean", "lowest"))
    ]
    rows: list[Leader] = []
    for number, (merit, name, key, matches) in enumerate(sorted(listed), 1):
        value = sign * merit
        place = rows[-1]["place"] if rows and rows[-1]["value"] == value else number
        rows.append(
            {"place": place, "person": key, "name": name, "value": value, "shown": stat.show(value), "matches": matches}
        )
    return {"key": stat.key, "label": stat.label, "rows": rows}


def head_to_head_of(own: Sequence[Appearance], name_of: Callable[[str], str]) -> list[Opponent]:
    """A row for each opponent in a finished match, the most often met first. To finish ahead of someone is a win."""
    meetings: dict[str, list[tuple[int, int, int, str]]] = defaultdict(list)
    for match, player in own:
        sides, unit, players = match.record.result.sides, match.record.result.unit, match.record.players
        for seat in match.rivals_of(player) if match.record.result.finished else ():
            if (key := match.people[seat]) is not None:
                ours, theirs = sides[player.side], sides[players[seat].side]
                meetings[key].append(((theirs.rank or 0) - (ours.rank or 0), ours.score, theirs.score, unit))
    rows: list[Opponent] = []
    for key, met in meetings.items():
        leads, scored, conceded, units = zip(*met, strict=True)
        won, drawn, is_one_unit = sum(lead > 0 for lead in leads), leads.count(0), len(set(units)) == 1
        rows.append(
            {
                "person": key,
                "name": name_of(key),
                "played": len(met),
                "won": won,
                "drawn": drawn,
                "lost": len(met) - won - drawn,
                "for": sum(scored) if is_one_unit else None,
                "against": sum(conceded) if is_one_unit else None,
            }
        )
    return sorted(rows, key=lambda row: (-row["played"], row["name"]))
