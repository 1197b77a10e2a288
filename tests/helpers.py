import ctypes
import json
import os
import re
import signal
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

import pytest

from labyrinth import (
    Action,
    Entry,
    Mark,
    Rule,
    Seat,
    Step,
    ThemeError,
    Verb,
    hook,
    load_plugin,
    load_theme,
    make_bot,
    new_game,
)
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.host.save_folder import saved_games
from labyrinth.presenting.options import lengths_of
from labyrinth.testing import drawn_game

ROOT = Path(__file__).parent.parent
THEMES = (ROOT / "themes/order.txt").read_text().split()
SAVES = sorted((ROOT / "tests/saves").glob("*/*.json"))
CORE = ["treasures", "pokemon", "master"]
LONG = bool(os.environ.get("LONG"))
"""LONG=1 gives games their full length, and tests that try their luck more tries."""
EACH_KIND = THEMES if LONG else ["master", "dragon", "rush", "cards", "rings", "dash", "grand"]
"""For a slow sweep: a game for each kind of board and turn, and the largest."""
TRANSLATIONS = ["de", "fr", "es"] if LONG else ["de"]
"""To tour every screen in, besides the made-up language, whose words are longer than any."""

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs Unix")

PERSON, BOT = Seat(), Seat(bot="easy")
TOP_B = Entry.parse("top b")

# The top row and the two sides are one path. Row 4 slides without changing anything,
# so WAIT is a push that leaves this board as it is, however often it is played.
HOOP = """
    ┌ ─ ─ ─ ┐
    │ │ │ │ │
    │ ─ ─ ─ │
    ┼ ┼ ┼ ┼ ┼
    ╵ ─ ─ ─ ╵
"""
WAIT = "push left 4 NESW"


def play(game, *actions):
    return [event for action in actions for event in game.play(action)]


def legal(game, verb=None):
    return [str(action) for action in game.actions() if verb in (None, action.verb)]


def pile(game, name, owner, viewer=None):
    piles = game.view(viewer)["piles"]
    return next(p for p in piles if (p["name"], p["owner"]) == (name, owner))["items"]


def cell_of(game, item):
    return next((i["cell"] for i in game.view(None)["items"] if i["id"] == item), None)


def score(game, seat, viewer=None):
    return {s["label"]: s["points"] for s in game.view(viewer)["scores"] if s["seat"] == seat}


def sought(game, seat):
    return [target["item"] for target in game.view(seat)["targets"]]


def position_of(game):
    """Seat 0's, for the solver."""
    view = game.view(0)
    position = {
        "board": [" ".join(row) for row in view["board"]],
        "spare": view["spare"],
        "pawn": view["pawns"][0],
        "target": view["targets"][0]["cell"],
    }
    return position | ({"last_push": view["last_push"]} if view["last_push"] else {})


def played_on(game, actions=10_000, until=lambda game: True, bot="easy"):
    """After that many actions by a bot, and as many more as `until` needs."""
    chooser = make_bot(bot, seed=1)
    while game.actor is not None and (actions > 0 or not until(game)):
        game.play(chooser.choose(game))
        actions -= 1
    return game


def finished(theme, players=2, bot="easy"):
    """A bundled game played to its end. `players` is a number, or a list of seats."""
    game = new_game(theme, players, seed=1)
    play(game, *_actions_to_the_end(theme, len(game.seats), bot))
    return game


@cache  # choosing takes far longer than playing, and only text passes from one test to another
def _actions_to_the_end(theme, players, bot):
    game = played_on(new_game(theme, players, seed=1), bot=bot)
    return tuple(str(moment.action) for moment in game._moment.history()[1:])


def short(theme, rules=None):
    """`rules`, with the menu's short length wherever they set none."""
    rules = dict(rules or {})
    design = changed_design(checked_design(theme), rules)
    for length in () if LONG else lengths_of(design, design):
        options = rules[length.rule] if isinstance(rules.get(length.rule), dict) else {}
        rules[length.rule] = {length.name: length.short} | options
    return rules


class Whispers(Rule):
    name, help = "whispers", "An event after each push, and a mark, for every audience."

    def messages(self, state):
        yield "For all.", 0, "all"
        yield "For nobody.", 0, "nobody"
        yield from ((f"For {seat}.", seat, "owner") for seat in state.seats)

    @hook
    def on_event(self, draft, event):
        for text, seat, audience in self.messages(draft) if event.kind == "pushed" else ():
            draft.emit("whisper", seat, text, audience=audience)

    @hook
    def view(self, state):
        return [Mark("status", text=t, seat=s, audience=a) for t, s, a in self.messages(state)]


def load_whispers():
    load_plugin(Whispers)
    return {"whispers": True}


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def stretch(path, size):
    """It takes no room, whereas on Windows `truncate` writes every byte."""
    with open(path, "r+b") as file:
        file.seek(size - 1)
        file.write(b"\0")


def paths_looked_at(monkeypatch):
    """From now on. On Windows, the functions of `os.path` do not go through `os.stat`."""
    paths = []

    def noting(real, path, **options):
        paths.append(str(path))
        return real(path, **options)

    of_paths = ("exists", "lexists", "isdir", "isfile", "islink", "realpath")
    for module, names in ((os, ("stat", "lstat", "listdir")), (os.path, of_paths)):
        for name in names:
            monkeypatch.setattr(module, name, partial(noting, getattr(module, name)))
    return paths


