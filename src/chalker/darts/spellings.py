"""How people write darts, turned into the notation's own words."""

import re
from collections.abc import Sequence

_DASHES = "-_\u2010\u2011\u2012\u2013\u2212"
_GAP = rf"[\s{re.escape(_DASHES)}]*"
_WORDS = {
    **dict.fromkeys(("OB", "OUTER", "OUTERBULL", "SINGLEBULL", "SBULL", "S25"), "SB"),
    **dict.fromkeys(("IB", "BULL", "BULLSEYE", "BULL'SEYE", "INNERBULL", "DOUBLEBULL", "DBULL", "D25"), "DB"),
    **dict.fromkeys(("NOSCORE", "\u2205", "\u00d8", "\u2300"), "END"),
    **dict.fromkeys(("X", "\u00d7"), "X"),
    "TON": "V100",
}
_RINGS = {"SINGLE": "S", "DOUBLE": "D", "TREBLE": "T", "TRIPLE": "T"}
_BED = re.compile(rf"(IS|OS|[SDT]|{'|'.join(_RINGS)}){_GAP}(B|[0-9]{{1,9}})(:[A-Z]{{1,20}})?")
_TON = re.compile(rf"TON{_GAP}([0-9]{{1,2}})((?:[/@][0-9]{{1,9}})*)|TON((?:[/@][0-9]{{1,9}})+)")
_TIMES = r"[X*\u00d7]"
_REPEAT = re.compile(
    rf"(?P<dart>[A-Z].{{0,20}}?){_TIMES}(?P<times>[0-9])|(?P<count>[0-9]){_TIMES}(?P<of>[A-Z].{{0,20}})"
)
_MOST_OVER_A_TON = 80
_LONGEST_SPELLING = 60


def respell(text: str) -> str:
    """One dart or total in capitals, as the notation has it. Anything else is only put in capitals."""
    word = text.upper()
    if len(word) > _LONGEST_SPELLING:
        return word
    if known := _WORDS.get(re.sub(_GAP, "", word) if word[:1].isalpha() else word):
        return known
    if bed := _BED.fullmatch(word):
        plain = _RINGS.get(bed[1], bed[1]) + (bed[2].lstrip("0") or "0")
        return _WORDS.get(plain, plain) + (bed[3] or "")
    if ton := _TON.fullmatch(word):
        return f"V{100 + int(ton[1] or 0)}{ton[2] or ton[3] or ''}"
    return word


def repeat_of(text: str) -> tuple[str, int] | None:
    """The dart and the count of `S19x2` or `2xS19`. A bare `19x2` is neither: it may as well mean D19."""
    found = _REPEAT.fullmatch(text.upper())
    return found and (found["dart"] or found["of"], int(found["times"] or found["count"]))


def join_phrases(words: Sequence[str]) -> list[str]:
    """The words, with each pair that is one action made one: `No score`, `ton 40`, `outer bull`, `treble 20`."""
    joined: list[str] = []
    for word in words:
        if joined and _is_phrase(joined[-1].upper(), word.upper()):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _is_phrase(first: str, second: str) -> bool:
    if first == "TON":
        ton = _TON.fullmatch(first + second)
        return bool(ton and ton[1] and 0 < int(ton[1]) <= _MOST_OVER_A_TON)
    if first in _RINGS and _BED.fullmatch(first + second):
        return True
    return first in ("NO", "INNER", "OUTER", "SINGLE", "DOUBLE", "BULLS", "BULL'S") and first + second in _WORDS
