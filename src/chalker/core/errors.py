"""Every error that bad input can cause. Each message names the cause, and the place where there is one."""


class ChalkerError(Exception):
    """Bad input of any kind. `code` and the narrower `reason` are stable; the wording may improve."""

    code = "error"

    def __init__(self, message: str, *, code: str | None = None, reason: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code
        self.reason = reason or self.code


class IllegalAction(ChalkerError, ValueError):
    """The action is not allowed now. Nothing has changed."""

    code = "illegal-action"


class UnreadableAction(IllegalAction):
    """The text is not in the game's notation at all."""

    code = "unreadable-action"


class SetupError(ChalkerError, ValueError):
    """The game, its players, an option, a preset or a rulebook is wrong."""

    code = "bad-setup"


class SaveError(ChalkerError, ValueError):
    """A save cannot be read or written."""

    code = "bad-save"
