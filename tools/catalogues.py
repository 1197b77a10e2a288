"""Finds every text that a player can read, and brings the catalogues up to date with it."""

import ast
import io
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from labyrinth.bots.registry import known_bots
from labyrinth.game.themes import checked_design
from labyrinth.hooks.installed import BUNDLED
from labyrinth.hooks.options import option_values, rule_title
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.language.catalogue import PLACEHOLDER
from labyrinth.model.action import CORE_VERBS
from labyrinth.model.wording import DEFAULT_WORDS, Wording, title_of, word_phrase
from labyrinth.practice.worlds import bundled_worlds
from labyrinth.sentences import Phrase, Sentence
from labyrinth.theme.finding import bundled_themes

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "locales/labyrinth.pot"
_PROSE = re.compile(r"[A-Z{][^_]*[a-z}.]")


class Found(NamedTuple):
    text: str
    plural: str
    context: str
    source: str


def _strings(node: ast.AST) -> list[str]:
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _said(tree: ast.AST, source: str) -> Iterator[Found]:
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        names, args = [ast.unparse(call.func)], call.args
        if names == ["partial"]:
            names, args = [ast.unparse(args[0])], args[1:]
        texts = [*chain.from_iterable(map(_strings, args[:2])), ""]
        if args and _strings(args[0]) and names[0].rpartition(".")[2] == "say":
            yield Found(texts[0], texts[1], "", source)
        elif args and _strings(args[0]) and names == ["Phrase"]:
            yield Found(texts[0], "", texts[1], source)


def _declared(node: ast.AST, source: str) -> Iterator[Found]:
    """A rule's labels, prompts and help are plain text, which is known by reading like prose."""
    called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
    is_docstring = isinstance(node, ast.Expr) and _strings(node.value)
    if is_docstring or called == "say" or isinstance(node, ast.Raise | ast.JoinedStr):
        return
    texts = [text for text in _strings(node) if _PROSE.fullmatch(text)]
    if isinstance(node, ast.Call) and called == "add_pile":
        labelled = any(keyword.arg == "label" for keyword in node.keywords)
        texts += [] if labelled else list(map(title_of, _strings(node.args[0])))
    yield from (Found(text, "", "", source) for text in texts)
    for child in ast.iter_child_nodes(node):
        yield from _declared(child, source)


def _in_python() -> Iterator[Found]:
    for file in sorted(chain(ROOT.glob("engine/**/*.py"), ROOT.glob("plugins/**/*.py"))):
        tree, source = ast.parse(file.read_bytes()), file.relative_to(ROOT).as_posix()
        yield from _said(tree, source)
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        rules = [node for node in classes if "Rule" in map(ast.unparse, node.bases)]
        for node in [tree] if source.startswith("plugins") else rules:
            yield from _declared(node, source)


def _in_javascript() -> Iterator[Found]:
    for file in sorted(ROOT.glob("engine/**/*.js")):
        calls = extract(
            "javascript", io.BytesIO(file.read_bytes()), {"say": None, "sayCount": (1, 2)}
        )
        for _, said, *_ in calls:
            text, plural = (said, "") if isinstance(said, str) else said
            yield Found(text, plural, "", file.relative_to(ROOT).as_posix())


def _made_from_ids() -> Iterator[Found]:
    texts = [text for verb in CORE_VERBS.values() for text in (verb.label, verb.help)]
    texts += [title_of(bot.name) for bot in known_bots() if bot.package == BUNDLED]
    yield from (Found(text, "", "", "engine") for text in texts)
    for rule in (load_rule(entry) for entry in known_rules() if entry.package == BUNDLED):
        title = rule_title(rule, Wording(rule.pieces))
        assert isinstance(title, Sentence)
        texts = [title.template, *rule.print_needs]
        for name, schema in rule.schema.items():
            texts.append(schema.get("title", title_of(name)))
            texts += [title_of(v) for v in option_values(schema)[:20] if isinstance(v, str)]
        source = f"plugins/{rule.__module__.replace('.', '/')}.py"
        yield from (Found(text, "", "", source) for text in texts)


def _in_themes(plurals: set[str]) -> Iterator[Found]:
    """`plurals` are the ids of the pieces that a sentence speaks of several of."""
    for theme in bundled_themes():
        design = checked_design(theme.path)
        things = [*design.items.values(), *design.pieces.values()]
        phrases = [design.name, design.description, design.credits, *(t.name for t in things)]
        phrases += [pawn.name for pawn in design.pawns]
        phrases += [text for id_, text in design.wording.plurals.items() if id_ in plurals]
        phrases += [
            *design.wording.words.values(),
            *map(word_phrase, *zip(*DEFAULT_WORDS.items(), strict=True)),
        ]
        for phrase in filter(None, phrases):
            assert isinstance(phrase, Phrase)
            yield Found(str(phrase), "", phrase.context, f"themes/{theme.path.name}")


def _in_worlds() -> Iterator[Found]:
    for world in bundled_worlds():
        for phrase in (world.name, world.idea):
            yield Found(str(phrase), "", phrase.context, f"themes/worlds/{world.key}.yaml")


def players_texts() -> list[Found]:
    found = [*_in_python(), *_in_javascript(), *_made_from_ids(), *_in_worlds()]
    named = {name.lower() for f in found for name in PLACEHOLDER.findall(f.text + f.plural)}
    found += _in_themes({name.removesuffix(":s") for name in named if name.endswith(":s")})
    return [each for each in found if each.text and not PLACEHOLDER.fullmatch(each.text)]


def template() -> Catalog:
    catalogue = Catalog()
    plurals: dict[tuple[str, str], str] = {}
    for text, plural, context, source in players_texts():
        if plurals.setdefault((context, text), plural) != plural:
            raise ValueError(f"{source}: {text!r} has another plural elsewhere")
        known = catalogue.get(text, context or None)
        if not (known and known.locations):
            id_ = (text, plural) if plural else text
            catalogue.add(id_, locations=[(source, 0)], context=context or None)
    return catalogue


def _entries(catalogue: Catalog) -> str:
    """Without its header, in which Babel would put the time, and without its guesses at formats."""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    write_po(
        file := io.BytesIO(),
        catalogue,
        0,
        omit_header=True,
        ignore_obsolete=True,
        include_lineno=False,
    )
    return file.getvalue().decode().rstrip() + "\n"


def refreshed() -> dict[Path, str]:
    """Each file keeps its header. A text that has changed is left with no translation."""
    wanted, files = template(), {}
    for path in (TEMPLATE, *sorted(TEMPLATE.parent.glob("*.po"))):
        old = path.read_text(encoding="utf-8")
        catalogue = read_po(io.StringIO(old), abort_invalid=True)
        catalogue.update(wanted, no_fuzzy_matching=True)
        files[path] = f"{old.partition(chr(10) * 2)[0].rstrip()}\n\n{_entries(catalogue)}"
    return files
