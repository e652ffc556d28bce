"""Text as people type and save it: loose names, near misses and file encodings."""

import codecs
import difflib
import reprlib
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from chalker.core.errors import ChalkerError

_LONGEST_QUOTE = 60
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def fold(name: str) -> str:
    """The form in which names are compared: `legs_to_win` is `legsToWin`."""
    return name.strip().casefold().replace("_", "").replace("-", "")


def printable(text: str) -> str:
    """The text with whatever could steer a terminal or break an SVG replaced by U+FFFD."""
    if text.isprintable():
        return text
    return "".join(
        "\ufffd" if char in _REORDERING or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") else char
        for char in text
    )


def quote(value: object) -> str:
    """A user's value, short and safe enough for a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = value if isinstance(value, str) else reprlib.repr(value)
    text = printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
    return f"'{text}'" if isinstance(value, str) else text


def nearest(name: str, known: Iterable[str]) -> str | None:
    by_fold = {fold(each): each for each in known}
    close = difflib.get_close_matches(fold(name[:_LONGEST_QUOTE]), by_fold, n=1)
    return by_fold[close[0]] if close else None


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest one, else the choices."""
    choices = list(known)
    if close := nearest(name, choices):
        return f"did you mean {quote(close)}?"
    if not choices:
        return "there are none to choose from"
    return "choose from " + ", ".join(map(printable, choices[:20])) + (", ..." if len(choices) > 20 else "")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending as `\\n`."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    head = data[:200]
    if encoding is None and head.count(0) * 3 > len(head):
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def describe_size(size: int) -> str:
    return f"{size >> 20} MB" if size >= 1 << 20 else f"{size >> 10} kB"


def read_text(path: Path, limit: int, error: type[ChalkerError] = ChalkerError) -> str:
    """A user's file as text, refused without being read whole if it has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as problem:
        raise error(f"cannot read {printable(str(path))}: {reason(problem)}") from None
    if len(data) > limit:
        raise error(f"{printable(str(path))} is larger than the limit of {describe_size(limit)}")
    return decode(data)


def reason(problem: Exception) -> str:
    """What the operating system said, without its error number."""
    return str(getattr(problem, "strerror", None) or problem).lower()
