import colorsys
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from helpers import THEMES, write
from labyrinth.art.pawns import pawn_figure
from labyrinth.colors import rgb
from pictured import design_of

SIDE = 35


def seated(design):
    return design.pawns[: len(design.plan.homes)]


def figure(pawn):
    """As small as it is on a phone, and cut off above its cone or base."""
    return pawn_figure(pawn, SIDE).crop((0, 0, SIDE, SIDE * 11 // 20))


def main_color(pawn, colors):
    """Which of the colours shares its hue with the most of the figure's vivid pixels."""
    hues = {color: colorsys.rgb_to_hsv(*rgb(color))[0] for color in colors}
    votes = Counter()
    for count, (*parts, alpha) in figure(pawn).getcolors(SIDE * SIDE):
        hue, saturation, value = colorsys.rgb_to_hsv(*parts)
        gap, nearest = min((abs((hues[color] - hue + 0.5) % 1 - 0.5), color) for color in colors)
        if alpha > 200 and saturation > 0.55 and value > 170 and gap < 0.05:
            votes[nearest] += count
    return max(votes, key=votes.get, default=None)


@pytest.mark.parametrize("theme", THEMES)
def test_a_games_figures_differ_in_greys_without_their_bases(theme):
    design = design_of(theme)
    greys = {}
    for pawn in seated(design):
        floor = Image.new("RGBA", figure(pawn).size, design.look.floor.color)
        greys[pawn.name] = Image.alpha_composite(floor, figure(pawn)).convert("L")
    for one, other in combinations(greys, 2):
        difference = ImageStat.Stat(ImageChops.difference(greys[one], greys[other])).mean[0]
        assert difference > 20, (one, other)


@pytest.mark.parametrize("theme", THEMES)
def test_each_figure_wears_its_own_seats_colour(theme):
    pawns = seated(design_of(theme))
    for pawn in pawns:
        assert main_color(pawn, [p.color for p in pawns]) == pawn.color, pawn.name


@pytest.mark.parametrize("parent", ["treasures", "master"])
def test_a_figure_is_dressed_in_the_colour_that_a_child_theme_gives_it(parent):
    text = f"extends: {parent}\npawns: {{red: {{color: '#a55fe0'}}, blue: {{name: Ada}}}}"
    pawns = seated(design_of(write("t.yaml", text)))
    colors = [pawn.color for pawn in pawns]
    assert colors[0] == "#a55fe0"
    assert [main_color(pawn, [*colors, "#e0413a"]) for pawn in pawns] == colors
