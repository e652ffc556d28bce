"""A rulebook's errors, and warnings of what plays but cannot be what its designer meant."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from chalker.core.rules import Json
from chalker.core.text import quote, suggest
from chalker.race.referee.routes import Routes
from chalker.race.referee.throws import outcomes, possible_amounts
from chalker.race.rulebook.artwork import MARKS, Artwork, read_color
from chalker.race.rulebook.dead_ends import dead_ends
from chalker.race.rulebook.keys.kinds import Amounts
from chalker.race.rulebook.keys.table import RULE_KEYS, THROW_KEYS
from chalker.race.rulebook.layers import rules_of
from chalker.race.rulebook.loader import Rulebook, load
from chalker.race.rulebook.problems import Problem, RulebookError
from chalker.race.rulebook.reader import MOST_PROBLEMS, find_name, in_file_order, name_of
from chalker.race.rulebook.sources import lineage
from chalker.race.rulebook.tree import Node
from chalker.race.spec import OFF
from chalker.race.words import listed


class Verdict(NamedTuple):
    rulebook: Rulebook | None
    """None if there is an error."""
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]

    def as_json(self) -> Json:
        return {
            "errors": [error._asdict() for error in self.errors],
            "warnings": [warning._asdict() for warning in self.warnings],
        }


def check(base: str | Path, options: Mapping[str, object] | None = None) -> Verdict:
    try:
        rulebook = load(base, options)
    except RulebookError as refusal:
        return Verdict(None, refusal.errors, refusal.warnings)
    warnings = list(rulebook.remarks)
    whole = replace(rulebook, spec=rulebook.whole_spec)
    for find in _FINDERS:
        warnings += islice(find(whole, rules_of(rulebook.document)), MOST_PROBLEMS)
    warnings += _broken_house_rules(base, rulebook)
    warnings += islice(_lost_words(base), MOST_PROBLEMS)
    return Verdict(rulebook, (), tuple(in_file_order(warnings)))


def _broken_house_rules(base: str | Path, rulebook: Rulebook) -> Iterator[Problem]:
    """Those that a parent brings are not this rulebook's fault, and are just not offered."""
    for rule in rulebook.house_rules:
        if rule.rules.file == str(lineage(base)[0].path):
            try:
                load(base, {rule.name: True})
            except RulebookError as refusal:
                error = refusal.errors[0]
                yield rule.rules.problem(f"cannot be switched on: {error._replace(file=None, line=None)}")


def _lost_words(base: str | Path) -> Iterator[Problem]:
    """Values that YAML reads without complaint, and that are then dropped."""
    source = lineage(base)[0]
    for number, line in enumerate(source.head.split("\n"), 1):
        if found := re.fullmatch(r"\s*([\w-]+): +(#(?:[0-9a-fA-F]{3}){1,2})\s*", line):
            cure = f'a colour needs quotes, because # starts a comment; write `{found[1]}: "{found[2]}"`'
            yield Problem(str(source.path), number, found[1], cure)
    for node in map(source.top, ("title", "summary")):
        if isinstance(node.value, dict | list):
            yield node.problem("is not shown: text that starts with a bracket needs quotes")


