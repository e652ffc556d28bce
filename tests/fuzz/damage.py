"""Spoil good input in ways that a string of bytes decides, so that a fuzzer can steer them."""

import copy
import re

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 7, 21, 255, 1000, 10**6, 10**30, -(10**30), 0.5, 1e300),
    *("", " ", "0", "no", "a1", "n1", "\x00", "\x1b[2J", "\ud800", "\u0663", "<b>[red]", "../x.py", "x" * 500),
    *([], [[]], [0], [0, 0], [[0, 0]], [None], [[[1]]], ["a", "a"], {}, {"": None}, {"0": 1}, [{}]),
]
ODD_TEXT = [
    *("0", "1", "-1", "7", "99", "1e9", "9" * 30, "9" * 5000, "\u0663", "\u00b2", "\x00", "\x1b", "\ufeff", "\u0130"),
    *":=/+-.@!#,;'\"[]{}&*|>? \t\n",
    *("null", "true", "[]", "{}", "&a ", "*a", "<<: ", "!!set ", "---\n", "\n  ", "off", "in"),
]


class Choices:
    def __init__(self, data):
        self._data, self._place = data, 0

    def below(self, count):
        size = 1 if count <= 256 else 2
        self._place += size
        return int.from_bytes(self._data[self._place - size : self._place]) % count

    def pick(self, items):
        return items[self.below(len(items))]

    def characters(self):
        return "".join(chr(self.below(128)) for _ in range(self.below(6)))


def damage_text(text, choices, donors=()):
    """Replace, drop or repeat a few words or marks."""
    parts = re.findall(r"\d+|[^\W\d]+|.", text, re.DOTALL) or [""]
    for _ in range(1 + choices.below(3)):
        place = choices.below(len(parts))
        new = choices.pick([ODD_TEXT, ODD_TEXT, parts, [""], [choices.characters()], donors or parts])
        parts[place] = choices.pick([parts[place], "", ""]) + choices.pick(new)
    return "".join(parts)


def damage_data(data, choices):
    """Replace, drop or repeat a few values anywhere in JSON data."""
    data = copy.deepcopy(data)
    for _ in range(1 + choices.below(3)):
        holder, key = _somewhere(data, choices)
        if holder is None:
            break
        old, how = holder[key], choices.below(6)
        if how == 0:
            del holder[key]
        elif how == 1 and isinstance(old, str):
            holder[key] = damage_text(old, choices)
        elif how == 1 and isinstance(old, int):
            holder[key] = not old if isinstance(old, bool) else old + choices.below(9) - 4
        elif how == 2:
            donor, donor_key = _somewhere(data, choices)
            holder[key] = copy.deepcopy(donor[donor_key])
        else:
            holder[key] = copy.deepcopy(choices.pick(ODD_VALUES))
    return data


def _somewhere(data, choices):
    holder = key = None
    while isinstance(data, dict | list) and data and (holder is None or choices.below(8)):
        holder, key = data, choices.pick(list(data) if isinstance(data, dict) else range(len(data)))
        data = holder[key]
    return holder, key
