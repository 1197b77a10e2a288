"""Walks through the window's screens. Each tour yields a name at every stop."""

import contextlib
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import labyrinth
from helpers import finished, played_on, write
from labyrinth import Game, Seat, load_theme, new_game
from labyrinth.client.guest import GuestConnection
from labyrinth.client.hosting import host_game
from labyrinth.game.game import begin
from labyrinth.game.themes import checked_design
from labyrinth.host.save_folder import saves_folder
from labyrinth.practice.fewest import Search
from labyrinth.practice.worlds import bundled_worlds
from labyrinth.protocol.links import TableLink
from labyrinth.window.screens.calendar import CalendarScreen
from labyrinth.window.screens.game import replay_screen
from labyrinth.window.screens.join_form import joined_screen
from labyrinth.window.screens.lesson import new_lesson
from labyrinth.window.screens.progress import Progress
from pictured import photograph
from window.driver import screen_for


def _pages(player, name):
    """Every page of the sheet that is open, which it then closes."""
    seen = []
    while (text := player.text()) not in seen:
        seen.append(text)
        yield f"{name}-{len(seen)}"
        if player.has(("page", "right")):
            player.click(("page", "right"))
    player.click("close")


def one_of_each_step(*games):
    """The first position in which each set of verbs is on offer."""
    found = {}
    for moment in (moment for game in games for moment in game._moment.history()):
        verbs = frozenset(action.verb for action in Game(moment).actions())
        if verbs:
            found.setdefault((moment.state.step.kind, verbs), Game(moment))
    return list(found.values())


def a_theme(player, theme, **options):
    player.restart(**options).click(("theme", theme))
    yield "menu"
    player.click(("tab", "options"))
    yield "options"
    player.click("rules")
    yield from _pages(player, "rules")
    game = finished(theme, min(4, load_theme(theme).players[-1]))
    wandered = played_on(new_game(theme, 2, seed=2), 60, bot="random")
    for number, position in enumerate(one_of_each_step(game, wandered)):
        player.start(position, **options).settle()
        yield f"step-{number}"
        player.press("c", release=False)
        yield f"step-{number}-card"
    player.click("log")
    yield from _pages(player, "log")
    player.start(game, **options).settle()
    yield "results"
    player.click("close")
    yield "ended"


def the_menu(player, **options):
    player.restart(**options, guided=False).shell.tick(0.1)
    yield "first-start"
    player.click("close", ("theme", "master"), *[("players", "right")] * 2)
    for _ in range(8):
        player.click((("seat", 1), "right"))
        yield "seats"
    player.click(("theme", "treasures"), ("handicap", 0))
    yield "handicap"
    player.click("close", ("pawn", 0))
    yield "pawns"
    player.click("close", "settings")
    yield "settings"
    player.click("close", "join", "confirm")
    yield "join"
    player.click("close", "saved")
    yield "no-saves"
    damaged = write(saves_folder() / "damaged.json", '{"format": 1, "th')
    finished("master").save(done := saves_folder() / "done.json")
    played_on(new_game("treasures", seed=1), 9).save(saves_folder() / "begun.json")
    player.restart(**options).click("saved")
    yield "saves"
    player.click(("delete", damaged))
    yield "delete"
    player.click("confirm", ("export", done))
    yield "exported"


def practice(player, **options):
    for stage in range(4):
        player.restart(lambda shell, stage=stage: new_lesson(shell, stage), **options)
        yield f"lesson-{stage}"
    player.restart(screen_for(finished("junior", bot="gentle"), replay_screen), **options)
    yield "replay"
    player.wait(lambda: player.has(("point", 0)))
    yield "review"
    for number in range(3):
        player.click(("point", number))
        if player.has("better"):
            player.click("better")
        yield f"turning-point-{number}"


def journey(player, **options):
    player.restart(**options).click("puzzles")
    yield "journey"
    player.click(("world", "hoard"))
    yield "shut-world"
    player.click(("world", "playroom"), ("stop", 0))
    yield "level"
    player.click("solution")
    yield "watch-it-solved"
    player.click("close")
    player.play(*Search(player.moment).shortest(1)[1])
    yield "solved"
    for world in bundled_worlds():
        for level in world.levels:
            Progress(player.shell.settings).record_level(level.id, 2)
    player.click("map")
    for world in bundled_worlds():
        player.click(("world", world.key))
        yield f"world-{world.key}"
    player.click(("world", "lair"), ("stop", 0))
    yield "rival"
    player.click("map", ("world", "playroom"), ("stop", 11))
    yield "match"
    player.click("map", "calendar")
    yield "its-calendar"
    player.click(date.today())
    yield "daily"


def the_people(player, **options):
    player.restart(**options, people={}).click("settings", "people")
    yield "no-people"
    record = {"color": "#3fb354", "wins": 5, "games": {"Junior": {"played": 4, "won": 3}}}
    nameless = {"stars": {"1": 3}, "days": [str(date.today() - timedelta(1))]}
    known = {"1": record, "2": record, "": nameless}  # letters would be taken for English
    player.restart(**options, people=known, playing="").click("settings", "people")
    yield "nameless"
    player.click(("person", "1"))
    yield "people"
    player.click("rename")
    yield "rename"
    player.type("2")
    player.press("enter")
    yield "name-taken"
    player.click("close", "merge")
    yield "merge-with-whom"
    player.click(("person", "2"))
    yield "merge"
    player.click("close", "remove")
    yield "remove"
    player.click("close", "close", "close")
    player.shell.open(CalendarScreen(player.shell, print))
    yield "calendar"
    player.click("earlier")
    yield "calendar-earlier"
    player.click("who")
    yield "who"
    player.click(("person", "1"))
    yield "was-that-you"
    player.restart(**options, people={}, playing="")


