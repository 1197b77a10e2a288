"""A game as a picture, for a notebook or an environment."""

from PIL.Image import Image

from labyrinth.assets.copies import saved_as
from labyrinth.game.moment import Moment
from labyrinth.game.views import build_view
from labyrinth.painting.thumbnail import thumbnail
from labyrinth.presenting.info import appearance_info

_CELL, _WIDEST = 64, 900


def onlookers_picture(moment: Moment, pixels: int) -> Image:
    """A square, with nothing in it that is secret."""
    return thumbnail(appearance_info(moment.match, str), build_view(moment, None), pixels)


def onlookers_png(moment: Moment) -> bytes:
    board = moment.state.board
    pixels = min(_WIDEST, _CELL * (max(board.rows, board.columns) + 1))
    return saved_as(onlookers_picture(moment, pixels), "PNG")
