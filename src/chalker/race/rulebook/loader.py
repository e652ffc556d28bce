"""Builds a checked `Rulebook` from a name, a file or a save."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from chalker.core.errors import SetupError
from chalker.core.options import Option, combine_options
from chalker.core.rules import Json
from chalker.core.text import fold, printable, quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.board import Board, read_board
from chalker.race.rulebook.house_rules import SEATS, HouseRule, read_house_rules, split_options
from chalker.race.rulebook.keys.conflicts import conflicts
from chalker.race.rulebook.keys.key import read_keys
from chalker.race.rulebook.keys.kinds import Context
from chalker.race.rulebook.keys.seating import read_seats
from chalker.race.rulebook.keys.table import RULE_KEYS, RULE_NAMES
from chalker.race.rulebook.layers import is_race, options_layer, overlay, rules_layer, rules_of, tidy
from chalker.race.rulebook.problems import Problem
from chalker.race.rulebook.reader import Reader, name_of, whole_number
from chalker.race.rulebook.seatings import Seating, playable, read_seatings, with_seating
from chalker.race.rulebook.sources import Source, lineage
from chalker.race.rulebook.tree import Node, merge, tree_of
from chalker.race.spec import RaceSpec
from chalker.race.words import listed, pieces_in_words

_LONGEST_LINE = 200
_PIECES = "{pieces}"
_SEATS = Option(SEATS, "Seats", "number", lowest=1, highest=limits.SEATS)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """A rulebook merged with its parents and options, and found to have no error."""

    spec: RaceSpec = field(repr=False)
    """For the seats that play."""
    whole_spec: RaceSpec = field(repr=False)
    """For every seat that there is."""
    seatings: tuple[Seating, ...] = field(repr=False)
    """The usual one is first."""
    house_rules: tuple[HouseRule, ...] = field(repr=False)
    title: str
    summary: str
    text: str = field(repr=False)
    """The rules for people, in Markdown: a variant's own, then its parents'."""
    board: Board = field(repr=False)
    document: Node = field(repr=False)
    remarks: tuple[Problem, ...] = field(repr=False)
    """The warnings that came up in reading. `check` has these and the rest."""

    def seated(self, players: int, game: str) -> "Rulebook":
        """The same rulebook for this many players."""
        if players == len(self.spec.seats):
            return self
        for seating in self.seatings:
            if len(seating) == players:
                return replace(self, spec=with_seating(self.whole_spec, seating))
        counts = sorted(map(len, self.seatings))
        is_range = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
        wanted = f"{counts[0]} to {counts[-1]}" if is_range else listed(counts)
        is_narrowed = len(self.document.get("engine").get("seatings").items()) > len(counts)
        played = f"{game}, played in teams," if is_narrowed else game
        raise SetupError(f"{played} takes {wanted} players, not {quote(players)}", reason="player-count")

    def config(self) -> Json:
        """The whole rulebook as fresh JSON data, which `from_config` reads and a YAML file could hold."""
        config: Json = json.loads(self._config)
        return config

    @cached_property
    def _config(self) -> str:
        engine = self.document.get("engine").plain()
        return json.dumps({"title": self.title, "summary": self.summary, "text": self.text, "engine": engine})


def load(base: str | Path | Mapping[str, object], options: Mapping[str, object] | None = None) -> Rulebook:
    """A built-in game, a file or a mapping, with `options`: rule keys, house rules and the number of `seats`."""
    given = combine_options(options or {})
    seats = _SEATS.read(given.pop(next((key for key in given if fold(key) == SEATS), SEATS), None), ())
    rulebook = _from_sources(lineage(base), json.dumps(tree_of(given).plain()) if given else "{}")
    return rulebook if seats is None else rulebook.seated(seats, rulebook.title)


def from_config(config: object) -> Rulebook:
    """The rulebook that `Rulebook.config` gave, checked as strictly as a file."""
    if not isinstance(config, Mapping):
        raise SetupError(f"a rulebook is a mapping, not {quote(config)}")
    return _from_json(json.dumps(tree_of(config).plain()))


@lru_cache(maxsize=32)
def _from_json(config: str) -> Rulebook:
    reader = Reader()
    document = tidy(reader, tree_of(json.loads(config)))
    return _build(reader, document, cut_start=False)


@lru_cache(maxsize=256)
def _from_sources(sources: tuple[Source, ...], changes: str) -> Rulebook:
    reader = Reader()
    document = merge(merged(reader, sources), _words(sources))
    house_rules = read_house_rules(reader, document)
    chosen, rule_keys = split_options(reader, tree_of(json.loads(changes)), () if reader.errors else house_rules)
    options = Node({})
    for rule in chosen:
        options = overlay(options, options_layer(reader, rule.rules, document))
    options = overlay(options, options_layer(reader, rule_keys, document, [rule.name for rule in house_rules]))
    # Only an option may drop start cells, and only by asking for fewer pieces than the file has.
    pieces = whole_number(rules_of(options).get("pieces").value)
    own_pieces = whole_number(rules_of(document).get("pieces").value) or RaceSpec.pieces
    cut_start = pieces is not None and pieces < own_pieces and rules_of(options).get("start").value is None
    if rules_of(options).value and isinstance(document.get("engine").value, dict):
        document = overlay(document, options)
    rulebook = _build(reader, document, cut_start=cut_start)
    tree_of(rulebook.config())  # Layers that are each within the limits can pass them together, and a save must open.
    return rulebook


def merged(reader: Reader, sources: Sequence[Source]) -> Node:
    """A rulebook's data laid over its parents', and not yet checked."""
    document = Node({})
    for source in reversed(sources):
        document = overlay(document, tidy(reader, source.data))
    return document


def _words(sources: Sequence[Source]) -> Node:
    """The title, summary and rules text."""

    def first(source: Source, *keys: str) -> str:
        return next(filter(None, (name_of(source.top(key).value) for key in keys)), "").strip()

    summaries = (first(source, "summary", "special", "tagline") for source in sources)
    texts: list[str] = []
    for source in sources:
        if text := source.body or first(source, "text"):
            texts.append(f"## {first(source, 'title') or source.slug}\n\n{text}" if texts else text)
    return Node(
        {
            "title": Node(first(sources[0], "title") or sources[0].path.stem),
            "summary": Node(next(filter(None, summaries), "")),
            "text": Node("\n\n".join(texts)),
        }
    )


def _build(reader: Reader, document: Node, *, cut_start: bool) -> Rulebook:
    if not is_race(reader, document):
        reader.finish()
    engine, rules = document.get("engine"), rules_of(document)
    board = read_board(reader, engine.get("topology"))
    seats = read_seats(reader, engine.get("players"))
    seatings = read_seatings(reader, engine.get("seatings"), seats)
    house_rules = read_house_rules(reader, document)
    if not isinstance(rules.value, dict):
        reader.expected(engine.get("plugins") if rules.value is None else rules, "a family's name with its rule keys")
        reader.finish()
    reader.mapping(rules, "{routes: ...}", RULE_NAMES)
    context = Context(reader, board, seats, cut_start)
    values = read_keys(RULE_KEYS, rules, context, context.read)
    reader.finish()
    assert board is not None
    spec = RaceSpec(cells=tuple(cell.label for cell in board.cells), seats=seats, **values)
    for node, message in conflicts(spec, board, rules):
        reader.error(node, message)
    reader.finish()
    if cut_start and spec.start:
        kept = tree_of([[spec.cells[cell] for cell in cells] for cells in spec.start])
        document = merge(document, rules_layer(Node({"start": rules.get("start").holding(kept.value)})))
    title, summary, text = (name_of(document.get(key).value) or "" for key in ("title", "summary", "text"))
    offered = playable(seatings, spec)
    return Rulebook(
        spec=with_seating(spec, offered[0]),
        whole_spec=spec,
        seatings=offered,
        house_rules=house_rules,
        title=_one_line(title) or "Race game",
        summary=_one_line(summary.replace(_PIECES, pieces_in_words(spec.pieces))),
        text=text.replace(_PIECES, pieces_in_words(spec.pieces))[: limits.TEXT_LENGTH],
        board=board,
        document=document,
        remarks=tuple(reader.warnings),
    )


def _one_line(text: str) -> str:
    return printable(" ".join(text.split())[:_LONGEST_LINE]).strip()
