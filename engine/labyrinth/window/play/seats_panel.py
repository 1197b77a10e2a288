"""How far everyone has got: a row for each seat, or one for a team that plays together."""

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.colors import WHITE
from labyrinth.model.view import View, points_of
from labyrinth.painting.painter import paint_figure
from labyrinth.presenting.titles import bot_title
from labyrinth.protocol.messages import Countdown, Progress
from labyrinth.sentences import joined, say
from labyrinth.window.play.company_panel import absence
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.piles import other_piles, paint_piles, paint_track

LEAST_ROW, _TWO_LINES, _MOST_ROW = 24, 46, 72
_GAP = 4
_NEARLY_OUT = 0.2


def teams_of(view: View) -> list[list[int]]:
    """A seat with no partner is a team of one."""
    return view["teams"] or [[seat] for seat in range(len(view["names"]))]


def paint_seats(canvas: Canvas, room: Rect, controller: Controller) -> None:
    view, standings = controller.view, controller.standings
    if table := other_piles(view, standings, None):
        row, room = room.cut_bottom(28, _GAP)
        words = paint_piles(canvas, row.inset(8, 0), controller.appearance, table)
        labels = joined(", ", (pile.label for pile in table))
        canvas.text(labels, words, 13, canvas.colors.faint, align="right")
    seats = [seat for partners in teams_of(view) for seat in partners]
    columns, most = 1, _MOST_ROW
    if team := standings["team"]:
        columns, most = min(2, len(seats)), _TWO_LINES - 8
        for countdown in standings["countdowns"][:2]:
            row, room = room.cut_top(36, _GAP)
            _paint_countdown(canvas, row, countdown)
        row, room = room.cut_top(max(50, min(96, room.height - 15 * len(seats) - 12)), _GAP)
        _paint_together(canvas, row, controller, team)
    rows = -(-len(seats) // columns)
    room = room._replace(
        height=max(LEAST_ROW * rows - _GAP, min(room.height, (most + _GAP) * rows))
    )
    for seat, row in zip(seats, room.grid(columns, rows, _GAP), strict=False):
        _paint_seat(canvas, _paint_partners(canvas, row, view, seat), controller, seat)


def _paint_countdown(canvas: Canvas, row: Rect, countdown: Countdown) -> None:
    share = countdown["left"] / countdown["total"]
    color = WARNING if share <= _NEARLY_OUT else canvas.colors.accent
    canvas.panel(row, canvas.colors.panel)
    icon, rest = row.inset(10, 0).cut_left(24, 8)
    words, rest = rest.cut_left(rest.width * 0.4, 6)
    canvas.sign("clock", icon.centre, 24, color)
    text = say("{pile}: {count} left", pile=countdown["label"], count=countdown["left"])
    canvas.text(text, words, 14, color, bold=True)
    bar = Rect.around(rest.centre, rest.width, 12)
    canvas.panel(bar, canvas.colors.well, 6)
    if share:
        canvas.panel(bar._replace(width=max(12, bar.width * share)), color, 6)


def _paint_together(canvas: Canvas, row: Rect, controller: Controller, team: Progress) -> None:
    canvas.panel(row, canvas.colors.panel)
    heading, track = row.inset(10, 5).cut_top(20, 2)
    canvas.text(say("Your team"), heading, 14, bold=True)
    canvas.text(team["text"], heading, 15, canvas.colors.accent, bold=True, align="right")
    canvas.hotspot("our team", track, focusable=False)
    paint_track(canvas, track, controller.appearance, team["found"], team["total"])


def _paint_partners(canvas: Canvas, row: Rect, view: View, seat: int) -> Rect:
    """A strip beside the rows of a team, with its points. Returns what is left of the row."""
    if not view["teams"]:
        return row
    team = next(team for team in view["teams"] if seat in team)
    strip, row = row.cut_left(30, 3)
    if seat == team[0]:
        strip = strip._replace(height=len(team) * (strip.height + _GAP) - _GAP)
        points = points_of(view, team)
        canvas.panel(strip, canvas.colors.button)
        canvas.text(str(points), strip, 14, canvas.colors.accent, bold=True, align="centre")
        tip = say(
            "{who} are partners, with {count} point.",
            "{who} are partners, with {count} points.",
            who=[view["names"][member] for member in team],
            count=points,
        )
        canvas.hotspot(("team", seat), strip, tip=tip, focusable=False)
    return row


def _paint_seat(canvas: Canvas, row: Rect, controller: Controller, seat: int) -> None:
    view, appearance, standings = controller.view, controller.appearance, controller.standings
    progress, tall = standings["seats"][seat], row.height >= _TWO_LINES
    canvas.panel(row, canvas.colors.panel, 8, WHITE if seat in view["actors"] else "", 2)
    canvas.hotspot(("seat", seat), row, tip=_seat_tip(controller, seat))
    icon, rest = row.inset(6, 3 if tall else 1).cut_left(min(52, row.height - 4), 4)
    canvas.pawn(appearance.pawns[seat], icon.centre, icon.width)
    if figure := controller.scene["spares"][seat]:
        spare, rest = rest.cut_right(rest.height, 6)
        paint_figure(canvas, appearance, figure, spare)
        tip = say("{who}’s spare", who=view["names"][seat])
        canvas.hotspot(("spare", seat), spare, tip=tip, focusable=False)
    line, track = rest.cut_top(min(22, rest.height * 0.42)) if tall else (rest, rest)
    text = "" if standings["team"] else progress["text"]
    count, line = line.cut_right(min(line.width * 0.5, canvas.width_of(text, 14, True) + 4), 6)
    canvas.text(text, count, 14, canvas.colors.accent, bold=True, align="right")
    piles, shared = other_piles(view, standings, seat), track if tall else line
    left = paint_piles(canvas, shared.cut_right(shared.width * 0.45)[0], appearance, piles)
    shared = shared._replace(width=left.right - shared.x)
    if tall:
        paint_track(canvas, shared, appearance, progress["found"], progress["total"])
    else:
        line = shared
    if missing := absence(controller.follower.update, seat):
        tag, line = line.cut_right(canvas.width_of(missing, 12, True) + 10, 4)
        paint_tag(canvas, missing, tag.centre, 12, WARNING)
    paint_name(canvas, line, view["names"][seat], controller.snapshot["bots"][seat])


def paint_name(canvas: Canvas, line: Rect, name: str, bot: str | None, size: float = 14) -> None:
    """With a robot's sign and its level, for a bot."""
    level = bot_title(bot) if bot else ""
    wanted = 24 + canvas.width_of(level, 12) if bot else 0
    words, badge = line.cut_left(
        min(canvas.width_of(name, size, True) + 4, line.width - min(wanted, line.width / 2) - 4), 4
    )
    canvas.text(name, words, size, bold=True)
    if bot:
        icon, words = badge.cut_left(17, 3)
        canvas.sign("robot", icon.centre, 17, canvas.colors.faint)
        canvas.text(level, words, 12, canvas.colors.faint)


def _seat_tip(controller: Controller, seat: int) -> str:
    view, found = controller.view, controller.standings["seats"][seat]["found"]
    lines = [line for line in view["scores"] if line["seat"] == seat]
    scores = [
        say(
            "{label}: {count} point", "{label}: {count} points", label=s["label"], count=s["points"]
        )
        for s in lines
    ]
    things = joined(", ", (controller.appearance.about[id_] for id_ in found))
    return joined("\n", [view["names"][seat], *scores, things])
