"""Safe YAML: plain data only, within limits, and with no surprises (`no`, `010` and `1:30` are text).

PyYAML only parses. The tree is built here from its events, so that no tag constructs anything and a limit
stops the reading at once.

PyYAML has two parsers, which disagree on tabs and much else, and the app has only the one written in Python. So that
one reads every user's file, and libyaml only saves time where it cannot change the result.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from chalker.core.text import quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.problems import Problem, RulebookError
from chalker.race.rulebook.slips import Cure, find_cure
from chalker.race.rulebook.tree import TOO_MANY, Budget, KeyPath, Node, whole_characters

_LIBYAML = getattr(yaml, "CBaseLoader", None)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,17}\.[0-9]{1,30}")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_INDENT = re.compile(r"[ \t]*(?=[^ \t#])")
_STANDARD_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = {None, "!", *(_STANDARD_TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map"))}
_LONGEST_TO_CURE = 20_000
"""Each cure that is tried costs a reading of the text."""


class Slip(RulebookError):
    """Broken YAML that is mended by changing the error's line."""

    mended = ""


def read_events(text: str) -> Iterator[Any]:
    """The parser's events for a text that `read_tree` accepts, with their places in that text."""
    events: Iterator[Any] = yaml.parse(_with_plain_blanks(text.replace("\ufeff", " ")), _Parser)
    return events


def read_value(text: str) -> Any:
    """One value, as `--set` takes it. A mapping's keys are always text."""
    return read_tree(text).plain()


def read_tree(text: str, file: str | None = None, first_line: int = 1, *, built_in: bool = False) -> Node:
    """A YAML document that starts on `first_line` of its file. Both parsers agree on those `built_in`."""

    def refusal(line: int, message: str) -> RulebookError:
        return RulebookError([Problem(file, first_line + line if file else None, None, message)])

    if control := _CONTROL.search(text):
        raise refusal(text.count("\n", 0, control.start()), f"YAML cannot hold the character U+{ord(control[0]):04X}")
    text = _with_plain_blanks(text.replace("\ufeff", ""))
    if (line := _line_past_the_limit(text)) is not None:
        raise refusal(line, TOO_MANY)
    try:
        return _Builder(yaml.parse(text, (built_in and _LIBYAML) or _Parser), file, first_line).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        if file and (cure := _cure(text, error.context_mark.line if error.context_mark else line, line)):
            slip = Slip([Problem(file, first_line + cure.line, None, f"this is not valid YAML: {cure.message}")])
            slip.mended = cure.mended
            raise slip from None
        message = f"this is not valid YAML: {error.problem}"
        if "\t" in "".join(text.split("\n")[line : line + 1]):
            message += "; indent with spaces, not tabs"
        elif file and error.context_mark and error.context_mark.line != line:
            message += f" ({error.context} that starts on line {first_line + error.context_mark.line})"
        if file and re.search("not allowed here|block end", str(error.problem)):
            message += (
                "; each key needs a line of its own, lined up with its neighbours, and a colon in text needs quotes"
            )
        raise refusal(line, message) from None
    except RulebookError:
        raise
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # The Python parser lets bad escapes through to chr().
        raise refusal(0, f"this is not valid YAML: {error}") from None


def _with_plain_blanks(text: str) -> str:
    """Text pasted from a web page can bring no-break spaces and its code fence, and YAML takes neither for a blank."""
    text = _FENCE.sub(lambda fence: " " * len(fence[0]), text.replace("\u00a0", " "))
    return "\n".join(map(_tabs_as_spaces, text.split("\n")))


def _cure(text: str, start: int, stop: int) -> Cure | None:
    def fails_at(mended: str) -> int | None:
        try:
            _Builder(yaml.parse(mended, _Parser), "mended", 0).document()
        except yaml.MarkedYAMLError as error:
            # What is left open is found wanting far below, and that is no progress.
            is_open = error.context_mark and "block" not in str(error.context)
            mark = error.context_mark if is_open else error.problem_mark
            return mark.line if mark else 0
        except RulebookError as refusal:
            return refusal.errors[0].line or 0
        except (yaml.YAMLError, ValueError, OverflowError):
            return 0
        return None

    lines = text.split("\n")
    return find_cure(lines, min(start, len(lines) - 1), stop, fails_at) if len(text) <= _LONGEST_TO_CURE else None


