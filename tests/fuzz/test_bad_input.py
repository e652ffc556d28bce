from random import Random

import pytest

from tests.fuzz.damage import Choices
from tests.fuzz.targets import TARGETS


@pytest.mark.slow
@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_refused_clearly_or_works(name, tmp_path):
    rng = Random(name)
    accepted = [TARGETS[name](Choices(rng.randbytes(600)), tmp_path) for _ in range(120)]
    assert any(accepted), "the damage is too heavy to reach past the parser"
