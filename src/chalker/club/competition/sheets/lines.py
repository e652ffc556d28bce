"""The lines of a typed or pasted sheet that say something."""

import re

from chalker.core.errors import SetupError
from chalker.core.sheet.rows import Line, content_lines

_NOT_CONTENT = re.compile(r"\s*(?:#(?:\s.*)?|```\w*|totals?:?(?:[,;\t|][-+0-9.,;\t| ]*)?)\s*", re.IGNORECASE)
_OPENS_QUOTE = re.compile(r'(?:^|[,;\t|]) *"[^"]*$')


def lines_of(text: str, source: str = "") -> list[Line]:
    """Without comments, Markdown's fences or a row of totals."""
    lines = content_lines(text.replace("\r\n", "\n").replace("\r", "\n"))
    kept = [line for line in lines if not _NOT_CONTENT.fullmatch(line.text)]
    for line in kept:
        if line.text.count('"') % 2 and _OPENS_QUOTE.search(line.text):
            place = f"{source}, line {line.number}" if source else f"line {line.number}"
            raise SetupError(f"{place}: a quote is not closed; a cell cannot hold a line break", reason="bad-row")
    return kept
