"""What may be asked for in a seat: a bot's name, or a guest."""

from labyrinth.bots.registry import bot_key, known_bots
from labyrinth.hooks.installed import BUNDLED

GUEST = "guest"
"""In place of a seat's bot, until its table is opened. No bot has this key."""


def player_called(name: str) -> str:
    """GUEST, or a bot's key. An outsider's bot that is called `guest` keeps that name."""
    wanted = name.strip().lower()
    is_ours = all(entry.name != GUEST for entry in known_bots())
    if wanted == f"{BUNDLED}:{GUEST}" or (wanted == GUEST and is_ours):
        return GUEST
    return bot_key(name)
