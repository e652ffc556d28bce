"""What the app's worker calls: a request as JSON, answered as JSON.

The call `games.preset` runs the method `preset` of the class `Calls` in `chalker/web/games.py`. A module is imported,
and its `Calls` made, when it is first wanted.
"""

import json
import sys
from importlib import import_module
from pathlib import Path

from chalker.core.errors import ChalkerError
from chalker.own_player import use_player


class Bridge:
    """`folder` holds the user's own files; `own_files` are those of them that a save may need."""

    def __init__(self, folder: str, own_files: str = "[]") -> None:
        self._folder = Path(folder)
        self._own_files = [self._folder / name for name in json.loads(own_files)]
        self._calls: dict[str, object] = {}
        for file in sorted(self._folder.glob("players/*.player")):
            use_player(file)

    def answer(self, name: str, arguments: str) -> str:
        try:
            module, method = name.split(".")
            result = getattr(self._calls_of(module), method)(**json.loads(arguments))
            return json.dumps({"result": result}, allow_nan=False)
        except ChalkerError as refusal:
            error = {"code": refusal.code, "reason": refusal.reason, "message": without_folders(refusal, self._folder)}
            return json.dumps({"error": error})
        except Exception as fault:  # A user's rule set can raise anything, and the app must outlive it.
            sys.excepthook(type(fault), fault, fault.__traceback__)
            return json.dumps({"error": {"code": "fault", "message": f"{type(fault).__name__}: {fault}"}})

    def _calls_of(self, module: str) -> object:
        if module not in self._calls:
            self._calls[module] = import_module(f"chalker.web.{module}").Calls(self._folder, self._own_files)
        return self._calls[module]


def without_folders(message: object, folder: Path) -> str:
    """The worker's folders mean nothing to a user."""
    return str(message).replace(f"{folder}/opened/", "").replace(f"{folder}/", "")
