"""What the server's key allows: choosing a theme, and opening, listing and closing tables."""

import base64
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from aiohttp import web

from labyrinth.art.covers import cover_image
from labyrinth.bots.registry import known_bots
from labyrinth.errors import PluginError, TableError, ThemeError
from labyrinth.game.themes import RefusedRules, changed_design
from labyrinth.hooks.installed import in_full
from labyrinth.host.seating import named, why_not_called
from labyrinth.host.seats import GUEST, player_called
from labyrinth.host.table import Table
from labyrinth.host.turn_timer import TurnTimer
from labyrinth.model.values import Seat
from labyrinth.presenting.shelves import SHELVES, shelves_of
from labyrinth.presenting.titles import players_told
from labyrinth.sentences import spoken
from labyrinth.server.api import (
    Catalogue,
    ListedTable,
    NewTable,
    OpenedTable,
    SetupInfo,
    SetupQuery,
    TableList,
    TableSummary,
    ThemeCard,
)
from labyrinth.server.app import Server, not_found
from labyrinth.server.artwork import webp
from labyrinth.server.door import Door
from labyrinth.server.glances import for_the_reader
from labyrinth.server.keys import same
from labyrinth.server.opening import new_table
from labyrinth.server.requests import nonsense, parsed, shaped
from labyrinth.server.setup_info import design_called, file_called, setup_info
from labyrinth.server.tables import Tables
from labyrinth.theme.finding import known_themes
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.seat_rules import with_seat_rules

_COVER = (420, 252)


class Lobby:
    def __init__(self, server: Server, tables: Tables) -> None:
        self._server, self._tables = server, tables

    def routes(self) -> list[web.RouteDef]:
        routes: list[tuple[str, str, Callable[[web.Request], Awaitable[Any]], int]] = [
            ("POST", "tables", self._open, 201),
            ("GET", "tables", self._list, 200),
            ("DELETE", "tables/{table}", self._close, 200),
            ("GET", "themes", self._catalogue, 200),
            ("GET", "themes/{theme}", self._card, 200),
            ("POST", "setup", self._setup, 200),
        ]
        return [
            web.route(method, f"/api/{path}", partial(self._with_key, answer, status))
            for method, path, answer, status in routes
        ]

    async def _with_key(
        self, answer: Callable[[web.Request], Awaitable[Any]], status: int, request: web.Request
    ) -> web.Response:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not same(key.strip(), self._server.site.key):
            raise TableError(
                "This needs the server's key, as `Authorization: Bearer KEY`.", "bad-key"
            )
        try:
            return web.json_response(await answer(request), status=status)
        except (ThemeError, PluginError) as error:
            if isinstance(error, RefusedRules) and "language" in request.query:  # a player asks
                raise TableError(error.why, "bad-setup") from None
            raise TableError(str(error), "bad-setup") from None

    def _opened(self, id_: str) -> OpenedTable:
        door = Door(self._server.site, id_)
        return {
            "table": id_,
            "invite": door.invitation,
            "watch": door.watching,
            "link": door.link(door.invitation),
            "watch_link": door.link(door.watching),
        }

    async def _open(self, request: web.Request) -> OpenedTable:
        wanted = shaped(parsed(await request.read()), NewTable)
        table = await self._server.work(partial(_dealt, wanted))
        return self._opened(await self._tables.open(table))

    async def _list(self, request: web.Request) -> TableList:
        if not re.fullmatch("[0-9]{1,9}", page := request.query.get("page", "0")):
            raise nonsense("`page` is a whole number, from 0")
        summaries, more = await self._server.work(partial(self._tables.listed, int(page)))
        tables = [self._listed(summary) for summary in summaries]
        return {"tables": tables, "more": True} if more else {"tables": tables}

    def _listed(self, summary: TableSummary) -> ListedTable:
        return {**for_the_reader(summary), **self._opened(summary["table"])}

    async def _close(self, request: web.Request) -> dict[str, Any]:
        if not await self._tables.close(request.match_info["table"]):
            raise not_found()
        return {}

    async def _catalogue(self, _: web.Request) -> Catalogue:
        themes = [in_full(theme.key) for theme in await self._server.work(known_themes)]
        shelves = {shelf: spoken(label) for shelf, label in SHELVES.items()}
        bots = [in_full(bot.key) for bot in known_bots()]
        return {"themes": themes, "bots": bots, "shelves": shelves}

    async def _card(self, request: web.Request) -> ThemeCard:
        name = request.match_info["theme"]
        design, bundled = await self._server.work(
            lambda: (design_called(name), is_bundled(file_called(name)))
        )
        items = [item.picture for item in design.items.values()]
        cover = await self._server.draw(
            lambda: webp(cover_image(design.cover, design.look, items, design.pawns, _COVER))
        )
        return {
            "name": spoken(design.name),
            "description": spoken(design.description),
            "ages": design.ages,
            "minutes": design.minutes,
            "players": spoken(players_told(design.players)),
            "shelves": shelves_of(design, bundled=bundled),
            "cover": f"data:image/webp;base64,{base64.b64encode(cover).decode()}",
        }

    async def _setup(self, request: web.Request) -> SetupInfo:
        query = shaped(parsed(await request.read()), SetupQuery)
        return await self._server.work(partial(setup_info, query))


def _dealt(wanted: NewTable) -> Table:
    design = changed_design(design_called(wanted["theme"]), wanted.get("rules"))
    design = with_seat_rules(design, wanted.get("seat_rules"))
    if "human" in (name.strip().lower() for name in wanted["players"]):
        raise ThemeError("players: a server has no screen for a `human`; write `guest`")
    seats = [Seat(bot=player_called(name)) for name in wanted["players"]]
    for seat in wanted.get("young", ()):
        if seat not in range(len(seats)) or seats[seat].bot != GUEST:
            raise ThemeError(f"young: {seat} is not the number of a guest's seat, from 0")
        seats[seat] = replace(seats[seat], young=True)
    table = new_table(design, seats, wanted.get("seed"), wanted.get("first", 0))
    if len(names := wanted.get("names", [])) > len(seats):
        raise ThemeError("names: there are more than there are players")
    for seat, name in enumerate(names):
        if name and (why := why_not_called(table, seat, name)):
            raise TableError(why, "bad-setup")
        table = named(table, seat, name) if name else table
    return replace(table, timer=TurnTimer(wanted.get("turn_seconds") or 0))
