"""A theme's own words for the things that sentences speak of."""

from collections.abc import Mapping
from dataclasses import dataclass

from labyrinth.frozen import Frozen
from labyrinth.model.values import Item
from labyrinth.sentences import Sentence, compose

DEFAULT_WORDS = Frozen(
    item="item",
    items="items",
    collect="collect",
    collects="collects",
    collected="collected",
    home="home",
)


@dataclass(frozen=True)
class Wording:
    """Fills `{item}`, `{Items}`, `{piece-id}` and `{piece-id:s}`."""

    pieces: Mapping[str, Item]
    words: Mapping[str, str] = DEFAULT_WORDS

    def say(self, text: str, plural: str = "", /, **args: object) -> Sentence:
        if isinstance(text, Sentence):
            return text
        return compose(text, plural, args, self._word)

    def _word(self, placeholder: str) -> str | None:
        key, _, several = placeholder.lower().partition(":")
        if piece := self.pieces.get(key):
            word = ((piece.plural or f"{piece.name}s") if several else piece.name).lower()
        elif key in self.words:
            word = self.words[key]
        else:
            return None
        return word[:1].upper() + word[1:] if placeholder[0].isupper() else word