def _tabs_as_spaces(line: str) -> str:
    """A tab is a blank wherever it is not the indentation, whose width would be a guess."""
    indent = found[0] if (found := _INDENT.match(line)) else ""
    return indent + line[len(indent) :].replace("\t", " ")


def _line_past_the_limit(text: str) -> int | None:
    """Where a long text passes the limit on values, if libyaml can tell: the Python parser would take seconds."""
    if _LIBYAML and len(text) > limits.VALUES:
        with suppress(yaml.YAMLError):
            values, worths = 0.0, [1.0]
            for event in yaml.parse(text, _LIBYAML):
                values += worths[-1] * isinstance(event, yaml.NodeEvent)
                if isinstance(event, yaml.CollectionStartEvent):
                    worths.append(0.5 if isinstance(event, yaml.MappingStartEvent) else 1)  # A key is not a value.
                elif isinstance(event, yaml.CollectionEndEvent):
                    worths.pop()
                if len(worths) > limits.NESTING:
                    break
                if values > limits.VALUES + 1:
                    return int(event.start_mark.line) if event.start_mark else 0
    return None


class _Parser(yaml.BaseLoader):
    """The Python parser, taught what YAML allows inside brackets: tabs as indentation, and `?` within a word."""

    _in_word = False

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.flow_level and self.peek() == "\t":
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        self._in_word = True
        try:
            return super().scan_plain()
        finally:
            self._in_word = False

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]
        return "x" if character == "?" and self._in_word else character


class _Builder:
    def __init__(self, events: Iterator[Any], file: str | None, first_line: int) -> None:
        self._events = events
        self._file = file
        self._first_line = first_line
        self._anchors: dict[str, Node] = {}
        self._budget = Budget()

    def document(self) -> Node:
        root = Node(None, (), self._file, self._first_line if self._file else None)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if root.value is not None and getattr(event, "value", None) != "":
                    raise self._at(event, ()).refusal("a second YAML document starts here; a rulebook is one")
                node = self._read(event, self._at(event, ()))
                root = node if root.value is None else root
        return root

    def _at(self, event: Any, path: KeyPath) -> Node:
        return Node(None, path, self._file, self._first_line + event.start_mark.line if self._file else None)

    def _read(self, event: Any, place: Node) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                unknown = f"the alias {quote(event.anchor)} names no anchor that is complete above it"
                raise place.refusal(f"{unknown}; if it is text, put it in quotes")
            return self._copy(place.holding(self._anchors[event.anchor].value))
        if event.tag not in _PLAIN_TAGS:
            refused = f"the tag {quote(event.tag)} is not allowed; a rulebook is plain data"
            raise place.refusal(f"{refused}, and text that starts with ! needs quotes")
        if isinstance(event, yaml.ScalarEvent):
            node = self._budget.spend(place.holding(_scalar(event)))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(self._budget.spend(place))
        else:
            node = self._mapping(self._budget.spend(place))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _sequence(self, place: Node) -> Node:
        items: list[Node] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._read(event, self._at(event, (*place.path, len(items)))))
        return place.holding(items)

    def _mapping(self, place: Node) -> Node:
        entries: dict[str, Node] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._at(event, place.path).refusal("a key must be a word or a number")
            key = whole_characters(event.value)
            entry = self._at(event, (*place.path, key))
            if key in entries:
                first = f", first on line {entries[key].line}" if self._file else ""
                raise entry.refusal(f"the key {quote(key)} is given twice{first}")
            entries[key] = self._read(next(self._events), entry)
        inherited: dict[str, Node] = {}
        if shared := entries.pop("<<", None):
            for source in shared.items() or [shared]:
                if not isinstance(source.value, dict):
                    raise shared.refusal("only mappings can be merged with <<")
                for key, node in source.value.items():
                    if key not in inherited:
                        inherited[key] = self._copy(node._replace(path=(*place.path, key)))
        return place.holding(inherited | entries)

    def _copy(self, node: Node) -> Node:
        """The node with its children's paths below its own, paid for again."""
        value = self._budget.spend(node).value
        if isinstance(value, dict):
            value = {key: self._copy(each._replace(path=(*node.path, key))) for key, each in value.items()}
        elif isinstance(value, list):
            value = [self._copy(each._replace(path=(*node.path, index))) for index, each in enumerate(value)]
        return node.holding(value)


def _scalar(event: yaml.ScalarEvent) -> object:
    text: str = event.value
    if event.style or event.tag in ("!", _STANDARD_TAG + "str"):
        return whole_characters(text)
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower(), text)
