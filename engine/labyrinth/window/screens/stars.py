"""What the journey's screens have in common."""

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import say
from labyrinth.window.screens.progress import Progress
from labyrinth.window.ui.widgets import Button, Press

STAR, MOST_STARS = "⭐", 3


def paint_stars(canvas: Canvas, row: Rect, won: int) -> None:
    for number, place in enumerate(row.grid(MOST_STARS)):
        canvas.picture(STAR, place.centre, place.width * 1.15, 1 if number < won else 0.2)


def streak_sentence(progress: Progress) -> str:
    return say("Streak {streak} · best {best}", streak=progress.streak, best=progress.best_streak)


def map_button(press: Press) -> Button:
    return Button("map", say("Map"), press, say("Go back to the map (Esc)."), sign="flag")
