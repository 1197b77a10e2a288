"""How a table stands, from its file's own words: playing every game again would take minutes."""

import threading
from pathlib import Path
from typing import Any

from cachetools import LRUCache

from labyrinth.errors import PluginError, SaveError, sentence_of, without_folder
from labyrinth.game import saves
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.model.values import Step, shared_run
from labyrinth.sentences import say
from labyrinth.server import records
from labyrinth.server.api import TableSummary
from labyrinth.server.glances import Glance, blank_summary
from labyrinth.theme.translations import Translations

_DAMAGED = say("This table's file is damaged. Its owner can mend it from a backup, or close it.")
_NEWER = say("This table needs a newer release of Labyrinth.")


class Summaries:
    """It remembers so many, each until its file changes."""

    def __init__(self, most: int) -> None:
        self._known: LRUCache[Path, tuple[int, Glance]] = LRUCache(most)
        self._lock = threading.Lock()

    def of(self, path: Path, *, trusted: bool = False) -> Glance | None:
        """A `trusted` one is open, so its file is not checked again after every move."""
        with self._lock:
            try:
                changed = path.stat().st_mtime_ns
            except OSError:
                return None
            if path not in self._known or self._known[path][0] != changed:
                glance = _read(path, changed / 1e9)
                if not trusted and glance.summary["fault"] in ("", _DAMAGED):
                    _check(glance.summary, path)
                self._known[path] = changed, glance
            return self._known[path][1]

    def failed(self, path: Path, error: SaveError) -> str:
        """It would not open. Returns what anyone may be told, since the error may hold a secret."""
        fault = _read(path, 0).summary["fault"]
        if not fault and (glance := self.of(path)):
            _note(glance.summary, path, error)
        return fault or _DAMAGED


def _check(summary: TableSummary, path: Path) -> None:
    """No rule is run, since one that never returns would hold up the lobby."""
    try:
        records.read_record(saves.read_data(path), path)
    except SaveError as error:
        _note(summary, path, error)


def _note(summary: TableSummary, path: Path, error: SaveError) -> None:
    """Only the owner sees a summary."""
    summary |= {"state": "damaged", "fault": without_folder(sentence_of(error), path)}


def _read(path: Path, changed: float) -> Glance:
    blank = blank_summary(path.stem, changed)
    try:
        data = saves.read_json(path)
        if data["format"] > saves.FORMAT or data["table"]["format"] > records.FORMAT:
            return Glance(blank | {"fault": _NEWER})
        texts, fault = Translations(data["theme"].get("translations", {})), _missing_rule(data)
        record, state = records.read_record(data, path), data["state"]
        summary = blank | {
            "name": texts.of_the_theme("name", str(data["theme"]["name"])),
            "players": [
                texts.of_a_pawn(name, name) for name in (str(s["name"]) for s in data["seats"])
            ],
            "actors": _actors(state),
            "winners": list(map(int, state["outcome"]["winners"])) if state["outcome"] else [],
            "turn": int(state["turn"]),
            "state": "damaged" if fault else "finished" if state["outcome"] else "playing",
            "fault": fault,
            "games": len(record["earlier"]) + 1,
        }
        claims = record.get("claims", {})
        return Glance(summary, record["guests"], record["bots"], claims, record["asked"]).filled()
    except (SaveError, LookupError, TypeError, ValueError, AttributeError):
        return Glance(blank | {"fault": _DAMAGED})


def _actors(state: dict[str, Any]) -> list[int]:
    done = [choice["step"]["seat"] for choice in state.get("sealed", ())]
    return [step.seat for step in shared_run([Step(**step) for step in state["steps"]], done)]


def _missing_rule(data: dict[str, Any]) -> str:
    known = {entry.key: entry for entry in known_rules()}
    for rule in data["rules"]:
        try:
            if load_rule(known[rule["name"]]).version < rule["version"]:
                return say(
                    "This table needs a newer version of the rule {rule}.", rule=rule["name"]
                )
        except (KeyError, PluginError):
            return say(
                "This table needs the rule {rule}, which the server has not loaded.",
                rule=rule["name"][:80],
            )
    return ""
