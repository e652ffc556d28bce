from pathlib import Path
from typing import Annotated

import typer

from chalker import SetupError
from chalker.cli.arguments import AsJson
from chalker.cli.competition.display import standings
from chalker.cli.competition.flags import Points, TieBreaks
from chalker.cli.files import read_input
from chalker.cli.outputs import check_outputs
from chalker.cli.spreadsheet import write_csv
from chalker.cli.terminal import console, note, print_json
from chalker.club.competition.settings import POINTS, POINTS_FOR, TIE_BREAK_LIST, read_scoring
from chalker.club.competition.sheets.results import MAX_RESULTS_SIZE, read_results
from chalker.club.competition.sheets.rows import TABLE_HEADER, table_cells
from chalker.club.competition.tables import TIE_BREAKS, rank_table
from chalker.club.competition.view import row_view
from chalker.core.text import quote, suggest

_KEYS = ("name", "place", "played", "won", "drawn", "lost", "for", "against", "points")


def table(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Results, one to a row. - is standard input.")],
    points: Points = None,
    points_for: Annotated[int, typer.Option(help="Table points for each leg, set or frame of a score.")] = 0,
    tie_breaks: TieBreaks = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the table as CSV.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a league table from results that were kept elsewhere.

    A row is `Ann,Bo,3,1`, `Ann,3,1,Bo` or `Ann,3-1,Bo`, with any date or round beside it.
    """
    scoring = read_scoring(
        POINTS.read(points, ()), POINTS_FOR.read(points_for, ()), TIE_BREAK_LIST.read(tie_breaks, ())
    )
    if unknown := [name for name in scoring.tie_breaks if name not in TIE_BREAKS]:
        raise SetupError(
            f"unknown tie-break {quote(unknown[0])}; {suggest(unknown[0], TIE_BREAKS)}", reason="bad-option"
        )
    check_outputs({"--csv": csv}, reads=[file], prints_json=as_json)
    source = "standard input" if str(file) == "-" else str(file)
    names, meetings = read_results(read_input(file, MAX_RESULTS_SIZE), source, note)
    rows = [row_view(row, names[row.entrant]) for row in rank_table(range(len(names)), meetings, scoring)]
    if csv:
        write_csv(csv, TABLE_HEADER, map(table_cells, rows))
    if as_json:
        print_json({"rows": [{key: value for key, value in row.items() if key in _KEYS} for row in rows]})
    elif str(csv) != "-":
        console().print(standings(rows))