def problems(text):
    with pytest.raises(ThemeError) as refused:
        load_theme(write("t.yaml", text))
    return str(refused.value)


def run_python(*arguments, **environment):
    """In a new process. An environment variable given as None is removed."""
    env = {k: str(v) for k, v in (os.environ | environment).items() if v is not None}
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, env=env
    )


_CTRL_C = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
windows.SetConsoleCtrlHandler(None, True)
assert windows.GenerateConsoleCtrlEvent(0, 0)
"""


def own_terminal():
    """Options for Popen, so that Ctrl+C reaches that process and its children, and no others."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NO_WINDOW}
    # A shell that runs the tests in the background has Ctrl+C ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return {"start_new_session": True, "preexec_fn": heed}


def press_ctrl_c(process):
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", _CTRL_C, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def fake_package(name, entry_points, modules):
    """A folder that, once on the path, looks like an installed package."""
    folder = Path(f"site-{name}").resolve()
    info = folder / f"{name.replace('-', '_')}-1.0.dist-info"
    write(info / "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    write(info / "entry_points.txt", entry_points)
    for path, text in modules.items():
        write(folder / path, text)
    return folder


def hoop(theme, pawns=("a1", "e5"), **position):
    return drawn_game(theme, HOOP, pawns=pawns, spare="┼", **position)


def marks(game, kind):
    return [mark["at"] for mark in game.view(None)["marks"] if mark["kind"] == kind]


def about_to_earn(bonus, theme="bonus", piles=None, **position):
    """WAIT pushes out a marked tile, and so would a second WAIT."""
    traits = {"e4": {"bonus": bonus}, "d4": {"bonus": "push-again"}}
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat", "map"], []]} | (piles or {})
    return hoop(theme, traits=traits, items={"owl": "c1", "bat": "e1"}, piles=piles, **position)


def facing_the_owl(**more):
    """Red can walk to the owl on c1 after WAIT. Both cards are secret."""
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat"], []]}
    return hoop("treasures", items={"owl": "c1", "ring": "c5"}, piles=piles, **more)


def load_rule_with(name="odd", **members):
    """Load a rule whose functions are its hooks, and return the `rules` that switch it on."""
    hooks = {key: hook(member) if callable(member) else member for key, member in members.items()}
    load_plugin(type("Odd", (Rule,), {"name": name, "help": "Something odd."} | hooks))
    return {name: True}


def on(kind, react):
    """An `on_event` hook for one kind of event."""
    return lambda self, draft, event: react(self, draft) if event.kind == kind else None


def saved(game):
    game.save("game.json")
    return json.loads(Path("game.json").read_text(encoding="utf-8"))


def fixture_save(theme, stage):
    return next(path for path in SAVES if path.stem == f"{theme}-{stage}")


def saves():
    return [path for _, path in saved_games()]


def about_to_fly_to(card):
    """Red holds Fly and one last card, which is secret. Reaching it would win."""
    piles = {"goal": [[card], ["bat"]], "deck": [[], []], "power": [["fly"], []]}
    items = {"owl": "c5", "ring": "b3", "bat": "d2"}
    return hoop("powers", items=items, piles=piles, rules={"return-home": False})


def load_naming():
    """A rule whose choices tell the secret: the actor may name the card that it seeks."""

    def actions(self, state):
        return [Action("name", card) for card in state.pile("goal", state.step.seat)]

    return load_rule_with(
        verbs={"name": Verb("Name", ("item",))},
        actions=actions,
        on_event=on("name", lambda self, draft: draft.end_step()),
    )


def load_bidding(slip=""):
    """The highest secret bid starts. `slip` is a mistake to make in it."""

    def setup(self, draft):
        draft.open_with(*(Step("bid", seat, "Bid to go first.") for seat in draft.seats))

    def actions(self, state):
        return [
            Action("bid", n) for n in range(6) if state.step.kind == "bid" and slip != "no actions"
        ]

    def on_event(self, draft, event):
        if event.kind == "bid":
            draft.end_step()
            draft.keep_secret("bid", event.seat, event.args[0], among=range(6))
            draft.emit(
                "sealed", event.seat, f"Bids {event.args[0]}." if slip == "event" else "Bids."
            )
            self.remember(draft, last=event.args[0] if slip == "memory" else None)
            if not draft.steps:
                bids = [draft.take_secret("bid", seat) for seat in draft.seats]
                draft.emit("shown", None, f"The bids were {bids}.")
                draft.set_next_seat(bids.index(max(bids)))

    verbs = {"bid": Verb("Bid", ("number",), secret=slip != "open verb")}
    return load_rule_with(verbs=verbs, setup=setup, actions=actions, on_event=on_event)


def example_in(page, file):
    """The blocks that a page of the manual marks with that file's name."""
    pattern = rf"(?s)<!-- (?:file|append): {re.escape(file)} -->\n```\w+\n(.*?)```"
    return "\n".join(re.findall(pattern, (ROOT / page).read_text(encoding="utf-8")))
