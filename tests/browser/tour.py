"""Walks through the pages. Each tour yields a name at every stop."""

from helpers import THEMES


def a_game(page, server):
    table = server.open("master", ["guest", "guest", "easy", "easy"], seed=1)
    page.join(table.link)
    yield "waiting"
    rival = table.join()
    page.tap(page.spot("top b"))
    yield "push"
    page.tap(page.spot("top b"))
    page.at_rest(1)
    yield "walk"
    page.press("Hint")
    page.sees(".hinting")
    yield "hint"
    page.press("Offer for advice")
    page.sees(".banner p:not(.hinting)")
    yield "offer"
    page.tap("[data-choice]")
    page.sees('[data-verb="ask"]')
    yield "ask"
    page.tap('[data-verb="ask"]')
    rival.play(rival.until(lambda update: update["actions"])["actions"][0])
    page.sees(".follow")
    yield "advised"
    page.tap('[data-verb="stay"]')
    page.sees('[data-verb="end"]')
    yield "hourglass"
    page.tap('[data-verb="end"]')
    rival.until(lambda update: update["actions"])
    rival.play("offer hourglass")
    rival.play("ask")
    page.sees('[data-verb="decline"]')
    yield "advise"
    page.tap('[data-verb="decline"]')
    rival.until(lambda update: "stay" in update["actions"] or len(update["actions"]) > 9)
    rival.ask("undo")
    page.sees(".question")
    yield "undo"
    for tool in ("Log", "Rules", "Settings"):
        page.press(tool)
        page.sees("dialog")
        yield tool.lower()
        page.press("Close")


def the_lobby(page, server):
    table = server.open("master", ["easy", "easy"], seed=1)
    table.owner().until(lambda update: update["view"]["outcome"])
    server.open("junior")
    page.visit(server.url).tap("summary")
    yield "doorstep"
    page.visit(f"{server.url}#key={server.key}").sees(".themes li:nth-child(15)")
    yield "lobby"
    page.tap(page.page.locator(".themes button").first)
    page.tap(page.page.get_by_text(page.word_for("Options"), exact=True))
    yield "setup"
    page.press("Open the table")
    page.sees(".qr")
    yield "guests"
    page.visit(table.watch_link).sees(".results")
    yield "results"
    page.press("See the board")
    yield "ended"
    page.visit(f"{server.url}#{table.id}.wrong").sees(".doorstep [role=alert], .doorstep p")
    yield "wrong-link"


def every_theme(page, server):
    for theme in THEMES:
        page.page.goto("about:blank")
        page.join(server.open(theme, ["guest", "easy"], seed=1).link).sees(".banner.own")
        yield theme
        page.press("Rules")
        page.sees("dialog")
        yield f"{theme}-rules"


TOURS = [a_game, the_lobby, every_theme]
