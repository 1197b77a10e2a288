"""Finding an emoji by a word of its name, in the reader's language or in English."""

import unicodedata
from functools import cache
from itertools import islice

import emoji

from labyrinth.sentences import readers_language
from labyrinth.theme.emoji import emoji_file

_SKIN_TONES = set("🏻🏼🏽🏾🏿")


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _names(language: str) -> dict[str, tuple[str, list[str]]]:
    """Each one's name, and the words by which it is found."""
    language = language if language in emoji.LANGUAGES else "en"
    emoji.config.load_language(language)
    names = {}
    for sign, data in emoji.EMOJI_DATA.items():
        if data["status"] == emoji.STATUS["fully_qualified"] and _SKIN_TONES.isdisjoint(sign):
            name, english = (
                data.get(k, data["en"]).strip(":").replace("_", " ") for k in (language, "en")
            )
            names[sign] = name[:1].upper() + name[1:], _bare(f"{name} {english}").split()
    return names


def _readers() -> dict[str, tuple[str, list[str]]]:
    return _names(readers_language()[:2])


def emoji_name(sign: str) -> str:
    return _readers().get(sign, ("", []))[0]


def find_emoji(text: str, most: int) -> list[str]:
    """The nearest first. One that has been typed or pasted finds itself."""
    if emoji_file(text := text.strip()):
        return [text]
    wanted, ranked = _bare(text).split(), []
    for sign, (_, words) in _readers().items() if wanted else ():
        fits = [
            min(
                (0 if word == w else 1 if word.startswith(w) else 2 for word in words if w in word),
                default=3,
            )
            for w in wanted
        ]
        if 3 not in fits:
            ranked.append((sum(fits), len(words), sign))
    return list(islice((sign for *_, sign in sorted(ranked) if emoji_file(sign)), most))
