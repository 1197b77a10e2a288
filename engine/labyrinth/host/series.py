"""The games that a table has finished before its present one."""

from collections.abc import Mapping
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.language.languages import ENGLISH, known_languages, load_language
from labyrinth.presenting.prompts import verdict
from labyrinth.protocol.messages import EarlierGame
from labyrinth.sentences import Phrase, Text, spoken

MOST_GAMES = 1000
"""At one table. Each earlier one adds a line to every update."""


class Result(NamedTuple):
    """How one ended. Its words are kept in every language, so that it need not be opened again."""

    winners: tuple[int, ...]
    reason: dict[str, str]
    verdict: dict[str, str]
    file: str
    """The name of its save, at a table on the network."""

    @classmethod
    def of(cls, last: Moment, file: str) -> "Result":
        outcome = last.state.outcome
        assert outcome is not None
        reason, who_won = map(in_every_language, (outcome.reason, verdict(last.state)))
        return cls(tuple(outcome.winners), reason, who_won, file)

    def described(self) -> EarlierGame:
        reason, verdict = _for_the_reader(self.reason), _for_the_reader(self.verdict)
        return {"winners": list(self.winners), "reason": reason, "verdict": verdict}


def in_every_language(text: str) -> dict[str, str]:
    if not isinstance(text, Text):
        return {ENGLISH: text}
    return {code: text.in_language(load_language(code)) for code in known_languages()}


def _for_the_reader(words: Mapping[str, str]) -> str:
    return spoken(Phrase(words.get(ENGLISH, ""), translations=words))
