"""The groups by which a list of games can be narrowed."""

from labyrinth.sentences import say
from labyrinth.theme.design import Design

OWN = "own"
SHELVES = {
    "young": say("Under 7"),
    "quick": say("Quick"),
    "alone": say("Alone"),
    "crowd": say("5+ players"),
    OWN: say("Your own"),
}
_YOUNG, _QUICK, _CROWD = 6, 20, 5
ABOUT = {
    "young": say("Games for children of {age} or younger.", age=_YOUNG),
    "quick": say("Games of {minutes} minutes or less.", minutes=_QUICK),
    "alone": say("Games for one player."),
    "crowd": say("Games for {players} players or more.", players=_CROWD),
    OWN: say("Games that you have made or added."),
}


def shelves_of(design: Design, *, bundled: bool) -> list[str]:
    belongs = {
        "young": 0 < design.ages <= _YOUNG,
        "quick": 0 < design.minutes <= _QUICK,
        "alone": 1 in design.players,
        "crowd": design.players[-1] >= _CROWD,
        OWN: not bundled,
    }
    return [shelf for shelf in SHELVES if belongs[shelf]]
