"""Loading a rule set that somebody else wrote, so that its faults are reported with their file and line."""

import json
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from chalker.core.errors import ChalkerError, SetupError
from chalker.core.options import Option
from chalker.core.text import printable, quote, read_text
from chalker.darts.interface import Context, Outcome, Total
from chalker.darts.loading.rule_set import OPTIONAL, REQUIRED, RuleSet

MAX_RULE_SET_SIZE = 1 << 20
_FAULTY = "faulty-rule-set"


def from_file(file: Path) -> RuleSet:
    source = read_text(file, MAX_RULE_SET_SIZE, SetupError)
    module = ModuleType(f"chalker_rule_set_{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # Dataclasses look their module up by name.
    try:
        exec(compile(source, str(file), "exec"), module.__dict__)
    except (Exception, SystemExit) as problem:
        raise _crash(str(file), "loading it", problem) from problem
    return _checked(f"{file.stem}.py", module, str(file))


def from_package(name: str, module_name: str) -> RuleSet:
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as problem:
        raise _crash(module_name, "loading it", problem) from problem
    return _checked(name, module, module.__file__ or module_name)


def _checked(name: str, module: ModuleType, file: str) -> RuleSet:
    if missing := [hook for hook in REQUIRED if not callable(getattr(module, hook, None))]:
        raise _fault(file, f"it must define {' and '.join(missing)}")
    rule_set = RuleSet.from_module(name, module)
    options, labels = rule_set.options, rule_set.stat_labels
    if not isinstance(options, tuple | list) or not all(isinstance(option, Option) for option in options):
        raise _fault(file, "OPTIONS must be a list of Option")
    if not isinstance(labels, Mapping) or not all(isinstance(text, str) for text in (*labels, *labels.values())):
        raise _fault(file, "STATISTICS must map each statistic's key to its label")
    if not isinstance(rule_set.title, str) or not isinstance(rule_set.score_label, str):
        raise _fault(file, "TITLE and SCORE_LABEL must be text")
    hooks: dict[str, Any] = {
        hook: _guarded(file, hook, function) for hook in (*REQUIRED, *OPTIONAL) if (function := getattr(rule_set, hook))
    }
    return replace(rule_set, options=tuple(options), **hooks)


def _guarded(file: str, hook: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        try:
            result = function(*arguments)
        except ChalkerError:
            raise
        except (Exception, SystemExit) as problem:
            raise _crash(file, hook, problem) from problem
        if wanted := _CHECKS[hook](result, arguments[-1]):
            raise _fault(file, f"{hook} must return {wanted}, not {quote(result)}")
        return json.loads(json.dumps(result)) if isinstance(result, dict) else result

    return call


def _check_state(state: object, _: object) -> str | None:
    """Undo keeps old states, so one that can be changed in place would corrupt the match."""
    try:
        hash(state)
    except TypeError:
        return "an immutable state, such as a number, a tuple or a frozen dataclass"
    return None


def _check_outcome(outcome: object, context: Context) -> str | None:
    if not isinstance(outcome, Outcome):
        return "an Outcome"
    if outcome.others is not None and (type(outcome.others) is not tuple or len(outcome.others) != len(context.others)):
        return "an Outcome whose others are a tuple with a state for each opponent"
    if wanted := _check_state((outcome.state, outcome.others), context):
        return f"an Outcome with {wanted}"
    counts = outcome.counts
    named = isinstance(counts, Mapping) and all(isinstance(key, str) for key in counts)
    if not named or not all(isinstance(number, int) for number in (outcome.points, *counts.values())):
        return "an Outcome whose points and counts are whole numbers"
    return None


def _check_data(data: object, _: object) -> str | None:
    try:
        json.dumps(data, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        return "plain JSON data"
    return None if isinstance(data, dict) else "a dict"


def _check_public_state(shown: Any, _: object) -> str | None:
    if wanted := _check_data(shown, None):
        return wanted
    if not isinstance(shown.get("score"), int | float):
        return 'a dict with a number as its "score"'
    marks, route = shown.get("marks", {}), shown.get("checkout") or []
    if not isinstance(marks, dict) or not all(isinstance(count, int) and 0 <= count <= 3 for count in marks.values()):
        return 'a dict whose "marks" map names to 0, 1, 2 or 3'
    if not isinstance(route, list) or not all(isinstance(dart, str) for dart in route):
        return 'a dict whose "checkout" is a list of darts\' names'
    return None


def _check_totals(totals: object, _: object) -> str | None:
    return (
        None
        if isinstance(totals, list | tuple) and all(isinstance(each, Total) for each in totals)
        else "a list of Total"
    )


def _check_text(text: object, _: object) -> str | None:
    return None if isinstance(text, str) else "text"


_CHECKS: dict[str, Callable[[Any, Any], str | None]] = {
    "new_player_state": _check_state,
    **dict.fromkeys(("apply_throw", "apply_total", "end_round", "react"), _check_outcome),
    "public_state": _check_public_state,
    "possible_visits": _check_totals,
    "statistics": _check_data,
    "summary": _check_text,
}


def _crash(file: str, doing: str, problem: BaseException) -> SetupError:
    lines = [frame.lineno for frame in traceback.extract_tb(problem.__traceback__) if frame.filename == file]
    message = str(problem)
    if isinstance(problem, SyntaxError) and problem.filename == file:
        lines, message = [problem.lineno], problem.msg
    place = f"{file}, line {lines[-1]}" if lines else file
    return _fault(place, f"{doing} failed with {type(problem).__name__}: {message[:200]}")


def _fault(place: str, what: str) -> SetupError:
    return SetupError(printable(f"rule set {place}: {what}"), code=_FAULTY)
