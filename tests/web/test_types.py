from typing import Literal, NotRequired, TypedDict

import pytest

from chalker.web import typescript


def test_the_apps_types_are_those_of_the_engine():
    written = {file.name: file.read_text() for file in typescript.FOLDER.iterdir()}
    assert written == typescript.declarations(), "run `python -m chalker.web.typescript`"


def declared(monkeypatch, **fields):
    shape = TypedDict("Sample", fields)
    shape.__module__ = "chalker.core.result"
    monkeypatch.setattr("chalker.core.result.Sample", shape, raising=False)
    return typescript.declarations()["core.d.ts"]


def test_each_kind_of_hint_has_its_form(monkeypatch):
    text = declared(monkeypatch, a=list[int | None], b=NotRequired[Literal["x", 1]], c=dict[int, tuple[str, float]])
    for line in ("a: (number | null)[];", 'b?: "x" | 1;', "c: Record<string, [string, number]>;"):
        assert line in text


def test_a_hint_that_json_cannot_hold_is_refused(monkeypatch):
    with pytest.raises(TypeError, match="no form in JSON"):
        declared(monkeypatch, a=set[int])
