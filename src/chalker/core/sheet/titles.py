"""Telling a title from a mistyped action. Skipping an action would hand every later one to the wrong player."""

import difflib
import re
import string
from collections.abc import Iterator, Sequence

from chalker.core.sheet.actions import Reader
from chalker.core.text import nearest

_LONGEST_TITLE = 400
_LONGEST_TYPO = 12
_HIGHEST_UNNAMED_NUMBER = 12
"""`Lane 4` is a place, even if we do not know the word, but `Zed 60` is more like a stranger's score."""

_TITLE_WORD = re.compile(
    r"""(?:board|oche|table|lane|week|wk|round|rd|leg|set|frame|game|match|fixture|division|div|group|pool|heat
    |season|session|night|day|date|page|sheet|scoresheet|scorecard|league|cup|trophy|shield|final|semi|friendly
    |practice|club|pub|inn|arms|venue|single|double|pair|dart|snooker|result|of|to|race|x01|v|vs|versus
    |trebles|triples|mon|[0-9]01(?:[sd][io]){1,2}|qf
    |(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|july|(?:sept|nov|dec)ember
    |october|feb|apr|aug|sept?|oct|nov|dec)s?[0-9]*""",
    re.VERBOSE,
)
_MONTH = re.compile(r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|t?ember|ober)?")
_DATE_OR_TIME = re.compile(
    r"""[0-9]{4}[-/.][0-9]{1,2}(?:[-/.][0-9]{1,2}(?:t[0-9:.+z-]+)?|[0-9]{0,2})
    |[0-3]?[0-9][-/.][0-3]?[0-9][-/.](?:19|20)[0-9]{2}|[0-3]?[0-9][-/.][01][0-9][-/.][0-9]{2}
    |[0-9]{1,2}(?::[0-9]{2}){1,2}(?:[ap]m)?|[0-9.]{1,5}[ap]m|[0-9]{1,2}(?:st|nd|rd|th)|[0-9]{3,}""",
    re.VERBOSE,
)
_SHORT_LABEL = re.compile(r"[RWMP][1-9]|SF[1-9]?|U[12][0-9]")
_COUNT = r"(?:[0-9]{1,3}|one|two|three|four|five|six|seven|eight|nine)"
_ORDINAL = r"(?:[0-9]{1,3}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|last|deciding)"
_LEG_HEADING = re.compile(
    rf"\W*(?:set\W*{_COUNT}\W+)?(?:(?:leg|frame)\W*{_COUNT}|{_ORDINAL} (?:leg|frame))\W*", re.IGNORECASE
)
_OTHER_HEADING = re.compile(rf"\W*(?:(?:set|game)\W*{_COUNT}|{_ORDINAL} (?:set|game))\W*", re.IGNORECASE)
_SUMMARY = re.compile(
    r"""(?:(?:[139]|three)[- ]darts?[ ])?(?:average|avg|ave)s?\b|(?:total|darts|legs|winner|result|signed|mpr)s?\b
    |(?:sum|left|remaining|180s|first[ ](?:9|nine)
        |(?:high|highest|best)[ ](?:score|visit|finish|checkout|leg)):?[ ][0-9]""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOKALIKES = str.maketrans("oli", "011")
_PUNCTUATION = string.punctuation + "\u2013\u2014"


def is_title_word(word: str) -> bool:
    """A word that titles use and players' names do not."""
    word = word.casefold().strip(_PUNCTUATION)
    return bool(_TITLE_WORD.fullmatch(word) or _DATE_OR_TIME.fullmatch(word))


def heading_unit(line: str) -> str | None:
    """`leg` for a line such as `Leg 2` or `Frame 3`, `part` for `Set 2` or `Game 2`, and None for any other."""
    if len(line) >= 100:
        return None
    return "leg" if _LEG_HEADING.fullmatch(line) else "part" if _OTHER_HEADING.fullmatch(line) else None


def is_summary(row: str) -> bool:
    """A table's row of totals or averages."""
    return bool(_SUMMARY.match(row))


def is_title(line: str, reader: Reader) -> bool:
    words = reader.actions(line)
    if len(line) > _LONGEST_TITLE:
        return not any(map(reader.is_action, words)) and is_title(line[:_LONGEST_TITLE], reader)
    if has_name_and_score(line, reader) or _is_misspelt_phrase(words, reader):
        return False
    prose, actions, typos = [], [], []
    for place, word in enumerate(words):
        if _is_name(word, reader) or (word.isdecimal() and _numbers_something(words, place, reader)):
            prose.append(word)
        elif reader.is_action(word):
            actions.append(word)
        elif could_be_mistyped(word, reader):
            typos.append(word)
        elif any(map(str.isalpha, word)) or len(word) > 2:
            prose.append(word)
    if actions:  # `The Black Bull` is a pub.
        is_named = any(word.istitle() or is_title_word(word) for word in prose)
        return is_named and all(map(str.isalpha, actions)) and len(prose) >= len(actions)
    are_names = len(set(words)) > 1 and all(map(_is_proper_name, words))
    if prose or (are_names and not reader.style.score_words.issuperset(map(str.casefold, words))):
        typos = [word for word in typos if not _is_proper_name(word)]
    return len(prose) >= len(typos)


def is_short_label(line: str, next_line: str, reader: Reader) -> bool:
    """`R1` or `P1 v P2`. But where the next line is a single throw, `R1` may be a slip for one."""
    words = [word for word in reader.actions(line[:_LONGEST_TITLE]) if not is_title_word(word)]
    following = reader.actions(next_line[:_LONGEST_TITLE])
    if len(following) == 1 and reader.is_single_throw(following[0]):
        return False
    is_pair_of_seats = len(words) > 1 and all(word.startswith("P") for word in words)
    return (len(words) == 1 or is_pair_of_seats) and all(map(_SHORT_LABEL.fullmatch, words))


def has_name_and_score(line: str, reader: Reader) -> bool:
    """`Ann 60`, `Ann: T2O`, `Ann=60` or `60 Ann`, but not `Ann x Bo` or `Ann 2-1 Bo`."""
    line = line[:_LONGEST_TITLE]
    if not reader.names:  # Then any word might be one.
        name, *rest = reader.actions(re.sub("[:=]", " ", line)) or [""]
        is_name = name.isalpha() and not is_title_word(name) and not reader.is_action(name)
        return is_name and len(rest) == 1 and not _is_proper_name(rest[0]) and _may_be_score(rest[0], reader)
    names = sorted(_names(reader), key=len, reverse=True)
    pattern = "|".join(rf"(?<![^\W\d]){re.escape(name)}(?![^\W\d])" for name in names)
    parts = [reader.actions(part.strip(" :=-.()")) for part in re.split(pattern, line, flags=re.IGNORECASE)]
    if len(parts) == 1:
        return False
    beside = [part[0] for part in parts[1:] if part] + (parts[0] if len(parts[0]) == 1 else [])
    if len(parts) > 2:
        return any(reader.is_action(word) and not word.isalpha() for word in beside)
    return any(_may_be_score(word, reader) for word in beside)


def could_be_mistyped_row(cells: Sequence[str], reader: Reader) -> bool:
    """Whether what might be names, such as `T2O, 6O`, might also be a row of scores."""
    slips = [
        cell for cell in cells if " " not in cell and not _is_proper_name(cell) and could_be_mistyped(cell, reader)
    ]
    return any(map(reader.holds_only_actions, cells)) or len(slips) == len(cells) or not all(map(str.isalpha, slips))


def _may_be_score(word: str, reader: Reader) -> bool:
    is_figure = not word.isalpha() or word.casefold() in reader.style.score_words
    return reader.is_action(word) or (is_figure and could_be_mistyped(word, reader))


def could_be_mistyped(word: str, reader: Reader) -> bool:
    word = word[:_LONGEST_TITLE].casefold()
    if word in reader.style.score_words:
        return True
    if is_title_word(word):
        return False
    if any(map(str.isdigit, word)):
        letters = re.search(r"[^\W\d_]{3,}", word)
        if not letters or difflib.get_close_matches(letters[0], reader.style.score_words, cutoff=0.65):
            return True
    if len(word) > _LONGEST_TYPO:
        return any(map(reader.is_action, re.findall(r"\w*[0-9]\w*", word)))
    return any(map(reader.spelling, (word.strip(_PUNCTUATION), word.translate(_LOOKALIKES), *_one_slip_from(word))))


def _one_slip_from(word: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for key in string.ascii_lowercase + string.digits:
            yield before + key + after
            yield before + key + after[1:]


def _names(reader: Reader) -> list[str]:
    """The players' names and their first words, but for any that is itself an action."""
    names = {part for name in reader.names for part in (name.strip(), name.split()[0])}
    return [name for name in names if not reader.is_action(name)] or ["\n"]


def _is_name(word: str, reader: Reader) -> bool:
    return word.casefold() in map(str.casefold, _names(reader))


def _numbers_something(words: Sequence[str], place: int, reader: Reader) -> bool:
    """The number in `Board 2`, `Best of 5` or `25 December`."""
    before = words[place - 1].casefold().strip(_PUNCTUATION) if place else ""
    after = words[place + 1].casefold() if place + 1 < len(words) else ""
    if _MONTH.fullmatch(after) or _MONTH.fullmatch(before) or (place and after in ("legs", "sets", "frames")):
        return True
    if not before.isalpha() or before in reader.style.score_words:
        return False
    if is_title_word(before):
        return True
    is_small = len(words[place]) < 3 and int(words[place]) <= _HIGHEST_UNNAMED_NUMBER
    may_be_player = not reader.names or nearest(before, reader.names)
    return is_small and not (may_be_player or reader.is_action(before) or could_be_mistyped(before, reader))


def _is_misspelt_phrase(words: Sequence[str], reader: Reader) -> bool:
    """`No scroe`."""
    joined = "".join(words).casefold()
    if len(words) != 2 or not joined.isalpha() or len(joined) > _LONGEST_TYPO:
        return False
    return any(map(reader.spelling, _one_slip_from(joined)))


def _is_proper_name(word: str) -> bool:
    """`Tom` in `Tom, Jon`, though it is one slip from `ton`."""
    return word.isalpha() and word.istitle()
