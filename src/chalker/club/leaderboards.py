"""Who leads in wins and in each ranked statistic, and how people have fared against each other."""

from collections import Counter, defaultdict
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
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    units: dict[str, set[str]] = defaultdict(set)
    for appearance in own:
        record, people = appearance.match.record, appearance.match.people
        if not record.result.finished:
            continue
        ours = record.result.sides[appearance.player.side]
        for seat in appearance.rivals():
            if (key := people[seat]) is not None:
                theirs = record.result.sides[record.players[seat].side]
                lead = (theirs.rank or 0) - (ours.rank or 0)
                tally = tallies[key]
                units[key].add(record.result.unit)
                tally["played"] += 1
                tally["won" if lead > 0 else "lost" if lead < 0 else "drawn"] += 1
                tally["for"] += ours.score
                tally["against"] += theirs.score
    rows: list[Opponent] = [
        {
            "person": key,
            "name": name_of(key),
            "played": tally["played"],
            "won": tally["won"],
            "drawn": tally["drawn"],
            "lost": tally["lost"],
            "for": tally["for"] if len(units[key]) == 1 else None,
            "against": tally["against"] if len(units[key]) == 1 else None,
        }
        for key, tally in tallies.items()
    ]
    return sorted(rows, key=lambda row: (-row["played"], row["name"]))
