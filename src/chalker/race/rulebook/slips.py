"""The usual slips in typing YAML, and their cures.

A parser says where it gave up, which is often below the slip. So each likely mend of the lines about there is tried,
and the first that lets the parser get past the place is the cure.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from chalker.core.text import count_of

_MOST_TRIES = 24
_LONGEST_LINE = 1000
_LONGEST_SHOWN = 100
_LINES_BACK = 40
_ENTRY = re.compile(r"(?P<key>\s*(?:- )?[\w.-]+: +)(?P<value>\S.*?)(?P<comment> +#.*)?")
_QUOTED = r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'"""
_CLOSERS = {"[": "]", "{": "}"}
_SIGNS = "@`%*&!|>-?,"
NO_COMMAS = "put a comma after each entry of a list"


class Cure(NamedTuple):
    line: int
    """From 0."""
    advice: str
    mended: str
    """The whole line as it should be."""

    @property
    def message(self) -> str:
        shown = self.mended.strip()
        is_shown = len(shown) <= _LONGEST_SHOWN and not self.advice.startswith("indent")
        return f"{self.advice}; write `{shown}`" if is_shown else self.advice


Mends = Iterator[tuple[str, str]]
"""Each is the advice, and the mended line."""


def find_cure(lines: Sequence[str], start: int, stop: int, fails_at: Callable[[str], int | None]) -> Cure | None:
    """The parser gave up on line `stop`, within something that began on `start`. `fails_at` parses a text."""
    stop = min(stop, len(lines) - 1)
    above = [number for number in range(stop - 1, max(-1, stop - _LINES_BACK), -1) if _code(lines[number]).strip()]
    unclosed = [number for number in above if re.search(r": +['\"]", _code(lines[number]))]
    suspects = dict.fromkeys((*unclosed[:1], stop, *above[:1], start))
    near = [number for number in suspects if len(lines[number]) <= _LONGEST_LINE]
    cures = (Cure(line, *mend) for kind in _KINDS for line in near for mend in kind(lines, line))
    partial, furthest = None, stop + 1
    for cure in islice(cures, _MOST_TRIES):
        failure = fails_at("\n".join((*lines[: cure.line], cure.mended, *lines[cure.line + 1 :])))
        if failure is None:
            return cure
        if failure > furthest:  # The text has another slip further down.
            partial, furthest = cure, failure
    return partial


def quiet_slip(value: object, wanted: str = "") -> str:
    """What to add to the refusal of a value or key that is valid YAML, but not what its writer meant."""
    if not isinstance(value, str):
        return ""
    if re.match(r"\w+:\S", value):
        return "; a colon needs a space after it"
    if re.match(r"\w+ *=", value):
        return "; a key is followed by a colon, not by ="
    if re.match(r"-[^\s\d]", value):
        return "; a list's dash needs a space after it"
    if wanted.startswith("a list"):
        return "; put a list in square brackets, with commas between its entries"
    return f"; {NO_COMMAS}" if re.fullmatch(r"-?\d+( +-?\d+)+", value) else ""


def _code(line: str) -> str:
    """The line without its comment, and with what is in quotes blanked out."""
    return re.sub(r"(^|\s+)#.*", "", re.sub(_QUOTED, lambda found: "_" * len(found[0]), line[:_LONGEST_LINE])).rstrip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _tabs(lines: Sequence[str], number: int) -> Mends:
    if "\t" in lines[number]:
        for depth in _depths(lines, number):
            yield "indent with spaces, not tabs", " " * depth + lines[number].lstrip()


def _colours(lines: Sequence[str], number: int) -> Mends:
    mended = re.sub(r"(?<=: )#[0-9a-fA-F]{3,8}\b", r'"\g<0>"', lines[number])
    if mended != lines[number]:
        yield "a colour needs quotes, because # starts a comment", mended


def _text(lines: Sequence[str], number: int) -> Mends:
    if not (entry := _ENTRY.fullmatch(lines[number].rstrip())):
        return
    value = entry["value"]
    first, is_wrapped = value[0], len(value) > 1 and value[0] == value[-1]

    def quoted(text: str) -> str:
        return entry["key"] + json.dumps(text, ensure_ascii=False) + (entry["comment"] or "")

    if re.fullmatch(_QUOTED, value) and "\\" not in value:
        return
    if first in "'\"" and is_wrapped:
        sign = "an apostrophe" if first == "'" else "a quote" if '"' in value[1:-1] else "a backslash"
        yield f"{sign} cannot stand alone inside these quotes", quoted(value[1:-1])
    elif first in "'\"" and (value.count(first) == 1 or first == "'"):
        yield "this quote is never closed", quoted(value[1:])
    elif first == '"':
        yield "quotes must go round the whole text", quoted(value)
    elif first in "“\u2018":
        yield "curly quotes do not count as quotes", quoted(value.strip("“”\u2018\u2019"))
    elif first in _SIGNS or re.match(r"(\{\w+\}|\[[\w ]+\])[,.:]? +\w", value):
        yield f"text that starts with {first} needs quotes", quoted(value)
    elif first not in _CLOSERS and re.search(r":( |$)", value):
        if re.fullmatch(r"\w+: [^:]+(, \w+: [^:]+)*", value) and entry["key"][0] == " " and value[0].islower():
            key, inner = entry["key"], value
            if key.lstrip().startswith("- "):
                key, inner = key[: _indent(key) + 2], key[_indent(key) + 2 :] + value
            yield "keys that share a line need braces", f"{key}{{ {inner} }}{entry['comment'] or ''}"
        yield "text with a colon in it needs quotes", quoted(value)


