"""Rewrite what is derived from the code and the schema: `uv run tools/refresh.py [--pictures]`."""

import inspect
import json
import re
import sys
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from pathlib import Path
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

import msgspec

import catalogues
from labyrinth import Rule, Seat, View, load_theme, make_bot, new_game
from labyrinth.client.in_process import LocalConnection
from labyrinth.game.game import moment_of
from labyrinth.game.moment import Moment
from labyrinth.hooks.installed import BUNDLED
from labyrinth.hooks.options import describe_values
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.host.host import Host
from labyrinth.model.wording import Wording
from labyrinth.painting.thumbnail import thumbnail
from labyrinth.presenting.summaries import summary_of
from labyrinth.protocol import messages
from labyrinth.server import api
from labyrinth.theme.finding import bundled_themes
from labyrinth.theme.layer import rule_schema
from labyrinth.theme.validation import load_schema
from labyrinth.window.launch import new_shell
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join

ROOT = Path(__file__).parent.parent
_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_TOLD_ELSEWHERE = ("rules.", "translations.")
_GENERATED = re.compile(r"(<!-- generated -->\n).*(<!-- /generated -->)", re.DOTALL)


def _rules() -> list[type[Rule]]:
    return [load_rule(entry) for entry in known_rules() if entry.package == BUNDLED]


def _worded(text: str, rule: type[Rule]) -> str:
    return Wording(rule.pieces).say(text)


def _theme_schema(old: str) -> str:
    schema = json.loads(old)
    schema["properties"]["rules"]["properties"] = {
        rule.name: json.loads(
            _worded(json.dumps({"description": rule.help, **rule_schema(rule)}), rule)
        )
        for rule in _rules()
    }
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _schema_of(hint: Any, shapes: dict[str, Any]) -> dict[str, Any]:
    """Each TypedDict is added to `shapes`. msgspec and pydantic refuse our unions of them."""
    origin, args = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        fields = get_type_hints(hint).items()
        shapes[hint.__name__] = {
            **({"description": inspect.cleandoc(hint.__doc__)} if hint.__doc__ else {}),
            "type": "object",
            "properties": {key: _schema_of(field, shapes) for key, field in fields},
            "required": sorted(hint.__required_keys__),
        }
        return {"$ref": f"#/$defs/{hint.__name__}"}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema_of(arg, shapes) for arg in args]}
    if origin is list:
        return {"type": "array", "items": _schema_of(args[0], shapes)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema_of(args[1], shapes)}
    return msgspec.json.schema(hint)


def _published(title: str, hint: Any) -> str:
    shapes: dict[str, Any] = {}
    schema = _DIALECT | {"title": title} | _schema_of(hint, shapes) | {"$defs": shapes}
    return json.dumps(schema, indent=2) + "\n"


def _protocol_schema() -> str:
    bodies = [shape for shape in vars(api).values() if is_typeddict(shape)]
    every = reduce(or_, bodies, messages.Join | messages.Request | messages.Message)
    return _published("Labyrinth protocol", every)


def _key_rows(schema: Mapping[str, Any], path: str) -> Iterator[str]:
    for form in schema.get("anyOf", [schema]):
        for key, inner in form.get("properties", {}).items() if path != "rules." else ():
            about = inner["description"]
            about += f" One of {', '.join(inner['enum'])}." if "enum" in inner else ""
            yield f"| `{path}{key}` | {about} | {_default(inner)} |"
            yield from _key_rows(inner, f"{path}{key}.")
        if isinstance(form.get("additionalProperties"), dict) and path not in _TOLD_ELSEWHERE:
            yield from _key_rows(form["additionalProperties"], f"{path}ID.")
        if "items" in form:
            yield from _key_rows(form["items"], f"{path[:-1]}[].")


def _default(schema: Mapping[str, Any]) -> str:
    return f"`{schema['default']}`" if "default" in schema else ""


def _key_table(schema: str) -> str:
    rows = ["| Key | Meaning | Default |", "|---|---|---|", *_key_rows(load_schema(schema), "")]
    return "\n".join(rows) + "\n"


def _rule_sections() -> str:
    sections = []
    for rule in _rules():
        facts = {
            "Stage": [rule.stage],
            "Roles": rule.roles,
            "Needs": rule.needs,
            "Excludes": rule.excludes,
        }
        listed: dict[str, Any] = facts | {"Verbs": rule.verbs, "Pieces": rule.pieces}
        listed["May differ by seat"] = rule.seat_options
        line = " ".join(f"{k}: {', '.join(f'`{n}`' for n in v)}." for k, v in listed.items() if v)
        options = [
            f"- `{n}`: {describe_values(s)}. {s['description']}" for n, s in rule.schema.items()
        ]
        pieces = {f"- {p.name}: {p.help}": None for p in rule.pieces.values() if p.help}
        parts = [f"## {rule.name}", rule.help, "\n".join(pieces), line, "\n".join(options)]
        sections.append(_worded("\n\n".join(filter(None, parts)), rule))
    return "\n\n".join(sections) + "\n"


def derived_files() -> dict[Path, str]:
    schema = ROOT / "schemas/theme.schema.json"
    files = {schema: _theme_schema(schema.read_text(encoding="utf-8"))}
    files[ROOT / "schemas/view.schema.json"] = _published("Labyrinth view", View)
    files[ROOT / "schemas/protocol.schema.json"] = _protocol_schema()
    tables = {"theme-reference": _key_table("theme"), "levels": _key_table("world")}
    for page, text in (tables | {"bundled-rules": _rule_sections()}).items():
        path = ROOT / "docs" / f"{page}.md"
        old = path.read_text(encoding="utf-8")
        found = _GENERATED.search(old)
        assert found is not None
        files[path] = old[: found.end(1)] + text + old[found.start(2) :]
    return files | catalogues.refreshed()


def _some_way_in(theme: str, actions: int) -> Moment:
    seats = [Seat(), Seat(bot="medium"), Seat(bot="hard")]
    game = new_game(theme, seats[: load_theme(theme).players[-1]], seed=3)
    bot = make_bot("easy", 1)
    walks = bool(game.state.pawns) and not moment_of(game).is_racing
    while actions > 0 or (walks and (game.actor, game.view(0)["step"]) != (0, "walk")):
        game.play(bot.choose(game))
        actions -= 1
    return moment_of(game)


def draw_pictures() -> None:
    """The gallery, and the manual's pictures, for which it opens the window and a browser."""
    import arcade

    from editor_pictures import draw_editor
    from labyrinth.window.app import Window
    from manual_pictures import draw_manual
    from phone_picture import draw_phones
    from practice_pictures import draw_practice

    draw_editor(ROOT / "docs/images")
    draw_manual(ROOT / "docs/images")
    draw_practice(ROOT / "docs/images")
    draw_phones(ROOT / "docs/images/phones.png")
    for theme in bundled_themes():
        game = summary_of(_some_way_in(theme.key, 4))
        picture = thumbnail(game.appearance, game.view, 440)
        picture.convert("RGB").save(ROOT / f"docs/images/{theme.key}.jpg", quality=82)
    connection = LocalConnection(Host(_some_way_in(bundled_themes()[0].key, 26)))
    shell = new_shell(lambda shell: join(shell, connection, GameScreen))
    shell.settings.change(guided=True)
    Window(shell, (1280, 750)).on_draw()
    arcade.get_image().convert("RGB").save(ROOT / "docs/images/screenshot.png", optimize=True)


if __name__ == "__main__":
    for file, content in derived_files().items():
        file.write_text(content, encoding="utf-8", newline="\n")
    if "--pictures" in sys.argv:
        draw_pictures()
