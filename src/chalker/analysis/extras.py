"""The optional libraries, and what to say when they are missing."""

from importlib.util import find_spec
from typing import Literal

from chalker.core.errors import ChalkerError

_LIBRARIES = {
    "analysis": ("numpy", "numba", "matplotlib"),
    "cluster": ("numpy", "numba", "distributed"),
    "pettingzoo": ("numpy", "gymnasium", "pettingzoo"),
}


def require(extra: Literal["analysis", "cluster", "pettingzoo"]) -> None:
    if missing := [library for library in _LIBRARIES[extra] if find_spec(library) is None]:
        raise ChalkerError(
            f"this needs Chalker's {extra} extra ({', '.join(missing)} not found). "
            f'Install it with: python -m pip install "chalker[{extra}]" (in a checkout: ".[{extra}]")',
            code="missing-extra",
        )
