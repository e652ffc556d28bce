"""One HTML page for a simulation or a sweep. It runs no script and loads nothing."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

from chalker._version import __version__
from chalker.analysis.simulation import wording
from chalker.analysis.simulation.figures import Figures
from chalker.analysis.simulation.plots import heat_map, interval_bar, lengths_plot, variants_plot, win_rates_plot
from chalker.core.notebook import as_text, framed, table
from chalker.race.display.layout import layout
from chalker.race.display.types import Layout

STYLE = files(__package__).joinpath("report.css").read_text("utf-8")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def report(results: Sequence[Figures], swept: Sequence[str]) -> str:
    """`swept` are the settings in which the results differ."""
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{as_text(wording.title(results, swept))}: simulation</title>",
            '</head><body style="margin: 0"><main style="max-width: 58rem; margin: 1rem auto 3rem">',
            framed(contents(results, swept), STYLE),
            "</main></body></html>\n",
        ]
    )


def contents(results: Sequence[Figures], swept: Sequence[str]) -> str:
    title, games = as_text(wording.title(results, swept)), wording.games_played(results, swept)
    heading = f'<h1>{title}</h1><p class="note">{games}, seed {results[0].seed}, Chalker {__version__}</p>'
    return "\n".join([heading, *(_sweep(results, swept) if swept else _sections(results[0]))])


def _sweep(results: Sequence[Figures], swept: Sequence[str]) -> Iterator[str]:
    boards = [layout(result._rulebook) for result in results]
    colors = {
        seat: drawn["color"]
        for result, board in zip(results, boards, strict=True)
        for seat, drawn in zip(result.seats, board["seats"], strict=True)
    }
    yield '<h2>Variants</h2><p class="note">Win rates, and throws and captures for a game. '
    yield f"{as_text(wording.policies(results))} {wording.margins(results[0])}</p>"
    for header, *rows in (wording.comparison(results, swept), wording.course_comparison(results, swept)):
        yield table(["#", *header], [[str(number), *map(as_text, row)] for number, row in enumerate(rows, 1)])
    yield "<h2>Who wins</h2>" + win_rates_plot(results, swept, colors) + '<p class="scale">'
    yield from (
        f'<i style="background:{escape(colors[seat])}"></i>{as_text(seat)}' for seat in wording.seat_names(results)
    )
    yield '</p><p class="note">The dotted line is an even share, and each upright line a 95% interval.</p>'
    yield "<h2>How long it lasts</h2>" + variants_plot(results, swept)
    yield '<p class="note">Boxes hold the middle half of the games, and whiskers nine in ten.</p>'
    for number, result in enumerate(results, 1):
        yield f"<details><summary>{number}. {as_text(wording.heading(result, swept))}</summary>"
        yield from _sections(result)
        yield "</details>"


def _sections(result: Figures) -> Iterator[str]:
    board = layout(result._rulebook)
    yield "<h2>Who wins</h2>"
    yield _wins(result, board)
    for side in result._rulebook.spec.teams:
        if len(side) > 1:
            yield f'<p class="note">{as_text(" and ".join(result.seats[seat] for seat in side))} win together.</p>'
    yield "<h2>How a game goes</h2><dl>"
    yield from (f"<dt>{name}</dt><dd>{as_text(fact)}</dd>" for name, fact in wording.facts(result).items())
    yield f'</dl><p class="note">{wording.margins(result)}</p>' + lengths_plot(result)
    yield '<h2>Where pieces land</h2><p class="note">The mean number of moves in a game that end on each cell.</p>'
    yield heat_map(board, result.landings_by_cell, result.games, "Heat map of landings")
    if any(result.captures):
        yield '<h2>Where pieces are captured</h2><p class="note">The same for captures and swaps.</p>'
        yield heat_map(board, result.captures_by_cell, result.games, "Heat map of captures")
    for entry in board["legend"]:
        mark = f'<svg viewBox="-50 -50 100 100" aria-hidden="true"><path d="{escape(board["marks"][entry["mark"]])}"/>'
        yield f'<p class="key">{mark}</svg><span><b>{as_text(entry["name"])}.</b> {as_text(entry["text"])}</span></p>'


def _wins(result: Figures, board: Layout) -> str:
    intervals = result.win_intervals
    scale = 1.05 * max(high for _, high in intervals)
    rows = [
        [*map(as_text, row), interval_bar(wins / result.games, interval, scale, seat["color"])]
        for row, wins, interval, seat in zip(
            wording.seat_rows(result), result.wins, intervals, board["seats"], strict=True
        )
    ]
    return table([*wording.SEAT_COLUMNS, "Win rate, from 0"], rows)
