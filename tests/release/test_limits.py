import pytest

from tests.release.past_limits import CASES, write


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused_by_name(chalker, name):
    arguments, words = write(name, chalker.folder)
    message = chalker(*arguments, exits=2).stderr
    assert words in message
    assert len(message) < 1000
