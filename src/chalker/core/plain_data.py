"""Arguments as plain Python data, so that a NumPy integer or array serves wherever an int or a list does."""

from collections.abc import Mapping
from typing import Any

_MOST_VALUES = 200_000
_MAX_DEPTH = 40


def plain_data(value: Any) -> Any:
    """What is too deep or too large is left as it is, for its reader to refuse."""
    budget = _MOST_VALUES

    def convert(each: Any, depth: int) -> Any:
        nonlocal budget
        budget -= 1
        if budget < 0 or depth > _MAX_DEPTH:
            return each
        if type(each).__module__ == "numpy" and hasattr(each, "tolist"):
            return each.tolist()
        if isinstance(each, Mapping):
            return {convert(key, depth + 1): convert(inner, depth + 1) for key, inner in each.items()}
        if type(each) in (list, tuple):
            return type(each)(convert(inner, depth + 1) for inner in each)
        return each

    return convert(value, 0)
