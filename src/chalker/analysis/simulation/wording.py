"""A simulation's figures in words, as both the terminal and the report give them."""

import json
from collections.abc import Sequence

from chalker.analysis.simulation.figures import Figures
from chalker.core.text import count_of

SEAT_COLUMNS = ("Seat", "Policy", "Wins", "Win rate", "95% interval", "Captures a game")


def setting_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def heading(result: Figures, keys: Sequence[str]) -> str:
    """The game with these of its settings."""
    shown = [f"{key}={setting_text(result.settings[key])}" for key in keys]
    return result.game + (f" with {', '.join(shown)}" if shown else "")


def title(results: Sequence[Figures], swept: Sequence[str]) -> str:
    """The game with the settings that all its variants share."""
    return heading(results[0], [key for key in results[0].settings if key not in swept])


def games_played(results: Sequence[Figures], swept: Sequence[str]) -> str:
    return count_of(results[0].games, "game") + (f" of each of {count_of(len(results), 'variant')}" if swept else "")


def share(count: int, games: int) -> str:
    """A percentage that is 0 or 100 only if it is exactly that."""
    text = f"{count / games:.2%}"
    if text == "0.00%" and count:
        return "<0.01%"
    return ">99.99%" if text == "100.00%" and count < games else text


def seat_rows(result: Figures) -> list[tuple[str, ...]]:
    return [
        (seat, policy, f"{wins:,}", share(wins, result.games), f"{low:.2%} to {high:.2%}", f"{hits / result.games:.2f}")
        for seat, policy, wins, (low, high), hits in zip(
            result.seats, result.policies, result.wins, result.win_intervals, result.captures, strict=True
        )
    ]


def _course(result: Figures) -> dict[str, str]:
    margin = {name: (high - low) / 2 for name, (low, high) in result.intervals.items()}
    return {
        "Turns": f"{result.mean_turns:,.1f} ±{margin['mean_turns']:.1f}",
        "Choices": f"{result.choice_share:.1%} ±{margin['choice_share'] * 100:.1f}",
        "Lead changes": f"{result.lead_changes:.2f} ±{margin['lead_changes']:.2f}",
        "Comebacks": f"{result.comeback_share:.1%} ±{margin['comeback_share'] * 100:.1f}",
        "Draws": share(result.draws, result.games),
        "Capped": share(result.capped, result.games),
    }


def margins(result: Figures) -> str:
    watched = f" Turns, choices, the lead and comebacks are from the first {result.watched:,} games."
    return "± is a 95% margin." + (watched if result.watched < result.games else "")


def facts(result: Figures) -> dict[str, str]:
    low, median, high = map(result.throws_percentile, (5, 50, 95))
    course = _course(result)
    return {
        "Length": f"{result.mean_throws:,.1f} throws on average (deviation {result.throws_deviation:,.1f})",
        "Spread": f"median {median:,}; nine in ten from {low:,} to {high:,}; "
        f"shortest {min(result.lengths):,}, longest {max(result.lengths):,}",
        "Turns": f"{course['Turns']} on average",
        "Choices": f"in {course['Choices']} of turns",
        "Lead": f"changes {course['Lead changes']} times a game",
        "Comebacks": f"{course['Comebacks']} of winners were behind at half way",
        "Draws": f"{result.draws:,} ({course['Draws']})",
        "Capped": f"{result.capped:,} ({course['Capped']}) stopped at {count_of(result.max_throws, 'throw')}",
    }


def seat_names(results: Sequence[Figures]) -> list[str]:
    """Every seat of a sweep, whose variants may have different ones."""
    fullest_first = sorted(results, key=lambda result: -len(result.seats))
    return list(dict.fromkeys(seat for result in fullest_first for seat in result.seats))


def comparison(results: Sequence[Figures], keys: Sequence[str]) -> list[list[str]]:
    """A header, and a row for each variant."""
    seats = seat_names(results)
    rows = [[*keys, *seats, "Throws", "5% to 95%", "Captures"]]
    for result in results:
        rates = {
            seat: f"{wins / result.games:.1%} ±{(high - low) * 50:.1f}"
            for seat, wins, (low, high) in zip(result.seats, result.wins, result.win_intervals, strict=True)
        }
        rows.append(
            [
                *(setting_text(result.settings[key]) for key in keys),
                *(rates.get(seat, "") for seat in seats),
                f"{result.mean_throws:,.1f}",
                f"{result.throws_percentile(5):,} to {result.throws_percentile(95):,}",
                f"{sum(result.captures) / result.games:.2f}",
            ]
        )
    return rows


def course_comparison(results: Sequence[Figures], keys: Sequence[str]) -> list[list[str]]:
    """A header, and a row for each variant."""
    rows = [[*(setting_text(result.settings[key]) for key in keys), *_course(result).values()] for result in results]
    return [[*keys, *_course(results[0])], *rows]


def policies(results: Sequence[Figures]) -> str:
    """A sentence, unless the variants differ in them."""
    seated = {tuple(result.policies) for result in results}
    used = {policy for each in seated for policy in each}
    return f"Policies: {', '.join(used if len(used) == 1 else seated.pop())}." if 1 in (len(used), len(seated)) else ""
