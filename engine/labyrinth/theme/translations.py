"""A theme's text in other languages: how it is read, inherited and given to its things."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from labyrinth.errors import did_you_mean
from labyrinth.frozen import Frozen
from labyrinth.language.codes import CODE, tidy_code
from labyrinth.language.languages import ENGLISH
from labyrinth.model.values import Item
from labyrinth.model.wording import DEFAULT_WORDS, Wording, plural_of, word_phrase
from labyrinth.sentences import Phrase
from labyrinth.theme.named_files import THINGS
from labyrinth.theme.nodes import Node, Problems
from labyrinth.theme.unnamed import number_of, numbered_name

KEY = "translations"


def tidy_translations(layer: Node, problems: Problems) -> None:
    """Codes get one spelling, names the long form, and words go under their own language."""
    tidied: dict[str, Node] = {}
    for written, node in layer.entries(KEY).items():
        if (code := _code(written, node, problems)) in tidied:
            problems.add(node.key, f"`{written}` is already on line {tidied[code].key.line}")
        tidied[code] = node
        for things in (node.entries(section) for section in THINGS):
            for id_, name in things.items():
                if isinstance(name.value, str):
                    things[id_] = name.holding({"name": name})
    own = layer.value.pop("language", None)
    code = _code(own.value, own, problems) if own and own.value else ENGLISH
    if own and not code.startswith(ENGLISH) and layer.entries("words"):
        words, before = layer.value["words"], tidied.get(code, own)
        tidied[code] = before.holding({"words": words} | before.entries())
        # Or other languages would call its things by the parent's words.
        usual = {k: v.holding(DEFAULT_WORDS.get(k)) for k, v in words.entries().items()}
        layer.value["words"] = words.holding(usual)
    if tidied:
        layer.value[KEY] = (layer.get(KEY) or layer).holding(tidied)


def _code(written: str, node: Node, problems: Problems) -> str:
    if not CODE.fullmatch(code := tidy_code(written)):
        problems.add(node.key, f"`{written[:60]}` is not a language's code, like de, fr or pt-BR")
    return code


def still_true(parent: Node, child: Node, own_keys: tuple[str, ...], replaced: list[str]) -> Node:
    """The parent's translations, without those of the text that the child does not take over."""

    def kept(texts: Node) -> Node:
        entries = {k: v for k, v in texts.entries().items() if k not in (*own_keys, *replaced)}
        for section in entries.keys() & {*THINGS, "words"}:
            changed = {
                id_.casefold()
                for id_, node in child.entries(section).items()
                if section == "words" or node.value is None or node.get("name")
            }
            entries[section] = entries[section].holding(
                {k: v for k, v in texts.entries(section).items() if k.casefold() not in changed}
            )
        return texts.holding(entries)

    by_code = {code: kept(texts) for code, texts in parent.entries(KEY).items()}
    return (parent.get(KEY) or parent).holding(by_code)


def check_ids(root: Node, known: Mapping[str, Collection[str]], problems: Problems) -> None:
    for section, ids in known.items():
        folded = set(map(str.casefold, ids))
        for code in root.entries(KEY):
            for id_, node in root.entries(KEY, code, section).items():
                if id_.casefold() not in folded:
                    why = f"there is no `{id_[:60]}` under `{section}`{did_you_mean(id_, ids)}"
                    problems.add(node.key, why)


class Translations:
    """Gives each text its translations. What a bundled theme says is in our catalogues too."""

    def __init__(self, by_code: Mapping[str, Any]) -> None:
        self._by_code = by_code
        self._by_path: dict[tuple[str, ...], dict[str, str]] = {}
        for code, texts in self._by_code.items():
            self._note(code, texts, ())

    def _note(self, code: str, part: Any, path: tuple[str, ...]) -> None:
        if isinstance(part, dict):
            for key, inner in part.items():
                self._note(code, inner, (*path, key.casefold()))
        elif part:
            self._by_path.setdefault(path, {})[code] = part

    def _at(self, *path: str) -> dict[str, str]:
        return self._by_path.get(tuple(map(str.casefold, path)), {})

    def of_the_theme(self, key: str, text: str) -> Phrase:
        return Phrase(text, "theme", self._at(key))

    def of_a_pawn(self, id_: str, name: str) -> Phrase:
        return Phrase(name, "pawn", self._at("pawns", id_, "name"))

    def items(self, items: Mapping[str, Item]) -> Mapping[str, Item]:
        """A cat called Star is not our star: only a theme whose ids are all ours gets our names."""
        among = frozenset(f"item {id_}" for id_ in items)
        names: dict[str, str] = {
            id_: Phrase(item.name, f"item {id_}", self._at("items", id_, "name"), among=among)
            for id_, item in items.items()
        }
        for id_, item in items.items():
            if (number := number_of(item)) and not self._at("items", id_, "name"):
                names[id_] = numbered_name(number)
        return Frozen({id_: replace(item, name=names[id_]) for id_, item in items.items()})

    def wording(self, root: Node, pieces: Mapping[str, Item], folders: tuple[Path, ...]) -> Wording:
        named, plurals = {}, {}
        for id_, piece in pieces.items():
            context = f"piece {id_}" if root.get("pieces", id_, "name") else ""
            names, several = self._at("pieces", id_, "name"), self._at("pieces", id_, "plural")
            named[id_] = replace(piece, name=Phrase(piece.name, context, names, folders))
            plurals[id_] = Phrase(plural_of(piece), context, names | several, folders)
        own = {key: node.value for key, node in root.entries("words").items()}
        words = {
            key: word_phrase(key, word, self._at("words", key))
            for key, word in (DEFAULT_WORDS | own).items()
        }
        return Wording(Frozen(named), Frozen(words), folders, Frozen(plurals))

    def resolved(self, ids: Mapping[str, Collection[str]]) -> dict[str, Any]:
        """Only of the things that are in the game."""
        kept = {section: set(map(str.casefold, ids[section])) for section in ids}
        return {
            code: {
                key: {id_: name for id_, name in part.items() if id_.casefold() in kept[key]}
                if key in kept
                else part
                for key, part in texts.items()
            }
            for code, texts in self._by_code.items()
        }
