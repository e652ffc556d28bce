"""A view's results, tables and places as rows for a spreadsheet. The first row is the header."""

from chalker.club.competition.view_types import CompetitionView, FixtureView, RowView

Rows = list[list[object]]
TABLE_HEADER = ("Place", "Name", "Played", "Won", "Drawn", "Lost", "For", "Against", "Difference", "Points")


def result_rows(view: CompetitionView) -> Rows:
    """Each half of a score has a cell of its own, because a spreadsheet takes 3-1 for a date."""
    titles = {each["id"]: each["title"] for each in view["rounds"]}
    rows: Rows = [["Id", "Round", "Group", "Date", "Home", "Away", "Home score", "Away score", "How"]]
    for each in view["fixtures"]:
        if all(each["sides"]):
            where = [each["id"], titles[each["round_id"]], each["group"], each["date"]]
            rows.append([*where, *each["sides"], *(each["score"] or (None, None)), each["how"]])
    return rows


def card_rows(view: CompetitionView) -> Rows:
    header = ["Id", "Date", "Home", "Away", "Match", "Home players", "Away players", "Home score", "Away score", "How"]
    return [[*header], *(row for fixture in view["fixtures"] for row in _card(view, fixture))]


def _card(view: CompetitionView, fixture: FixtureView) -> Rows:
    return [
        [
            f"{fixture['id']}/{match['part']}",
            fixture["date"],
            *fixture["sides"],
            part["label"],
            *(" & ".join(names or ()) for names in match["players"]),
            *match["score"],
            match["how"],
        ]
        for part, match in zip(view["card"], fixture["card"], strict=True)
        if match["score"]
    ]


def table_rows(view: CompetitionView) -> Rows:
    """A bracket has no table, so it gives the places that are known."""
    if not view["tables"]:
        return [["Place", "Name"], *([place, name] for name, place in view["places"].items())]
    rows: Rows = [["Table", *TABLE_HEADER, *view["tables"][0]["figures"]]]
    for table in view["tables"]:
        rows += [[table["title"], *table_cells(row), *map(_number, row["figures"])] for row in table["rows"]]
    return rows


def table_cells(row: RowView) -> list[object]:
    """Under `TABLE_HEADER`."""
    record = [row["played"], row["won"], row["drawn"], row["lost"]]
    return [row["place"], row["name"], *record, row["for"], row["against"], row["for"] - row["against"], row["points"]]


def _number(figure: str) -> str | None:
    return None if figure == "-" else figure
