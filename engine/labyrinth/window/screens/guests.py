"""For a table's owner: the invitation as a QR code, and what can be done with each seat."""

from functools import partial
from urllib.parse import urlsplit

from labyrinth.art.palette import WARNING
from labyrinth.art.qr import qr_image
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.presenting.titles import bot_title
from labyrinth.protocol.messages import Answer, Link, SeatRequestType, TableRequestType
from labyrinth.sentences import say
from labyrinth.window.play.company_panel import absence, paint_question, seat_question
from labyrinth.window.play.controller import Controller
from labyrinth.window.screens.seat_name import SeatNameForm
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import (
    ROW,
    Button,
    button,
    button_row,
    close_button,
    sheet,
    stepper,
    switch,
)

_HERE = "#7fe3a0"
_Tab = TableRequestType | tuple[SeatRequestType, int]
"""The request whose links are shown."""
_TABS: dict[TableRequestType, tuple[str, str]] = {
    "invitation": (say("To play"), say("Point a phone's camera at this to take a seat.")),
    "watching-link": (say("To watch"), say("Whoever has this link can watch, and sees no secret.")),
}
_FULL = say("Every seat is taken. With this link, a player who has lost theirs can ask for it.")


class GuestsScreen(Screen):
    overlay = True

    def __init__(self, shell: Services, controller: Controller) -> None:
        super().__init__(shell)
        self._controller, self._follower = controller, controller.follower
        self._closes_when_full = bool(self._follower.update["awaited"])
        self._links: list[Link] = []
        self._address, self._code = 0, ""
        self._open("invitation" if self._empty else "watching-link")

    @property
    def _empty(self) -> list[int]:
        company = self._follower.update["company"]
        return company["empty"] if company else []

    @property
    def link(self) -> Link | None:
        return self._links[self._address % len(self._links)] if self._links else None

    def _open(self, tab: TableRequestType) -> None:
        self._follower.inbox.ask(tab).then = partial(self._take_links, tab)
        self._tab: _Tab = tab
        self._links = []
        self.shell.repaint()

    def _take_links(self, tab: _Tab, answer: Answer) -> None:
        self._follower.explain(answer)
        if answer["type"] == "links":
            self._tab, self._links, self._code = tab, answer["links"], answer.get("code", "")
            self.shell.repaint()

    def _caption(self, tab: _Tab) -> str:
        if isinstance(tab, tuple):
            who = self._follower.update["view"]["names"][tab[1]]
            return say("This link is for {who} alone: it opens their seat.", who=who)
        return _FULL if tab == "invitation" and not self._empty else _TABS[tab][1]

    def tick(self, seconds: float) -> None:
        """The game behind goes on, and it is from there that we learn who has come."""
        self._controller.tick(seconds)
        self._controller.playback.skip()
        tab = self._tab
        if isinstance(tab, tuple) and tab[0] == "seat-link" and tab[1] not in self._empty:
            self._open("invitation")  # that link would now show its holder's secrets
        if self._closes_when_full and not self._follower.update["awaited"]:
            self.close()

    def paint(self, canvas: Canvas) -> None:
        room = sheet(canvas, 980, 576, say("Guests"))
        left, right = room.cut_left(340, 28)
        self._paint_link(canvas, left)
        footer, right = right.cut_bottom(ROW, 10)
        update, trouble = self._follower.update, self._controller.trouble
        flip = partial(self._follower.ask, "forbid-hints" if update["hints"] else "allow-hints")
        tip = say("Whether players at this table may ask for hints.")
        switch(
            canvas, "hints", footer.cut_left(170)[0], say("Allow hints"), update["hints"], flip, tip
        )
        close_button(canvas, footer, self.close, say("Back to the board (Esc)."))
        if not trouble and (question := seat_question(self._controller)):
            right = paint_question(canvas, right, question)
        else:
            line, right = right.cut_top(32, 8)
            canvas.text(self._summary(), line, 17, WARNING if trouble else "", bold=True)
        seats = len(update["bots"])
        for seat in range(seats):
            row, right = right.cut_top(min(62, (right.height + 4) / (seats - seat) - 4), 4)
            self._paint_seat(canvas, row, seat)

    def _summary(self) -> str:
        update = self._follower.update
        if trouble := self._controller.trouble:
            return trouble.message
        if update["awaited"]:
            return update["prompt"]
        watchers = update["company"]["watchers"] if update["company"] else 0
        if watchers:
            return say(
                "{count} person is watching.", "{count} people are watching.", count=watchers
            )
        return say("At this table")

    def _paint_link(self, canvas: Canvas, room: Rect) -> None:
        tabs, room = room.cut_top(32, 8)
        buttons = [
            Button(
                ("tab", tab), label, partial(self._open, tab), self._caption(tab), tab == self._tab
            )
            for tab, (label, _) in _TABS.items()
        ]
        button_row(canvas, tabs, buttons)
        if (link := self.link) is None:
            return
        row, room = room.cut_bottom(ROW, 6)
        url, _, token = link["url"].partition("#")
        if self._code:
            code, room = room.cut_bottom(34)
            canvas.text(self._code, code, 26, canvas.colors.accent, bold=True, align="centre")
        written, room = room.cut_bottom(34, 4)
        caption, room = room.cut_bottom(40, 6)
        canvas.image(qr_image(tuple(link["qr"]), canvas.px(min(room[2:]))), room.centre)
        canvas.paragraph(self._caption(self._tab), caption, 14, align="centre")
        by_code = say("Or, within ten minutes, type this code at"), url
        lines = by_code if self._code else (url, f"#{token}")
        for text, line in zip(lines, written.grid(1, 2), strict=True):
            canvas.text(text, line, 12.5, canvas.colors.faint, align="centre")
        if len(self._links) > 1:
            box, row = row.cut_left(210, 6)
            at, choose = self._address % len(self._links), partial(setattr, self, "_address")
            tip = say("If a phone cannot connect, try another of this computer's addresses.")
            shown = urlsplit(url).hostname or ""
            stepper(canvas, "address", box, range(len(self._links)), at, choose, shown, tip)
        tip = say("To send in a message.")
        button(canvas, row, Button("copy", say("Copy link"), self._copy, tip, sign="copy"))

    def _copy(self) -> None:
        if link := self.link:
            self.shell.clipboard.set_clipboard_text(link["url"])
            self.shell.tell(say("The link has been copied."))

    def _paint_seat(self, canvas: Canvas, row: Rect, seat: int) -> None:
        canvas.panel(row, canvas.colors.well)
        icon, rest = row.inset(8, 3).cut_left(row.height - 6, 8)
        pawn = self._controller.appearance.pawns[seat]
        canvas.pawn(pawn, icon.centre, icon.width)
        buttons = self._seat_buttons(seat)
        place, words = rest.cut_right(104 * len(buttons), 8)
        button_row(canvas, Rect.around(place.centre, place.width, 32), buttons, 13)
        name, state = Rect.around(words.centre, words.width, 38).grid(1, 2)
        canvas.text(self._follower.update["view"]["names"][seat], name, 15, bold=True)
        text, color = self._state(seat)
        canvas.text(text, state, 13, color or canvas.colors.faint)

    def _state(self, seat: int) -> tuple[str, str]:
        update = self._follower.update
        if own_bot := self._controller.info["seats"][seat]["bot"]:
            return bot_title(update["bots"][seat] or own_bot), ""
        if update["bots"][seat]:
            return say("A bot stands in"), ""
        if seat in self._controller.joined["seats"]:
            return say("At this screen"), _HERE
        if self._controller.trouble:
            return "", ""
        missing = absence(update, seat)
        return (missing, WARNING) if missing else (say("Connected"), _HERE)

    def _seat_buttons(self, seat: int) -> list[Button]:
        update, ask = self._follower.update, partial(self._follower.ask, seat=seat)
        company, own_bot = update["company"], self._controller.info["seats"][seat]["bot"]
        if own_bot or not company or self._controller.trouble:
            return []
        if update["bots"][seat]:
            press, tip = partial(ask, "give-back"), say("The bot stops playing this seat.")
            buttons = [Button(("give-back", seat), say("Give back"), press, tip, once=True)]
        else:
            press, tip = partial(ask, "stand-in"), say("A bot plays this seat for now.")
            buttons = [Button(("stand-in", seat), say("Bot plays"), press, tip, once=True)]
        if seat in company["empty"]:
            name = partial(self._ask_name, seat, named=seat in company["named"])
            show = partial(self._show_link, "seat-link", seat)
            shown, tip = self._tab == ("seat-link", seat), say("A link that takes only this seat.")
            buttons[:0] = [
                Button(("name", seat), say("Name"), name, say("Who will sit here?")),
                Button(("seat-link", seat), say("Own link"), show, tip, shown),
            ]
        elif seat in company["guests"]:
            tip = say("For someone whose phone is lost or flat. Their old link stops working.")
            buttons.insert(
                0, Button(("reissue", seat), say("New link"), partial(self._ask_reissue, seat), tip)
            )
            tip = say("Take the seat from this guest, so that another can have it.")
            buttons.insert(
                0, Button(("free", seat), say("Free seat"), partial(self._ask_free, seat), tip)
            )
        return buttons

    def _ask_name(self, seat: int, *, named: bool) -> None:
        name = self._follower.update["view"]["names"][seat] if named else ""
        unset = self._controller.appearance.pawns[seat].name
        save = partial(self._follower.ask, "name", seat=seat)
        self.shell.open(SeatNameForm(self.shell, name, unset, lambda typed: save(name=typed)))

    def _ask_free(self, seat: int) -> None:
        who = self._follower.update["view"]["names"][seat]
        text = say(
            "{who} will have to leave. The game waits until someone takes the seat by the "
            "invitation, or a bot plays it.",
            who=who,
        )
        self._closes_when_full = False
        confirm = (say("Free seat"), partial(self._free, seat))
        self.shell.open(Dialog(self.shell, say("Free this seat?"), text, confirm))

    def _free(self, seat: int) -> None:
        self._follower.ask("free-seat", seat=seat)
        self._open("invitation")

    def _ask_reissue(self, seat: int) -> None:
        who = self._follower.update["view"]["names"][seat]
        text = say("{who} can then play only by the new link, which is shown here once.", who=who)
        self._closes_when_full = False
        confirm = (say("New link"), partial(self._show_link, "reissue-seat", seat))
        self.shell.open(Dialog(self.shell, say("Make a new link?"), text, confirm))

    def _show_link(self, type_: SeatRequestType, seat: int) -> None:
        if self._follower.can_ask():
            reply = self._follower.inbox.ask(type_, seat=seat)
            reply.then = partial(self._take_links, (type_, seat))
