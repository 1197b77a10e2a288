"""Plays on the page as a person would, in real Chromium."""

import json
import os
import re
import shutil

from playwright.sync_api import expect

from helpers import ROOT
from labyrinth import Push
from labyrinth.language.languages import best_language, load_language
from served import eventually

HOUSE = "family-pc.lan"
"""Not localhost, so that the page is not a secure context, as on a home network."""
PHONE, SMALL_PHONE, ON_ITS_SIDE, LAPTOP = (390, 844), (360, 640), (844, 390), (1440, 900)
_FLAGS = [
    f"--host-resolver-rules=MAP {HOUSE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-gpu",
]
expect.set_options(timeout=30_000)


def launch(playwright):
    """The system's Chromium, or else Playwright's own."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("CHROMIUM") or installed
    return playwright.chromium.launch(executable_path=path, args=_FLAGS)


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def seated(server, page, theme="treasures", **more):
    """With the turn, and a rival at a bare socket."""
    table = server.open(theme, **more)
    page.join(table.link)
    rival = table.join()
    page.sees(".spot.offered")
    return table, rival


class Phone:
    def __init__(self, browser, size=PHONE, *, touch=True, motion=False, scale=1, **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            device_scale_factor=scale,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self.touch, self.errors, self.requests = touch, [], []
        self.language = load_language(best_language([options.get("locale", "en")]))
        self.context.on("request", lambda request: self.requests.append(request))
        self._ended = set()
        for ending in ("requestfinished", "requestfailed"):
            self.context.on(ending, lambda request: self._ended.add(request))
        self.context.on("weberror", lambda error: self.errors.append(error.error.stack))
        self.context.on("console", self._note)
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self._unanswered = set()
        self.page.on("websocket", self._follow)

    def _follow(self, socket):
        self._unanswered.clear()
        socket.on("framesent", lambda text: self._unanswered.add(json.loads(text).get("id")))
        socket.on(
            "framereceived", lambda text: self._unanswered.discard(json.loads(text).get("id"))
        )

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def visit(self, link):
        self.page.goto(link.replace("127.0.0.1", HOUSE))
        return self

    def join(self, link, name=None):
        self.visit(link).sees(".maze")
        if name:
            self.page.get_by_label("Your name").fill(name)
            self.press("Save")
            expect(self.page.locator(".seats")).to_contain_text(name)
        return self

    def come_back_having_missed_nothing(self, table, token):
        """Playing the missed moves would take seconds. It does not wait for the page."""
        if self.page.url != "about:blank":
            seen = [f"labyrinth / seen {table.id}", str(2**31)]
            self.page.evaluate("([name, text]) => localStorage.setItem(name, text)", seen)
            self.page.goto("about:blank")
        self.visit(f"{table.server.url}#{table.id}.{token}")

    def as_owner(self, table):
        self.visit(f"{table.server.url}#key={table.server.key}").sees(".tables")
        return self.join(table.watch_link)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self._next_frame()

    def _next_frame(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    # Looking

    def word_for(self, text, context=""):
        return self.language.find(text, context) or text

    def sees(self, selector, text=""):
        expect(self.page.locator(selector).first).to_be_visible()
        if text:
            expect(self.page.locator(selector).first).to_contain_text(text)

    def button(self, label):
        return self.page.get_by_role("button", name=self.word_for(label), exact=True).last

    def spot(self, spot):
        return self.page.locator(f'[data-spot="{spot}"]')

    @property
    def revision(self):
        return int(self.page.locator(".game").get_attribute("data-revision"))

    def at_rest(self, revision=None):
        at = "" if revision is None else f'="{revision}"'
        self.page.locator(f'.game[aria-busy="false"][data-revision{at}]').wait_for(state="attached")

    def token_at(self, table):
        stored = self.page.evaluate("({...localStorage})")
        return next(text for name, text in stored.items() if f"token {table.id}" in name)

    def wait_for_pictures(self):
        """Playwright's "networkidle" comes only once, perhaps before the board asks for any."""

        def all_drawn():
            ended, answered = len(self._ended), not self._unanswered
            self._next_frame()  # in which a picture that has come asks for a redraw
            self._next_frame()
            return answered and not self._unanswered and ended == len(self.requests)

        eventually(all_drawn)

    def board_picture(self):
        self.wait_for_pictures()
        return self.page.evaluate("document.querySelector('.maze canvas').toDataURL()")

    def serious_faults(self, *only):
        """By axe, which the page's own policy would not let in by a script tag."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        options = {"resultTypes": ["violations"]} | ({"runOnly": list(only)} if only else {})
        faults = self.page.evaluate("only => axe.run(only)", options)["violations"]
        return [
            (fault["id"], [node["html"] for node in fault["nodes"]][:3])
            for fault in faults
            if fault["impact"] in ("serious", "critical")
        ]

    # Touching

    def tap(self, locator):
        """Where it is on the screen. Its label may be read out as dimmed."""
        locator = self.page.locator(locator) if isinstance(locator, str) else locator
        (locator.tap if self.touch else locator.click)()

    def press(self, label):
        self.tap(self.button(label))

    def drag(self, start, end):
        """By a finger."""
        (x, y), (to_x, to_y) = centre_of(start), centre_of(end)
        session = self.context.new_cdp_session(self.page)
        path = [{"x": x + (to_x - x) * n / 8, "y": y + (to_y - y) * n / 8} for n in range(9)]
        for kind, points in zip(["Start", *["Move"] * 8, "End"], [*zip(path), ()], strict=True):
            if kind == "End":
                self.page.wait_for_timeout(200)  # or it is a fling, which swallows the next tap
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    def choose(self, locator):
        """With a second tap, if the first only showed what it would do."""
        self.tap(locator)
        again = map(self.word_for, ("Tap again to push", "Tap again to choose it"))
        if self.page.locator(".verbs .primary", has_text=re.compile("|".join(again))).count():
            self.tap(locator)

    def turn_the_spare_to(self, sides):
        for _ in range(3):
            if self.page.locator(".spare").get_attribute("data-pose") != sides:
                self.tap(".spare")

    def play(self, game, action):
        """`game` is the position that the page shows."""
        self.at_rest()
        before, args = self.revision, list(action.args)
        if (verb := self.page.locator(f'[data-verb="{action.verb}"]')).count():
            self.tap(verb)
            self.at_rest()
        if args and isinstance(args[0], Push) and not self.page.locator(".spot.passing").count():
            args.pop(0)  # the push that has been made
        tokens = {item["id"]: item["cell"] for item in game.view(None)["items"] if item["loose"]}
        for arg in args:
            self.at_rest()
            if self.revision != before:
                break  # a tile with one way to turn needs no second tap
            if isinstance(arg, Push):
                self.turn_the_spare_to(arg.sides)
                self.choose(self.spot(arg.entry))
            elif (choice := self.page.locator(f'[data-choice="{arg}"]')).count():
                self.choose(choice)
            else:
                self.choose(self.spot(tokens.get(arg, arg)))
        expect(self.page.locator(".game")).not_to_have_attribute("data-revision", str(before))
