"""Splits a test's cases between the quick run and the slow one. `.ci/run` runs both."""

import pytest


def mostly_slow(cases, quick=slice(1)):
    """The cases for `parametrize`, with all marked slow but the slice `quick`. A tuple holds several arguments."""
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    kept = range(len(cases))[quick]
    return [pytest.param(*case, marks=() if number in kept else pytest.mark.slow) for number, case in enumerate(cases)]
