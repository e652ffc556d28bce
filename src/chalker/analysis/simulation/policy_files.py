"""A user's own policy, named as `file.py:function`, and a solved table, named as `file.table` or `table:file`."""

import inspect
import sys
from pathlib import Path
from types import ModuleType

from chalker.analysis.simulation.job import Policy
from chalker.analysis.simulation.plain_runner import describe_failure
from chalker.analysis.solving.solution import open_table
from chalker.core.errors import SetupError
from chalker.core.text import printable, quote, read_text, suggest

MAX_POLICY_SIZE = 1 << 20
USUAL_NAME = "policy"
_TABLE = "table:"


def read_policy(text: str) -> Policy:
    """The function or table that the text names, or the text itself if it names no file."""
    if text.lower().startswith(_TABLE):
        return open_table(text[len(_TABLE) :].strip())
    if text.lower().endswith(".table"):
        return open_table(text)
    file, name = (text, USUAL_NAME) if text.lower().endswith(".py") else text.rpartition(":")[::2]
    if not file.lower().endswith(".py"):
        return text
    module = _run(Path(file))
    policy: Policy | None = getattr(module, name, None)
    if not callable(policy):
        functions = (each for each, value in vars(module).items() if inspect.isfunction(value))
        raise SetupError(f"{printable(file)} has no function {quote(name)}; {suggest(name, functions)}")
    return policy


def _run(file: Path) -> ModuleType:
    source = read_text(file, MAX_POLICY_SIZE, SetupError)
    module = ModuleType("chalker_policy")
    module.__file__ = str(file)
    # Dataclasses look their module up while it runs. Once it is forgotten, Dask sends its functions by value.
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, str(file), "exec"), vars(module))
    except (Exception, SystemExit) as problem:
        raise SetupError(f"cannot load {printable(str(file))}: {describe_failure(problem)}") from None
    finally:
        del sys.modules[module.__name__]
    return module