def a_young_child(player, **options):
    player.restart(**options).click(("theme", "treasures"), ("young", 0))
    yield "young-seat"
    player.click("play")
    player.wait(lambda: player.board_screen.hand_at)
    yield "led"


def a_series(player, **options):
    player.start(played_on(new_game("junior", seed=1)), **options).settle()
    player.click("rematch")
    yield "rematch"
    player.click("earlier")
    yield "earlier-results"
    missing = [Seat(bot="uninstalled:9"), Seat()]
    player.start(Game(begin(checked_design("junior"), missing, 1, 0)), **options).settle()
    player.click("close")
    yield "stalled-bot"


def a_first_game(player, **options):
    player.start(new_game("master", [Seat(), Seat(bot="easy")], seed=1), **options, guided=False)
    yield "tip-1"
    player.press("h", release=False)
    player.wait(lambda: player.controller.hint)
    yield "hint"
    player.release()
    player.play(player.controller.hint["actions"][0])
    yield "tip-2"
    player.play("stay")
    yield "hourglass"
    player.click(("verb", "end"))
    player.settle()
    yield "tip-3"


def guests(player, **options):
    player.restart(**options).click(*[(("seat", 1), "left")] * 3, "play")
    link = player.link_on_screen()
    yield "invitation"
    player.click(("name", 1))
    yield "seat-name"
    player.click("close", ("seat-link", 1))
    player.wait(lambda: player.shell.top.link["url"] != link)
    player.shell.top._code = "23456-76543"  # letters would be taken for English
    yield "own-link"
    with labyrinth.connect(link):
        player.wait(lambda: not player.shell.top.overlay)
        player.settle()
        yield "with-a-guest"
        player.press("g")
        yield "guests"
        player.click(("tab", "invitation"))
        player.wait(lambda: player.shell.top.link)
        asker = GuestConnection(TableLink.parse(link), "", player.shell.settings)
        asker.ask_for(1)
        player.wait(lambda: player.controller.follower.update["company"]["asked"])
        yield "asked-at-a-full-table"
        player.click("close")
        yield "asked"
        player.press("g")
        for button in ("free", "reissue"):
            player.click((button, 1))
            yield button
            player.click("close")
        player.click(("stand-in", 1))
        player.wait(lambda: player.has(("give-back", 1)))
        yield "stand-in"
        player.click("close", "menu")
        yield "leave"
    player.restart(**options)


def as_a_guest(player, **options):
    design, seats = checked_design("junior"), [Seat("7", "guest"), Seat(bot="guest")]
    with contextlib.closing(host_game(design, seats, 1, 0, None)) as host:
        door = host.server.room.door
        link = door.link(door.invitation)
        come = partial(joined_screen, link=TableLink.parse(link), name="")
        player.restart(come, **options).wait(lambda: player.has(("seat", 1)))
        yield "pick-a-seat"
        with labyrinth.connect(link), labyrinth.connect(link):
            player.restart(come, **options).wait(lambda: player.has(("seat", 1)))
            yield "full"
            player.click(("seat", 1))
            player.wait(
                lambda: not any(s.key == ("seat", 0) for s in player.shell.canvas().hotspots)
            )
            yield "asking"
            player.restart(**options)


def making(player, **options):
    player.restart(**options).click("make")
    yield "make"
    player.click("photos")
    yield "drop-photographs"
    for number in range(5):
        write(f"snaps/IMG_{number}000.jpg", photograph((90, 60)))
    player.drop(Path("snaps"))
    player.shell.tick(0)
    yield "adding"
    player.wait(lambda: player.has("undo"))
    yield "things"
    player.click(("pawns", 0))
    yield "pawn"
    player.click("add-emoji")
    player.type("777777")
    yield "no-emoji"
    player.click("close")
    for tab in ("look", "board", "try", "share", "rules"):
        player.click(("tab", tab))
        yield tab
    for shelf in ("extras", "basics"):
        player.click(("shelf", shelf))
        first, seen = player.text(), None
        while seen != first:
            player.click(("rules", "right"))
            yield "more-rules"
            seen = player.text()
    player.click(("options", "goal-deck"))
    yield "options"
    player.click("close", ("rule", "goal-deck"))
    yield "what-follows"
    player.click("close", ("tab", "board"), ("brush", "_"), ("square", "b1"), ("square", "a2"))
    yield "unplayable"
    player.click("undo", "undo", ("tab", "try"), "bots")
    player.wait(lambda: player.shell.top.tab.trial.played)
    player.shell.tick(0)
    player.click("stop")
    yield "results"
    player.click(("tab", "share"), "delete")
    player.shell.top.text = "1"  # a path would be taken for English
    yield "delete"
    player.click("close", "done", "make")
    yield "make-again"
    player.restart(**options)


TOURS = [
    the_menu,
    practice,
    journey,
    the_people,
    a_young_child,
    a_series,
    a_first_game,
    guests,
    as_a_guest,
    making,
]
