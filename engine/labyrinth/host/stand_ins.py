"""Bots that take a seat over: from a person who has left, or from a bot that cannot play."""

from dataclasses import replace

from labyrinth.bots.registry import bot_key, known_bots
from labyrinth.errors import IllegalAction, PluginError
from labyrinth.hooks.installed import in_full
from labyrinth.host.refusals import Refusal
from labyrinth.host.table import STAND_IN, Table
from labyrinth.protocol.messages import SeatRequest
from labyrinth.sentences import say


def bot_asked_for(request: SeatRequest) -> str:
    try:
        return bot_key(request.get("bot", STAND_IN))
    except PluginError as error:
        raise Refusal("bad-message", str(error)) from None


def why_missing(bot: str | None) -> str:
    """Nothing if it is there."""
    if bot is None or in_full(bot) in {in_full(entry.key) for entry in known_bots()}:
        return ""
    return say("The bot {bot} is not installed. Another can take its seat.", bot=bot[:80])


def with_another_bot(table: Table, request: SeatRequest) -> Table:
    """For good, so only in place of one that has stopped or is missing."""
    seat, seats = request["seat"], table.moment.match.seats
    if seat not in range(len(seats)) or not seats[seat].bot:
        raise IllegalAction(say("That is not a bot's seat."))
    if not (why_missing(table.bots[seat]) or (table.stalled and table.stalled_seat == seat)):
        raise IllegalAction(say("That bot can still play."))
    bot = bot_asked_for(request)
    moment = table.moment.reseated(seat, replace(seats[seat], bot=bot))
    return replace(table, moment=moment).handed(seat, bot)
