"""Loading a rule set that somebody else wrote, so that its faults are reported with their file and line."""

import json
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from chalker.core.errors import ChalkerError, SetupError
from chalker.core.text import printable, quote, read_text
from chalker.darts.loading.checks import CONSTANT_CHECKS, HOOK_CHECKS, Check, check_countdown
from chalker.darts.loading.rule_set import HOOKS, REQUIRED, RuleSet, names_in

MAX_RULE_SET_SIZE = 1 << 20
_FAULTY = "faulty-rule-set"
_GIVE_DATA = ("public_state", "statistics")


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
    defined = names_in(module)
    if missing := [hook for hook in REQUIRED if not callable(defined.get(hook))]:
        raise _fault(file, f"it must define {' and '.join(missing)}")
    for constant, (is_right, wanted) in CONSTANT_CHECKS.items():
        if constant in defined and not is_right(defined[constant]):
            raise _fault(file, f"{constant} must be {wanted}")
    rule_set = RuleSet.from_module(name, module)
    if rule_set.extra_actions and not rule_set.apply_total:
        raise _fault(file, "EXTRA_ACTIONS needs apply_total")
    if (rule_set.counts_down or "left" in rule_set.extra_actions) and not rule_set.aim_for:
        raise _fault(file, "to count down, or to take what is left, aim_for must return a Countdown")
    hooks: dict[str, Any] = {
        hook: _guarded(file, hook, function) for hook in HOOKS if (function := getattr(rule_set, hook))
    }
    if rule_set.counts_down:
        hooks["aim_for"] = _guarded(file, "aim_for", hooks["aim_for"], check_countdown)
    return replace(rule_set, options=tuple(rule_set.options), **hooks)


def _guarded(file: str, hook: str, function: Callable[..., Any], check: Check | None = None) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        try:
            result = function(*arguments)
        except ChalkerError:
            raise
        except (Exception, SystemExit) as problem:
            raise _crash(file, hook, problem) from problem
        if wanted := (check or HOOK_CHECKS[hook])(result, arguments[-1]):
            raise _fault(file, f"{hook} must return {wanted}, not {quote(result)}")
        return json.loads(json.dumps(result)) if hook in _GIVE_DATA else result

    return call


def _crash(file: str, doing: str, problem: BaseException) -> SetupError:
    lines = [frame.lineno for frame in traceback.extract_tb(problem.__traceback__) if frame.filename == file]
    message = str(problem)
    if isinstance(problem, SyntaxError) and problem.filename == file:
        lines, message = [problem.lineno], problem.msg
    place = f"{file}, line {lines[-1]}" if lines else file
    return _fault(place, f"{doing} failed with {type(problem).__name__}: {message[:200]}")


def _fault(place: str, what: str) -> SetupError:
    return SetupError(printable(f"rule set {place}: {what}"), code=_FAULTY)
