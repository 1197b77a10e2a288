"""Who made the pictures and the font that are not our own."""

from labyrinth.sentences import say

ART_CREDITS = say(
    "Emoji: OpenMoji, CC BY-SA 4.0. Font: Liberation Sans, SIL OFL. This game is unofficial."
)
