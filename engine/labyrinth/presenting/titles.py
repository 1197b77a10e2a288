"""What a screen calls a bot, and a number of players."""

from labyrinth.model.wording import title_of
from labyrinth.sentences import joined, say


def bot_title(key: str) -> str:
    return say("{level} bot", level=say(title_of(key)))


def players_told(allowed: range) -> str:
    if len(allowed) == 1:
        return say("{count} player", "{count} players", count=allowed[0])
    if allowed.step > 1:
        return say("{counts} players", counts=joined("/", map(str, allowed)))
    return say("{fewest} to {most} players", fewest=allowed[0], most=allowed[-1])
