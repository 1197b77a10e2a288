"""Reviews of games between `gentle` and `expert`, asked of a host as a screen asks for them."""

import sys
import time
from collections import Counter

from labyrinth import make_bot, new_game
from labyrinth.client.in_process import LocalConnection
from labyrinth.client.inbox import Inbox
from labyrinth.game.game import moment_of
from labyrinth.game.moment import Moment
from labyrinth.host.host import Host
from labyrinth.protocol.messages import Answer
from report import heading, row

THEMES = ("treasures", "master", "twist", "duel", "rush", "cards")
_FEWEST_TURNS = {"master": 60}


def _played(theme: str, seed: int = 1) -> Moment:
    game, bots = new_game(theme, 2, seed=seed), [make_bot("gentle", 1), make_bot("expert", 1)]
    while game.actor is not None:
        game.play(bots[game.actor].choose(game))
    long_enough = game.state.turn + 1 >= _FEWEST_TURNS.get(theme, 0)
    return moment_of(game) if long_enough else _played(theme, seed + 1)


def _ask(inbox: Inbox, type_: str) -> Answer:
    reply = inbox.ask(type_)
    inbox.deliver()
    assert reply.answer
    return reply.answer


def main(*themes: str) -> None:
    heading("Review", "Turns", "Graph", "All", "For 60 turns", "Slips: `gentle`", "`expert`")
    for theme in themes or THEMES:
        last = _played(theme)
        inbox, start, times = Inbox(LocalConnection(Host(last))), time.perf_counter(), []
        while (review := _ask(inbox, "review"))["type"] == "review":
            times.append(time.perf_counter() - start)
            if review["judged"] == review["total"]:
                break
            time.sleep(0.2)
        frame, moments, turns = _ask(inbox, "replay"), last.history(), last.state.turn + 1
        assert frame["type"] == "frame"
        slips = Counter(moments[at + 1].mover for at in frame["missed"] or ())
        spans = f"{times[0]:.2f} s", f"{times[-1]:.1f} s", f"{times[-1] * 60 / turns:.1f} s"
        row(f"`{theme}`", turns, *spans, slips[0], slips[1])


if __name__ == "__main__":
    main(*sys.argv[1:])
