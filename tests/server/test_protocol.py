"""The published schema, and the manual's client."""

import json
import os
import subprocess
from typing import get_args, get_type_hints

import pytest
from jsonschema import Draft202012Validator

from helpers import ROOT, THEMES, example_in, needs_unix, write
from labyrinth.protocol.messages import Message

pytestmark = pytest.mark.slow
SCHEMA = json.loads((ROOT / "schemas/protocol.schema.json").read_bytes())


def check(message, shape):
    """With no key that the schema does not know."""
    closed = {name: d | {"additionalProperties": False} for name, d in SCHEMA["$defs"].items()}
    Draft202012Validator({"$ref": f"#/$defs/{shape}", "$defs": closed}).validate(message)


def test_every_kind_of_message_fits_the_published_schema(server):
    shapes = {get_args(get_type_hints(s)["type"])[0]: s.__name__ for s in get_args(Message)}
    heard = []
    for theme in THEMES:
        table = server.open(theme, ["guest", "easy"])
        player = table.join(key=server.key)
        for request in ("preview", "path", "why-not", "hint", "peek", "invitation", "redo", "play"):
            player.until(lambda update: update["actions"])
            player.ask(request, action=player.update["actions"][0])
        player.until(lambda update: update["actions"])
        player.ask("look", chosen="")
        player.ask("log")
        player.ask("react", reaction="clap")
        player.ask("seat-link", seat=0)
        heard.append(table.knock(picking=True, ask=0).next())
        player.ask("replay")
        heard += player.heard
    heard.append(player.ask("lesson", stage=0))
    owner = server.open("junior", ["guest", "easy"], rules={"shared-goal": {"cards": 1}}).owner()
    owner.ask("stand-in", seat=0, bot="easy")
    owner.until(lambda update: update["view"]["outcome"])
    heard.append(owner.ask("review"))
    for message in heard:
        check(message, shapes[message["type"]])
    assert {message["type"] for message in heard} == set(shapes)
    check(server.api("GET", "tables")[1], "TableList")
    check(server.api("GET", "themes")[1], "Catalogue")
    check(server.api("GET", "themes/master")[1], "ThemeCard")
    check(server.api("POST", "setup", {"theme": "master"})[1], "SetupInfo")
    check(server.api("GET", "nothing")[1], "Failure")


def test_the_manual_names_every_request_and_every_code():
    manual = (ROOT / "docs/protocol.md").read_text("utf-8")
    fields = [
        d["properties"].get(key, {}) for d in SCHEMA["$defs"].values() for key in ("type", "code")
    ]
    words = {word for field in fields for word in field.get("enum", ())}
    assert {"play", "too-fast"} <= words
    assert [word for word in words if f"`{word}`" not in manual] == []


@needs_unix
def test_the_manuals_client_in_javascript_plays_a_whole_game(server):
    table = server.open("junior", ["guest", "hard"])
    os.symlink(ROOT / "node_modules", "node_modules")
    client = write("client.mjs", example_in("docs/protocol.md", "client.mjs"))
    done = subprocess.run(["node", client, table.link], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.strip()) == (0, table.game().outcome.reason), done.stderr
    assert table.game().view(None)["names"][0] == "Dice"
