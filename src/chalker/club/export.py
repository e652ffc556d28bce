"""Leaderboards and ratings as a spreadsheet's rows, with the header first."""

from collections.abc import Iterator, Sequence

from chalker.club.pages import Leaderboards, RatingTable


def leaderboard_rows(games: Sequence[Leaderboards]) -> Iterator[Sequence[object]]:
    yield "game", "board", "place", "name", "value", "matches"
    for game in games:
        for board in game["boards"]:
            for row in board["rows"]:
                yield game["title"], board["label"], row["place"], row["name"], row["value"], row["matches"]


def rating_rows(games: Sequence[RatingTable]) -> Iterator[Sequence[object]]:
    yield "game", "place", "name", "rating", "margin", "matches"
    for game in games:
        for row in game["rows"]:
            yield game["title"], row["place"], row["name"], row["rating"], row["margin"], row["matches"]
