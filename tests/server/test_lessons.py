"""The lesson at a table, and what it may cost."""

import pytest

from labyrinth.host.refusals import Refusal
from labyrinth.host.table import Client
from labyrinth.server import lessons


def asking():
    desk, pupils = lessons.Lessons("a" * 16), [Client((seat,), print) for seat in range(2)]
    return lambda who, **more: desk.answer(pupils[who], {"type": "lesson", "id": 1, **more})


def walk(cell, revision):
    return {"type": "play", "id": 0, "revision": revision, "action": f"walk {cell}"}


def test_each_has_a_lesson_of_their_own_which_cannot_go_on_for_ever(monkeypatch):
    monkeypatch.setattr(lessons, "MOST_ACTIONS", 2)
    ask = asking()
    ask(0, stage=0)
    with pytest.raises(Refusal, match="moved on"):
        ask(1, request=walk("b1", 0))
    ask(1, stage=0)
    for revision, cell in enumerate(["b1", "a1"]):
        update, answer = ask(0, request=walk(cell, revision))["messages"]
        assert (update["view"]["pawns"], answer["type"]) == ([cell], "ok")
    with pytest.raises(Refusal, match="moved on"):
        ask(0, request=walk("c3", 2))
    assert ask(1, request=walk("c3", 0))["messages"][0]["view"]["outcome"]["winners"] == [0]


@pytest.mark.parametrize(
    "wrong",
    [
        {},
        {"stage": -1},
        {"stage": 4},
        {"request": {"type": "hint", "id": 0, "revision": 0}},
        {"request": {"type": "play", "id": 0}},
    ],
)
def test_nothing_else_can_be_asked_of_it(wrong):
    (ask := asking())(0, stage=0)
    with pytest.raises(Refusal, match="makes no sense"):
        ask(0, **wrong)
