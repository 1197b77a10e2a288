"""A made-up language, 40% longer than English, in which no word has a plain vowel."""

import io
import math
import re
from functools import cache

from babel.messages.pofile import read_po, write_po

from helpers import ROOT, write
from labyrinth.language.catalogue import PLACEHOLDER

MADE_UP = "xx"
_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéíöüýÀÉÍÖÜÝ")
_NOT_ENGLISH = re.compile(
    r"https?://\S+|\w* ?\S+\.json|(?:[A-Z]:\\|[/#])\S+|\b[a-y]\d+\b|\b[NESW]{1,4}\b"
)


def _longer(text):
    """Its words share the letters that are added, so they are longer too."""
    words = re.split(r"([^\W\d]+)", text.translate(_ACCENTED))
    letters, more, seen = sum(map(len, words[1::2])), math.ceil(0.4 * len(text)), 0
    for at in range(1, len(words), 2):
        before, seen = seen, seen + len(words[at])
        words[at] += "ñ" * (more * seen // letters - more * before // letters)
    return "".join(words)


def made_up(text):
    parts = PLACEHOLDER.split(text)
    return "".join(f"{{{part}}}" if at % 2 else _longer(part) for at, part in enumerate(parts))


def template():
    with (ROOT / "locales/labyrinth.pot").open("rb") as file:
        return read_po(file)


@cache
def _made_up_catalogue():
    catalogue = template()
    for message in filter(lambda message: message.id, catalogue):
        forms = message.id
        message.string = tuple(map(made_up, forms)) if message.pluralizable else made_up(forms)
    write_po(file := io.BytesIO(), catalogue)
    return file.getvalue()


def install_made_up(home):
    """As anyone adds a language: by one file in their folder."""
    write(home / f"locales/{MADE_UP}.po", _made_up_catalogue())


def english_in(text):
    """Cells, sides, links and files are the same in every language."""
    words = re.findall(r"[^\W\d]{2,}", _NOT_ENGLISH.sub("", text))
    return [word for word in words if re.search("[aeiouy]", word, re.IGNORECASE | re.ASCII)]
