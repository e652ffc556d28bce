"""Asking a game's questions at the keyboard."""

from collections.abc import Callable

from chalker import IllegalAction
from chalker.core.question import Choice, Question
from chalker.core.text import printable, quote


def answer(question: Question, ask: Callable[[str], str]) -> str:
    """The action that the scorer's answers lead to."""
    choices = question["choices"]
    # A label that holds a number is typed as it is, since numbering it again would confuse.
    is_numbered = not any(choice["label"][:1].isdecimal() for choice in choices)
    listed = (f"{n} {each['label']}" if is_numbered else each["label"] for n, each in enumerate(choices, 1))
    typed = ask(printable(f"{question['prompt']} ({', '.join(listed)}) ")).strip()
    if not typed:
        if question["skip"] is None:
            raise IllegalAction("this question needs an answer", reason="unanswered")
        return question["skip"]
    choice = _choice_for(typed, choices, is_numbered)
    return answer(choice["then"], ask) if "then" in choice else choice["action"]


def _choice_for(typed: str, choices: list[Choice], is_numbered: bool) -> Choice:
    """By its number, its label, or the start of its label."""
    numbers = [str(number + 1) for number in range(len(choices))] if is_numbered else []
    if typed in numbers:
        return choices[numbers.index(typed)]
    wanted = typed.casefold()
    alike = [choice for choice in choices if choice["label"].casefold() == wanted]
    alike = alike or [choice for choice in choices if choice["label"].casefold().startswith(wanted)]
    if len(alike) != 1:
        labels = " or ".join(printable(choice["label"]) for choice in choices)
        raise IllegalAction(f"the answer must be {labels}, not {quote(typed)}", reason="unanswered")
    return alike[0]
