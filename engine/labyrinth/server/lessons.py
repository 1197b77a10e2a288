"""The lesson, for those at a table. Each plays it on a host of their own, apart from the game."""

from typing import Any, NamedTuple

from labyrinth.host.host import Host
from labyrinth.host.lesson_host import lesson_host
from labyrinth.host.refusals import STALE, Refusal
from labyrinth.host.table import Client
from labyrinth.practice.lesson import STAGES
from labyrinth.protocol.messages import LessonRequest, Taught
from labyrinth.server.artwork import Artwork
from labyrinth.server.requests import as_request, nonsense

MOST_ACTIONS = 100
"""In one stage. A game keeps all its past, and a pawn could walk to and fro for ever."""


class _Pupil(NamedTuple):
    host: Host
    client: Client
    heard: list[Any]


class Lessons:
    """No bot or hint thinks for it, so all its work counts towards its table's share of a core."""

    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self._pupils: dict[Client, _Pupil] = {}
        self.artwork: Artwork | None = None
        """Every stage looks the same."""

    def answer(self, asker: Client, request: LessonRequest) -> Taught:
        if "stage" in request:
            self._begin(asker, request["stage"])
        else:
            self._pass_on(asker, request.get("request", {}))
        heard = self._pupils[asker].heard
        messages, heard[:] = heard.copy(), []
        return {"type": "lesson", "id": request["id"], "messages": messages}

    def forget(self, asker: Client) -> None:
        self._pupils.pop(asker, None)

    def _begin(self, asker: Client, stage: int) -> None:
        if stage not in range(len(STAGES)):
            raise nonsense(f"the lesson's stages are 0 to {len(STAGES) - 1}")
        host, heard = lesson_host(stage), list[Any]()
        client = Client((0,), heard.append, language=asker.language)
        self.artwork = self.artwork or Artwork(host, self._table_id)
        host.join(client, {"token": "", "owner": False, "art": self.artwork.described})
        self._pupils[asker] = _Pupil(host, client, heard)

    def _pass_on(self, asker: Client, data: dict[str, Any]) -> None:
        if data.get("type") not in ("play", "look"):
            raise nonsense("a `lesson` has a `stage`, or a `request` that is a `play` or a `look`")
        pupil = self._pupils.get(asker)
        if pupil is None or pupil.host.table.revision >= MOST_ACTIONS:
            raise Refusal("stale", STALE)
        pupil.host.handle(pupil.client, as_request(data))
