"""What a scorer is asked before an action is logged. A front end shows the choices and plays the one picked."""

from typing import NotRequired, TypedDict


class Choice(TypedDict):
    label: str
    action: str
    """A whole action. It is played as it stands, unless there is a question in `then`."""
    then: NotRequired["Question"]


class Question(TypedDict):
    prompt: str
    choices: list[Choice]
    skip: str | None
    """The action to play if the scorer gives no answer, or None if one is needed."""
