"""One browser's games. Its seats are in a cookie, since a browser may clear a page's own storage.

Nothing else reads that cookie, and only the server's own page gets an answer here.
"""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Iterable

from aiohttp import web

from labyrinth.assets.cache import digest
from labyrinth.encoding import encoded
from labyrinth.errors import TableError
from labyrinth.protocol.links import TABLE_ID
from labyrinth.server.api import GamesQuery, HeldSeat, OwnGame, OwnGames
from labyrinth.server.door import Door, Site
from labyrinth.server.glances import Glance, for_the_reader
from labyrinth.server.news import News
from labyrinth.server.requests import parsed, shaped
from labyrinth.server.room import Rooms

MOST_IN_THE_COOKIE = 80
_COOKIE = "labyrinth-seats"
_SEAT = re.compile(rf"({TABLE_ID})([a-z2-7]{{26}})([1-9])")
_LIFE = 400 * 24 * 3600
"""In seconds: the longest that browsers allow. It starts again with each visit."""
_LONGEST_WAIT, _SETTLING = 50, 0.2
"""The first is within nginx's timeout. The second lets a move be told to its table first."""


def _text(seat: HeldSeat) -> str:
    return f"{seat['table']}{seat['token']}{seat['player']}"


def _seats_in(texts: Iterable[str]) -> list[HeldSeat]:
    found = filter(None, map(_SEAT.fullmatch, dict.fromkeys(texts)))
    return [{"table": each[1], "token": each[2], "player": int(each[3])} for each in found]


def _game(held: HeldSeat, glance: Glance, seat: int) -> OwnGame:
    summary = for_the_reader(glance.summary)
    if summary["state"] == "damaged":  # the cause is for the owner
        return {**summary, **held, "fault": "", "seat": seat, "waits": ""}
    if glance.has_the_turn(seat):
        return {**summary, **held, "seat": seat, "waits": "turn"}
    return {**summary, **held, "seat": seat, "waits": "question" if glance.is_asked(seat) else ""}


def _in_order(games: Iterable[OwnGame]) -> OwnGames:
    oldest_first = sorted(games, key=lambda game: (game["played"], game["table"]))
    others = [game for game in oldest_first[::-1] if not game["waits"]]
    others.sort(key=lambda game: game["state"] == "finished")
    listed = [*(game for game in oldest_first if game["waits"]), *others]
    standings = sorted(encoded(game | {"played": "", "turn": 0}) for game in listed)
    return {"games": listed, "tag": digest(b"".join(standings))}


class GameLists:
    def __init__(self, site: Site, rooms: Rooms, news: News) -> None:
        self._site, self._rooms, self._news = site, rooms, news

    async def answer(self, request: web.Request) -> web.StreamResponse:
        # Another site's page cannot send this type without leave, which it never gets.
        if request.content_type != "application/json":
            raise TableError("This needs `Content-Type: application/json`.", "forbidden")
        query = shaped(parsed(await request.read()), GamesQuery)
        kept = request.cookies.get(_COOKIE, "").split(".")
        seats = _seats_in([*map(_text, query["seats"]), *kept])
        with self._news.of({seat["table"] for seat in seats}) as news:
            own, elsewhere = await self._look_up(seats)
            if own["games"] and (known := query.get("known")):
                return await _streamed(request, self._changes(seats, own, known, news))
        answer = web.Response(body=encoded(own) + b"\n", content_type="application/json")
        if "known" not in query and (own["games"] or any(kept)):  # a late one would undo a newer
            _keep([*own["games"], *elsewhere], request, answer)
        return answer

    async def _changes(
        self, seats: list[HeldSeat], own: OwnGames, known: str, news: asyncio.Event
    ) -> AsyncIterator[OwnGames]:
        """The last is as things then stand, whether or not they have changed."""
        end = asyncio.get_running_loop().time() + _LONGEST_WAIT
        with contextlib.suppress(TimeoutError):
            while own["games"] and not self._news.is_over:
                if own["tag"] != known:
                    known = own["tag"]
                    yield own
                async with asyncio.timeout_at(end):
                    await news.wait()
                await asyncio.sleep(_SETTLING)
                news.clear()
                own, _ = await self._look_up(seats)
        yield (await self._look_up(seats))[0]

    async def _look_up(self, seats: list[HeldSeat]) -> tuple[OwnGames, list[HeldSeat]]:
        """With the seats at unknown tables, which may be at another port of this machine."""
        games: dict[tuple[str, int], OwnGame] = {}
        elsewhere = []
        for held in seats:
            glance = await self._rooms.glance(held["table"])
            if glance is None or not glance.guests:
                elsewhere.append(held)
                continue
            seat = Door(self._site, held["table"]).seat_of(held["token"], glance.guests)
            if seat is not None:
                games.setdefault((held["table"], seat), _game(held, glance, seat))
        return _in_order(games.values()), elsewhere


async def _streamed(request: web.Request, lists: AsyncIterator[OwnGames]) -> web.StreamResponse:
    """A line for each. A request for each would cost a busy server a fifth of its time."""
    headers = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"}  # for nginx
    await (answer := web.StreamResponse(headers=headers)).prepare(request)
    async for own in lists:
        await answer.write(encoded(own) + b"\n")
    return answer


def _keep(seats: list[HeldSeat], request: web.Request, answer: web.Response) -> None:
    """With no path it is for this request's folder alone, wherever a proxy has put that."""
    text = ".".join(map(_text, seats[:MOST_IN_THE_COOKIE]))
    secure = "; Secure" * request.headers.get("Origin", "").startswith("https:")
    answer.headers["Set-Cookie"] = (
        f"{_COOKIE}={text}; Max-Age={_LIFE}; HttpOnly; SameSite=Strict{secure}"
    )
