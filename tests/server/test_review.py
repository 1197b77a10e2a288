import time

import pytest

pytestmark = pytest.mark.slow


def test_a_review_tells_nothing_before_the_end_and_outlasts_a_rematch(server):
    table = server.open("junior", ["guest", "hard"], seed=1)
    guest, owner = table.join(), table.owner()
    assert guest.ask("review")["message"] == "The game is not over yet."
    assert guest.ask("replay", at=0, better=0)["code"] == "illegal"
    owner.ask("stand-in", seat=0, bot="gentle")
    owner.until(lambda update: update["verdict"])
    owner.ask("give-back", seat=0)
    first = guest.ask("review")
    assert (first["judged"], len(first["lines"]), first["points"]) == (0, 2, [])
    owner.ask("rematch")
    assert guest.ask("review")["code"] == "illegal"
    while (review := guest.ask("review", game=0))["judged"] < review["total"]:
        time.sleep(0.1)
    assert {point["seat"] for point in review["points"]} == {0}
    slip = next(point for point in review["points"] if point["better_end"])
    true, better = (
        guest.ask("replay", game=0, at=slip["better_end"], better=number)["view"]
        for number in (None, slip["number"])
    )
    assert true != better
