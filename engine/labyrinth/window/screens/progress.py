"""How far the person at the screen has come in the journey and the puzzles."""

from collections.abc import Mapping
from datetime import date

from labyrinth.sentences import say
from labyrinth.settings import Settings
from labyrinth.window.screens.people import Facts, Person, amend_person, playing
from labyrinth.window.screens.who import WhoScreen
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.widgets import Button


class Progress:
    """It follows whoever is playing, so one may be kept while they change."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def name(self) -> str:
        """Empty for someone who has given none."""
        return playing(self._settings).name

    @property
    def stars(self) -> Mapping[str, int]:
        """From 0 to 3, by the id of each level that has been recorded."""
        return playing(self._settings).stars

    @property
    def earlier_stars(self) -> int:
        """Won in the graded puzzles that came before the journey."""
        return sum(playing(self._settings).earlier_stars.values())

    @property
    def streak(self) -> int:
        return playing(self._settings).streak

    @property
    def best_streak(self) -> int:
        return playing(self._settings).best_streak

    @property
    def days(self) -> frozenset[date]:
        """Those whose puzzle is solved."""
        return playing(self._settings).days

    def record_level(self, level_id: str, stars: int) -> None:
        def facts(known: Person) -> Facts:
            return {"stars": known.stars | {level_id: max(stars, known.stars.get(level_id, 0))}}

        amend_person(self._settings, self.name, facts)

    def record_try(self, solved: bool) -> None:
        def facts(known: Person) -> Facts:
            streak = known.streak + 1 if solved else 0
            return {"streak": streak, "best_streak": max(streak, known.best_streak)}

        amend_person(self._settings, self.name, facts)

    def record_day(self, day: date) -> None:
        def facts(known: Person) -> Facts:
            return {"days": sorted(each.isoformat() for each in known.days | {day})}

        amend_person(self._settings, self.name, facts)


def who_button(shell: Services) -> Button:
    label = playing(shell.settings).name or say("Who is playing?")
    tip = say("Everyone has their own stars and streak.")
    return Button("who", label, lambda: shell.open(WhoScreen(shell)), tip, sign="people")
