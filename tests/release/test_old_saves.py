"""Released saves open whole, for good. Never edit one; add another."""

import json
from pathlib import Path

import pytest

from chalker import Match

SAVES = sorted((Path(__file__).parent / "saves").glob("*.save"))

# These keys must stay, but their wording and the coach's opinions are free to improve.
WORDING = {"format", "message", "result", "score_label", "stat_labels", "text", "title"}
COACHING = {"advice", "win_chance"}


def as_recorded(now, then):
    """Today's data without the keys that have been added since, and with what is no promise as it was."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: then[key] if is_free_to_change(key, now, then) else as_recorded(now[key], then[key])
            for key in then
            if key in now
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_recorded, now, then))
    return pytest.approx(now) if isinstance(now, float) else now


def is_free_to_change(key, now, then):
    is_code = key == "result" and "action" in then  # A race throw's `result` is no sentence.
    return key in COACHING or (key in WORDING and not is_code and type(now[key]) is type(then[key]))


@pytest.mark.parametrize("file", SAVES, ids=lambda file: file.stem)
def test_a_released_save_opens_to_the_same_view(file):
    recorded = json.loads(file.with_suffix(".view.json").read_text(encoding="utf-8"))
    match = Match.loads(file.read_text(encoding="utf-8"))
    assert "notice" not in match.view()
    assert as_recorded(match.view(), recorded) == recorded
    assert Match.loads(match.dumps()).view() == match.view()


def test_every_family_has_a_released_save():
    families = {Match.loads(file.read_text(encoding="utf-8")).view()["family"] for file in SAVES}
    assert families == {"darts", "snooker", "race"}


def test_a_seed_keeps_its_throws():
    saved = Match.loads((SAVES[0].parent / "race-senet.save").read_text(encoding="utf-8"))
    again = Match("Senet", seed=2)
    for entry in saved.history():
        assert again.play("throw" if again.chances() else entry["action"]) == entry["action"]
