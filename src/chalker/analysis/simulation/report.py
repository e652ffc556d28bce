"""One HTML page for a simulation or a sweep. It runs no script and loads nothing."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

from chalker._version import __version__
from chalker.analysis.simulation import wording
from chalker.analysis.simulation.figures import Figures
from chalker.analysis.simulation.plots import heat_map, interval_bar, lengths_plot, variants_plot
from chalker.core.text import printable
from chalker.race.display.layout import layout
from chalker.race.display.types import Layout

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def report(results: Sequence[Figures], swept: Sequence[str] = ()) -> str:
    """`swept` are the settings in which the results differ."""
    first = results[0]
    title, games = _text(wording.title(results, swept)), wording.games_played(results, swept)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}: simulation</title>",
            f"<style>{files(__package__).joinpath('report.css').read_text('utf-8')}</style></head><body><main>",
            f'<h1>{title}</h1><p class="note">{games}, seed {first.seed}, Chalker {__version__}</p>',
            *(_sweep(results, swept) if swept else _sections(first)),
            "</main></body></html>\n",
        ]
    )


def _sweep(results: Sequence[Figures], swept: Sequence[str]) -> Iterator[str]:
    header, *rows = wording.comparison(results, swept)
    yield '<h2>Variants</h2><p class="note">Win rates with their 95% margins. Throws and captures are per game.</p>'
    yield _table(["#", *header], [[str(number), *map(_text, row)] for number, row in enumerate(rows, 1)])
    yield variants_plot(results)
    yield '<p class="note">Boxes hold the middle half of the games, and whiskers nine in ten.</p>'
    for number, result in enumerate(results, 1):
        yield f"<details><summary>{number}. {_text(wording.heading(result, swept))}</summary>"
        yield from _sections(result)
        yield "</details>"


def _sections(result: Figures) -> Iterator[str]:
    board = layout(result._rulebook)
    yield "<h2>Who wins</h2>"
    yield _wins(result, board)
    for side in result._rulebook.spec.teams:
        if len(side) > 1:
            yield f'<p class="note">{_text(" and ".join(result.seats[seat] for seat in side))} win together.</p>'
    yield "<h2>How long it lasts</h2><dl>"
    yield from (f"<dt>{name}</dt><dd>{_text(fact)}</dd>" for name, fact in wording.facts(result).items())
    yield "</dl>" + lengths_plot(result)
    yield '<h2>Where pieces land</h2><p class="note">The mean number of moves in a game that end on each cell.</p>'
    yield heat_map(board, result.landings_by_cell, result.games, "Heat map of landings")
    if any(result.captures):
        yield '<h2>Where pieces are captured</h2><p class="note">The same for captures and swaps.</p>'
        yield heat_map(board, result.captures_by_cell, result.games, "Heat map of captures")
    for entry in board["legend"]:
        mark = f'<svg viewBox="-50 -50 100 100" aria-hidden="true"><path d="{escape(board["marks"][entry["mark"]])}"/>'
        yield f'<p class="key">{mark}</svg><span><b>{_text(entry["name"])}.</b> {_text(entry["text"])}</span></p>'


def _wins(result: Figures, board: Layout) -> str:
    intervals = result.win_intervals
    scale = 1.05 * max(high for _, high in intervals)
    rows = [
        [*map(_text, row), interval_bar(wins / result.games, interval, scale, seat["color"])]
        for row, wins, interval, seat in zip(
            wording.seat_rows(result), result.wins, intervals, board["seats"], strict=True
        )
    ]
    return _table([*wording.SEAT_COLUMNS, "Win rate, from 0"], rows)


def _table(header: Sequence[str], rows_of_html: Sequence[Sequence[str]]) -> str:
    head = "".join(f"<th>{_text(name)}</th>" for name in header)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows_of_html)
    return f'<div class="wide" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def _text(text: str) -> str:
    return escape(printable(text))
