"""Changes the data in a YAML text, and leaves the rest of the text, with its comments and layout, as it is."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from chalker.core.errors import SetupError
from chalker.race.rulebook.yaml_reader import read_events, read_value

_WIDTH = 100
_PLAIN = re.compile(r"[^\W\d][\w-]*( [\w-]+)*")
_PROSE = re.compile(r"[^\W\d][\w ,.;'(){}!?-]*(?<! )")


def flow(value: Any) -> str:
    """A value on one line, in the style of the built-in rulebooks."""
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)}: {flow(each)}' for key, each in value.items())} }}" if value else "{}"
    return _scalar(value, _PLAIN)


def _scalar(value: Any, plain: re.Pattern[str]) -> str:
    is_plain = isinstance(value, str) and plain.fullmatch(value) and value.lower() not in ("true", "false", "null")
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if key.isascii() and key.isdecimal() else flow(key)


def _after_key(value: Any, indent: int) -> str:
    """What follows the colon of a key that has a line to itself."""
    margin = "\n" + " " * (indent + 2)
    if isinstance(value, dict) and (indent < 6 or any(isinstance(each, dict | list) for each in value.values())):
        return "".join(f"{margin}{_key(key)}:{_after_key(each, indent + 2)}" for key, each in value.items()) or " {}"
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return "".join(f"{margin}- {flow(each)}" for each in value)
    return " " + (_scalar(value, _PROSE) if isinstance(value, str) else flow(value))


@dataclass
class _Span:
    """Where a value is written. A key's span is beside its value's."""

    start: int
    end: int
    kind: type = str
    is_flow: bool = False
    parts: list["_Span"] = field(default_factory=list)
    keys: dict[str, "_Span"] = field(default_factory=dict)

    def scalars(self) -> Iterator["_Span"]:
        if self.kind is str:
            yield self
        for part in (*self.keys.values(), *self.parts):
            yield from part.scalars()


class _Edit(NamedTuple):
    start: int
    end: int
    text: str = ""


def rewrite(text: str, wanted: Any) -> str:
    """The text changed to hold `wanted`. Comments on what is removed move to lines of their own."""
    seen = set()
    while not _same(now := read_value(text), wanted):
        document = _Document(text)
        edit = document.first_edit(document.root, now, wanted)
        # An anchor's value is also its aliases', so a change to one alone would never settle.
        if edit is None or text in seen:
            raise SetupError("the text shares this value through an anchor, so change it there")
        seen.add(text)
        text = document.edited(edit)
    return text


def _same(first: Any, second: Any) -> bool:
    """Unlike `==`, this tells 1 from true."""
    return json.dumps(first, sort_keys=True) == json.dumps(second, sort_keys=True)


class _Document:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events = read_events(text)
        self.root = self._read(next(event for event in self._events if isinstance(event, yaml.NodeEvent)))

    def _read(self, event: Any) -> _Span:
        start, end = event.start_mark.index, event.end_mark.index
        if not isinstance(event, yaml.CollectionStartEvent):
            if getattr(event, "anchor", None) and not isinstance(event, yaml.AliasEvent):
                start += len(re.findall(r"^\S* *", self._text[start:end])[0])
            return _Span(start, start + len(self._text[start:end].rstrip()))
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        span = _Span(end - 1 if event.flow_style else start, end, dict if is_mapping else list, bool(event.flow_style))
        for inner in self._events:
            end = inner.end_mark.index
            if isinstance(inner, yaml.CollectionEndEvent):
                break
            if is_mapping:
                span.keys[inner.value] = self._read(inner)
            span.parts.append(self._read(next(self._events) if is_mapping else inner))
        span.end = end if span.is_flow else span.parts[-1].end
        return span

    def first_edit(self, span: _Span, old: Any, new: Any, key: _Span | None = None) -> _Edit | None:
        """One step from `old` towards `new`. `key` is given if it has a line to itself."""
        if span.kind is dict and isinstance(new, dict) and span.parts and new:
            return self._in_mapping(span, old, new)
        if span.kind is list and isinstance(new, list) and span.parts and new:
            return self._in_list(span, old, new)
        if key is None:
            is_bare = span.start == span.end and self._text[span.start - 1] in ":-"
            return _Edit(span.start, span.end, " " * is_bare + flow(new))
        written, colon = _after_key(new, self._column(key.start)), self._text.index(":", key.end) + 1
        if written[0] == " " and span.start < span.end and (span.is_flow or span.kind is str):
            return _Edit(span.start, span.end, written[1:])
        return _Edit(colon, max(colon, span.end), written)

    def _in_mapping(self, span: _Span, old: dict[str, Any], new: dict[str, Any]) -> _Edit | None:
        keys = list(span.keys.values())
        for (name, key), part in zip(span.keys.items(), span.parts, strict=True):
            if name in new and not _same(old[name], new[name]):
                return self.first_edit(part, old[name], new[name], None if span.is_flow else key)
        for name, value in new.items():
            if name not in old or not _same(old[name], value):
                if span.is_flow:
                    return self._after(span.parts[-1], [f"{_key(name)}: {flow(value)}"], span)
                column, end = self._column(keys[0].start), self._line_end(span.end)
                return _Edit(end, end, f"\n{' ' * column}{_key(name)}:{_after_key(value, column)}")
        for index, name in enumerate(span.keys):
            if name not in new and name != "<<":
                return self._without(span, [key.start for key in keys], index, index + 1)
        return None

    def _in_list(self, span: _Span, old: list[Any], new: list[Any]) -> _Edit | None:
        shorter, parts = min(len(old), len(new)), span.parts
        head = next((index for index in range(shorter) if not _same(old[index], new[index])), shorter)
        tail = next((index for index in range(shorter - head) if not _same(old[~index], new[~index])), shorter - head)
        starts = [part.start if span.is_flow else self._text.rindex("-", 0, part.start) for part in parts]
        if len(old) > len(new):
            return self._without(span, starts, len(new) - tail, len(old) - tail)
        if len(old) == len(new):
            last = len(old) - tail - 1
            if span.is_flow and last > head:
                return _Edit(starts[head], parts[last].end, flow(new[head : last + 1])[1:-1])
            return self.first_edit(parts[head], old[head], new[head])
        place = len(old) - tail
        added = [flow(each) for each in new[place : len(new) - tail]]
        margin = "\n" + " " * self._column(starts[0])
        if place == 0:
            return _Edit(starts[0], starts[0], "".join(f"{x}, " if span.is_flow else f"- {x}{margin}" for x in added))
        if span.is_flow:
            return self._after(parts[place - 1], added, span)
        end = self._line_end(parts[place - 1].end)
        return _Edit(end, end, "".join(f"{margin}- {each}" for each in added))

    def _after(self, part: _Span, entries: list[str], brackets: _Span) -> _Edit:
        """More entries within brackets, on a new line when this one is full."""
        line = self._text[self._line_start(part.end) : part.end]
        indent = len(line) - len(line.lstrip()) + 2 * (self._line_start(part.end) <= brackets.start)
        column, written = len(line), ""
        for entry in entries:
            is_full = column + len(entry) + 2 > _WIDTH
            written += f",\n{' ' * indent}{entry}" if is_full else f", {entry}"
            column = (indent if is_full else column + 2) + len(entry)
        return _Edit(part.end, part.end, written)

    def _without(self, span: _Span, starts: list[int], first: int, after: int) -> _Edit:
        """Removes some entries, but never all."""
        end = span.parts[after - 1].end
        if span.is_flow and first:
            return _Edit(span.parts[first - 1].end, end)
        if span.is_flow or self._text[self._line_start(starts[first]) : starts[first]].strip():
            return _Edit(starts[first], starts[after])
        return _Edit(self._line_start(starts[first]), self._line_end(end) + 1)

    def edited(self, edit: _Edit) -> str:
        text, top = self._text, self._line_start(edit.start)
        removed = list(text[edit.start : edit.end])
        for scalar in self.root.scalars():
            for index in range(max(scalar.start, edit.start), min(scalar.end, edit.end)):
                removed[index - edit.start] = "_"
        indent = re.findall("^ *", text[top : edit.end])[0]
        comments = "".join(f"{indent}{comment}\n" for comment in re.findall("#.*", "".join(removed)))
        return text[:top] + comments + text[top : edit.start] + edit.text + text[edit.end :]

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return (self._text + "\n").index("\n", index)

    def _column(self, index: int) -> int:
        return index - self._line_start(index)
