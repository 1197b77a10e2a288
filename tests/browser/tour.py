"""Walks through the pages. Each tour yields a name at every stop."""


def a_game(page, server):
    table = server.open("master", ["guest", "guest", "easy", "easy"], seed=1)
    page.join(table.link)
    yield "waiting"
    page.press("Settings")
    yield "another-seat"
    page.press("Close")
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
    page.press("React")
    yield "reactions"
    page.press("Well played!")
    page.press("Settings")
    page.press("Play on another device")
    page.sees(".code")
    yield "own-link"
    page.press("Close")
    table.owner().ask("free-seat", seat=0)
    page.sees(".doorstep .primary")
    yield "freed"


def the_lobby(page, server):
    table = server.open("master", ["guest", "easy"], seed=1, rules={"lowest-token": {"tokens": 8}})
    (owner := table.owner()).ask("stand-in", seat=0, bot="easy")
    owner.until(lambda update: update["view"]["outcome"])
    server.open("junior")
    page.visit(server.url).tap(page.page.locator("summary").last)
    yield "doorstep"
    page.visit(f"{server.url}#key={server.key}").sees(".themes li:nth-child(15)")
    yield "lobby"
    page.tap(page.page.locator(".themes button").first)
    page.tap(page.page.get_by_text(page.word_for("Options"), exact=True))
    yield "setup"
    page.press("Open the table")
    page.sees(".qr")
    page.press("Bot plays")
    page.sees(".give-back")
    yield "guests"
    page.visit(table.watch_link).sees(".results")
    yield "results"
    page.press("See the board")
    yield "ended"
    page.press("Results")
    owner.ask("give-back", seat=0)  # or the bots would finish the next game too
    owner.ask("rematch")
    page.sees(".results .toast p")
    yield "rematch"
    page.press("To the new game")
    page.press("Log")
    page.press("Earlier games")
    yield "earlier"
    page.tap(".earlier-game")
    page.sees(".results .seat")
    yield "earlier-results"
    page.visit(f"{server.url}#{table.id}.wrong").sees(".doorstep [role=alert], .doorstep p")
    yield "wrong-link"


def a_review(page, server):
    table = server.open("junior", ["guest", "hard"], seed=1, rules={"shared-goal": {"cards": 4}})
    guest, owner = table.join(), table.owner()
    owner.ask("stand-in", seat=0, bot="random")
    owner.until(lambda update: update["verdict"])
    page.come_back_having_missed_nothing(table, guest.token)
    page.press("Review")
    page.tap(page.page.locator(".points .slip").first)
    yield "review"
    page.press("Try from here")
    page.sees(".banner.own")
    yield "trial"


def coming_back(page, server):
    handicap = {"1": {"goal-deck": {"cards": 3}}}
    table = server.open(seat_rules=handicap, names=[None, "Zöé"], turn_seconds=14 * 24 * 3600)
    page.visit(table.link).sees(".door-seat")
    yield "door"
    page.tap(page.page.locator(".door-seat").first)
    page.sees(".maze")
    table.join().close()
    table.knock(ask=1).next()
    page.sees(".question")
    yield "seat-asked"
    page.press("No")
    page.sees(".time-left")
    yield "timer"
    full = server.open("junior", names=["Àdà", "Bö"])
    full.seated()
    page.visit(full.link).sees(".door-seat")
    yield "full"
    page.tap(page.page.locator(".door-seat").first)
    page.sees(".code")
    yield "asking"
    page.join(server.open("pokemon").link).visit(server.url).sees(".own-games li:nth-child(2)")
    page.tap(page.page.locator("summary").first)
    yield "my-games"


def the_lesson(page, server):
    table = server.open("junior", young=[0])
    page.visit(table.link).sees(".door-seat")
    yield "young-seat"
    page.tap(page.page.locator(".door-seat").first)
    page.press("Learn")
    page.sees(".lesson")
    yield "lesson"
    table.join()
    page.sees(".way-back.urgent")
    yield "lesson-called"


TOURS = [a_game, the_lobby, a_review, coming_back, the_lesson]