def _colons(lines: Sequence[str], number: int) -> Mends:
    line = lines[number]
    if found := re.match(r"(\s*[\w-]+):(?=\S)", line):
        yield "a colon needs a space after it", f"{found[1]}: {line[found.end() :]}"
    elif found := re.match(r"(\s*[\w-]+) *[=;] *", line):
        yield "a key is followed by a colon", f"{found[1]}: {line[found.end() :]}".rstrip()
    elif found := re.match(r"(\s*)-(?=[^\s\d-])", line):
        yield "a list's dash needs a space after it", f"{found[1]}- {line[found.end() :]}"
    elif found := re.match(r"(\s*)// *", line):
        yield "a comment starts with #", f"{found[1]}# {line[found.end() :]}"
    elif found := re.match(r"\s*\w[\w-]*(?= +[^\s:]|\s*$)", line):
        is_prose = len(line.split()) > 2 and not re.search(r"[\[{:]", line)
        if not is_prose:
            yield "this key has no colon", f"{found[0]}:{line[found.end() :]}"
        else:
            yield "this is no key; indent it to go on with the text above, or make it a comment", f"# {line.strip()}"


def _commas(lines: Sequence[str], number: int) -> Mends:
    line, code = lines[number], _code(lines[number])
    if found := re.search(r", *(?=,)", code):
        yield "there is a comma too many", line[: found.start()] + line[found.end() :]
    if code.endswith(("],", "},")):
        yield "only entries inside brackets end with a comma", line[: len(code) - 1] + line[len(code) :]
    for found in re.finditer(r"[\]}](?= *[\[{\w])|(?<=: )[\w-]+(?= +\w+: )|[\]}]$", code):
        if found.end() < len(code) or _open_brackets(lines, number):
            yield "a comma is missing", f"{line[: found.end()]},{line[found.end() :]}"


def _open_brackets(lines: Sequence[str], number: int) -> list[str]:
    """Those that the end of a line is inside, from the last line above that starts with a key."""
    first = number
    while first > max(0, number - _LINES_BACK) and not re.match(r"\s*(- |[\w.-]+:( |$))", lines[first]):
        first -= 1
    opened: list[str] = []
    for sign in re.findall(r"[\[\]{}]", "".join(map(_code, lines[first : number + 1]))):
        if sign in _CLOSERS:
            opened.append(sign)
        elif opened:
            opened.pop()
    return opened


def _brackets(lines: Sequence[str], number: int) -> Mends:
    line, code = lines[number], _code(lines[number])
    opened: list[str] = []
    for found in re.finditer(r"[\[\]{})]", code):
        sign, before, after = found[0], line[: found.start()], line[found.end() :]
        if sign in _CLOSERS:
            opened.append(sign)
        elif not opened:
            yield f"this {sign} closes nothing", before.rstrip() + after
        elif sign != (closer := _CLOSERS[opener := opened.pop()]):
            if opened:
                yield f"a {opener} is never closed", f"{before.rstrip()}{closer} {sign}{after}"
            yield f"a {opener} is closed by {closer}, not by {sign}", before + closer + after
    if opened := _open_brackets(lines, number):
        end = len(code.rstrip(", "))
        closers = "".join({"[": "]", "{": " }"}[sign] for sign in reversed(opened))
        yield f"a {opened[-1]} is never closed", line[:end] + closers + line[len(code) :]


def _depths(lines: Sequence[str], number: int) -> list[int]:
    """The indentations that a line could have, likeliest first."""
    above = [line for line in lines[max(0, number - _LINES_BACK) : number] if _code(line).strip()]
    below = [_indent(line) for line in lines[number + 1 : number + 4] if _code(line).strip()][:1]
    if above and _code(above[-1]).endswith(":"):
        return [_indent(above[-1]) + 2, *(depth for depth in below if depth > _indent(above[-1]))]
    depths: list[int] = []
    for depth in map(_indent, reversed(above)):
        if not depths or depth < depths[-1]:
            depths.append(depth)
    own = _indent(lines[number].expandtabs(2))
    return sorted(depths or [0], key=lambda depth: (abs(depth - own), depth not in below))


def _odd_indentation(lines: Sequence[str], number: int) -> Mends:
    """Of two lines that disagree, the one with an odd number of spaces is the likelier slip."""
    if _indent(lines[number]) % 2:
        yield from _indentation(lines, number)


def _indentation(lines: Sequence[str], number: int) -> Mends:
    own = _indent(lines[number])
    for depth in _depths(lines, number)[:3] if lines[number].strip() else ():
        if depth != own:
            advice = f"indent this line by {count_of(depth, 'space')}, not {own}, to line up with its neighbours"
            yield advice, " " * depth + lines[number].lstrip()


def _dashes(lines: Sequence[str], number: int) -> Mends:
    line = lines[number]
    indent, rest = line[: _indent(line)], line.lstrip()
    if rest.startswith(("{", "[")):
        yield "each entry of this list starts with a dash", f"{indent}- {rest}"
    elif re.match(r"- [\w-]+:", rest):
        yield "a key among other keys has no dash", indent + rest[2:]


_KINDS = (_tabs, _colours, _text, _colons, _brackets, _commas, _dashes, _odd_indentation, _indentation)
