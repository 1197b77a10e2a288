"""A theme's own words for the things that sentences speak of."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from labyrinth.frozen import Frozen
from labyrinth.language.languages import ENGLISH, Language
from labyrinth.maze.notation import Entry, Push, line_label
from labyrinth.model.values import Item
from labyrinth.sentences import Phrase, Text, compose, in_words, say

_MOST_KEPT = 200
DEFAULT_WORDS = Frozen(
    item="item",
    items="items",
    collect="collect",
    collects="collects",
    collected="collected",
    home="home",
)


def word_phrase(key: str, word: str, translations: Mapping[str, str] | None = None) -> Phrase:
    return Phrase(word, f"word {key}", translations)


def title_of(name: str) -> str:
    return name.rpartition(":")[2].replace("-", " ").capitalize()


def plural_of(piece: Item) -> str:
    return piece.plural or f"{piece.name}s"


@dataclass(frozen=True)
class Wording:
    """Fills `{item}`, `{Items}`, `{piece-id}` and `{piece-id:s}`."""

    pieces: Mapping[str, Item]
    words: Mapping[str, str] = DEFAULT_WORDS
    folders: tuple[Path, ...] = ()
    """Of the catalogues that the game's plugins bring."""
    plurals: Mapping[str, Phrase] = Frozen()
    """Of the pieces, where they have translations."""

    def say(self, text: str, plural: str = "", /, **args: object) -> str:
        if isinstance(text, Text):
            return text
        if args and not all(type(arg) is int for arg in args.values()):
            return compose(text, plural, args, self)
        said, key = self._said, (text, plural, *args.items())
        if len(said) > _MOST_KEPT:
            said.clear()
        return said.get(key) or said.setdefault(key, compose(text, plural, args, self))

    @cached_property
    def _said(self) -> dict[object, str]:
        """Labels and counts, which every view says again."""
        return {}

    def word(self, placeholder: str, language: Language) -> str | None:
        key, _, several = placeholder.lower().partition(":")
        if key in self.pieces:
            word = self._piece(key, bool(several), language)
            capitalises_nouns = (_usual_word("item", language) or "")[:1].isupper()
            word = word if capitalises_nouns else word.lower()
        elif key in self.words:
            word = self._themes_word(key, language)
        else:
            return None
        return word[:1].upper() + word[1:] if placeholder[0].isupper() else word

    def _piece(self, id_: str, several: bool, language: Language) -> str:
        piece = self.pieces[id_]
        one = _translated(piece.name, language)
        if several:
            return _translated(self.plurals.get(id_), language) or one or plural_of(piece)
        return one or piece.name

    def _themes_word(self, key: str, language: Language) -> str:
        """An English word would not fit another language's sentence, so its usual one is used."""
        word = self.words[key]
        return _translated(word, language) or _usual_word(key, language) or word


def _translated(text: str | None, language: Language) -> str | None:
    return text.translated(language) if isinstance(text, Phrase) else None


def _usual_word(key: str, language: Language) -> str | None:
    if language.code == ENGLISH:
        return None
    return word_phrase(key, DEFAULT_WORDS[key]).translated(language)


@in_words.register(Entry)
@cache
def _entry_in_words(entry: Entry) -> str:
    line = line_label(entry)
    return {
        "top": say("top {line}", line=line),
        "bottom": say("bottom {line}", line=line),
        "left": say("left {line}", line=line),
        "right": say("right {line}", line=line),
    }[entry.side]


@in_words.register
def _push_in_words(push: Push) -> str:
    return say("{entry} {sides}", entry=push.entry, sides=push.sides)
