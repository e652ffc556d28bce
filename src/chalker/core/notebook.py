"""HTML that can stand in any page, such as a notebook's. It runs no script, and its style touches nothing else."""

from collections.abc import Iterable, Sequence
from html import escape

from chalker.core.text import printable

_STYLE = """
.chalker { max-width: 56rem; padding: 0.6rem 1rem; background: #fff; color: #22292f; overflow-wrap: anywhere;
  font: 16px/1.45 system-ui, sans-serif; }
.chalker h1 { margin: 0; font-size: 1.6rem; font-weight: 700; }
.chalker h2 { margin: 2.2rem 0 0.5rem; font-size: 1.25rem; font-weight: 700; break-after: avoid; }
.chalker .note { margin: 0.3rem 0 0.8rem; color: #56616b; }
.chalker .wide { margin: 0.8rem 0; overflow-x: auto; }
.chalker .wide table { width: 100%; margin: 0; border-collapse: collapse; color: inherit; font-size: inherit;
  font-variant-numeric: tabular-nums; white-space: nowrap; table-layout: auto; }
.chalker .wide table tbody tr:nth-child(n) { background: none; }
.chalker .wide :is(th, td) { padding: 0.45rem 0.6rem; border-bottom: 1px solid #d5dbe0; text-align: left; }
.chalker .wide th { color: #56616b; font-size: 0.85rem; }
"""


def framed(html: str, more_style: str = "") -> str:
    # The two other classes stop MathJax from reading dollar signs in users' text as mathematics.
    return f'<div class="chalker tex2jax_ignore mathjax_ignore"><style>{_STYLE}{more_style}</style>{html}</div>'


def table(header: Sequence[str], rows_of_html: Iterable[Sequence[str]]) -> str:
    head = "".join(f"<th>{as_text(name)}</th>" for name in header)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows_of_html)
    return f'<div class="wide" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def as_text(text: str) -> str:
    return escape(printable(text))
