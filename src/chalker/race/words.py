"""Lists and counts as they are read out in a sentence."""

from collections.abc import Iterable

_MOST_LISTED = 12
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def pieces_in_words(count: int) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} piece{'' if count == 1 else 's'}"


def listed(things: Iterable[object], word: str = "or", *, empty: str = "nothing") -> str:
    texts = [str(thing) for thing in things]
    if len(texts) > _MOST_LISTED:
        texts[_MOST_LISTED - 1 :] = [f"{len(texts) - _MOST_LISTED + 1} more"]
    return f"{', '.join(texts[:-1])} {word} {texts[-1]}" if len(texts) > 1 else "".join(texts) or empty