def _wrong_shores(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    """Shortcuts that lead a seat to another's finish, or back to its own start."""
    spec, board, routes = rulebook.spec, rulebook.board, Routes(rulebook.spec)
    ends = [{routes.cells[home][-1] for home in homes} for homes in spec.seat_routes]
    for entry in rules.get("shortcuts").items():
        at, name = board.find(entry.get("at")), name_of(entry.get("take").value) or ""
        names = [route.name for route in spec.routes]
        take = names.index(find_name(name, names) or "")
        end = routes.cells[take][-1]
        for seat, homes in enumerate(spec.seat_routes):
            is_wrong = end in set().union(*ends, (routes.cells[home][0] for home in homes)) - ends[seat]
            on_fork = (piece for home in homes for piece in routes.places_on_board(home) if routes.cell(piece) == at)
            if is_wrong and any(way.route == take for piece in on_fork for way in routes.departures(piece)[1:]):
                yield entry.problem(
                    f"{quote(spec.seats[seat])} can take this shortcut, and so finish at {board.describe(end)}, which "
                    "is not its own end; list the routes that it is meant for under `for`"
                )


def _impossible_leaps(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    spec = rulebook.spec
    if (amounts := possible_amounts(spec.throw)) is not None and spec.leaps:
        possible = {*amounts, *(throw.values for throw in outcomes(spec))} - {0}
        for thrown in dict.fromkeys(leap.thrown for leap in spec.leaps if leap.thrown not in possible):
            shown = thrown if isinstance(thrown, int) else listed(thrown, "and")
            yield rules.get("leaps").problem(f"no throw moves a piece with {shown}")


def _idle_keys(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    spec = rulebook.spec
    in_use = spec.keys_in_use
    in_use |= {key.partition(":")[0] for key in in_use}
    for table, prefix, holder in ((RULE_KEYS, "", rules), (THROW_KEYS, "throw.", rules.get("throw"))):
        for key in (key for key in table if prefix + key.name in in_use):
            if key.needs and in_use.isdisjoint(key.needs):
                yield holder.get(key.name).problem(f"does nothing without `{key.needs[0]}`")
            for other in in_use.intersection(key.idle_with):
                yield holder.get(key.name).problem(f"does nothing with `{other}`")
    if spec.teams and (alone := [quote(spec.seats[side[0]]) for side in spec.sides[len(spec.teams) :]]):
        yield rules.get("teams").problem(f"no team has {listed(alone)}; a seat in no team plays alone")


def _impossible_amounts(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    spec = rulebook.spec
    for table, holder, values, possible in (
        (THROW_KEYS, rules.get("throw"), spec.throw, spec.throw.totals),
        (RULE_KEYS, rules, spec, possible_amounts(spec.throw)),
    ):
        for key in table:
            given = getattr(values, key.attribute) if isinstance(key.kind, Amounts) else None
            if given and possible is not None and (never := sorted(given - possible)):
                thrown = listed(sorted(possible), "and")
                yield holder.get(key.name).problem(f"no throw gives {listed(never)}; the throws give {thrown}")


def _unused_parts(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    spec, board = rulebook.spec, rulebook.board
    track = Routes(spec)
    walked = {route for homes in spec.seat_routes for home in homes for route in track.routes_from(home)}
    for index, route in enumerate(spec.routes):
        if index not in walked:
            yield rules.get("routes").get(route.name).problem("no seat or shortcut leads onto this route")
    visited = {cell for route in spec.routes for cell in route.cells}
    for entry in (cell for key in RULE_KEYS for cell in key.kind.cells_in(rules.get(key.name))):
        if (cell := board.find(entry)) is not None and cell not in visited:
            yield entry.problem(f"does nothing: {board.describe(cell)} is on no route")


def _cells_never_landed_on(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    """Effects of landing, on a cell that every move goes on from. A retreat can still end there."""
    spec, board, routes = rulebook.spec, rulebook.board, Routes(rulebook.spec)
    if spec.when_blocked:
        return
    passed = dict.fromkeys(spec.repeat, "is in `repeat`")
    for jump in spec.jumps:
        visiting = (cells for cells in routes.first_step if jump.source in cells)
        if not jump.when and (jump.target == OFF or all(jump.target in cells for cells in visiting)):
            passed[jump.source] = "starts a jump"
    for entry in (cell for key in RULE_KEYS if key.on_landing for cell in key.kind.cells_in(rules.get(key.name))):
        if entry.value is not None and (cell := board.find(entry)) in passed:
            yield entry.problem(f"does nothing: {board.describe(cell)} {passed[cell]}, so no move ends there")


def _unusable_artwork(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    art, board = Artwork(rulebook), rulebook.board
    visited = {cell for route in rulebook.spec.routes for cell in route.cells}
    for zones in art.zone_nodes:
        named = zones.get("cells").items()
        for entry in (*zones.get("voids").items(), *(cell for zone in named for cell in zone.get("at").items())):
            if board.find(entry) is None:
                yield entry.problem(f"is not drawn: {board.why_not(entry)}")
        for entry in zones.get("voids").items():
            if (cell := board.find(entry)) in visited:
                yield entry.problem(f"{board.describe(cell)} is a hole, but a route runs over it")
        for zone in named:
            if (mark := name_of(zone.get("mark").value)) and mark not in MARKS:
                yield zone.get("mark").problem(f"unknown mark {quote(mark)}; {suggest(mark, MARKS)}")
    colors = rulebook.document.get("engine").get("surface").get("colors")
    for name in ("background", "floor", "line", *rulebook.spec.seats):
        if (color := colors.get(name)).value is not None and not read_color(color.value):
            yield color.problem('is not drawn: write a colour as "#rrggbb", in quotes')


_FINDERS: tuple[Callable[[Rulebook, Node], Iterator[Problem]], ...] = (
    _idle_keys,
    _impossible_amounts,
    _impossible_leaps,
    _unused_parts,
    _cells_never_landed_on,
    _wrong_shores,
    _unusable_artwork,
    dead_ends,
)
