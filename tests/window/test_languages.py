"""Every screen at its smallest, in the made-up language and in each real one."""

from functools import partial

import pytest

from helpers import THEMES, TRANSLATIONS
from labyrinth.canvas import canvas as canvas_module
from labyrinth.files import user_folder
from labyrinth.sentences import spoken
from made_up import MADE_UP, english_in, install_made_up
from window import tour
from window.play.test_layout import assert_fits

pytestmark = pytest.mark.slow


@pytest.fixture
def cut(monkeypatch):
    """The texts that have been cut short since it was last cleared."""
    found, shortened = [], canvas_module.shortened

    def noting(text, *room):
        shown = shortened(text, *room)
        found.extend([text] if shown != text or text.endswith(" …") else [])
        return shown

    monkeypatch.setattr(canvas_module, "shortened", noting)
    return found


def faults_on(stops, player, cut, language):
    faults = set()
    for stop in stops(player, size=(1024, 600), language=language):
        cut.clear()
        player.shell.repaint()
        canvas = player.shell.canvas()
        assert_fits(player)
        texts = [text for text, _ in canvas.texts] + [spoken(s.tip) for s in canvas.hotspots]
        texts.append(spoken(player.shell.message))
        faults |= {f"{stop}: cut: {text}" for text in cut}
        faults |= {f"{stop}: unfilled: {text}" for text in texts if "{" in text}
        if language == MADE_UP:
            faults |= {f"{stop}: English: {text}" for text in texts if english_in(text)}
    return sorted(faults)


@pytest.mark.parametrize("language", [MADE_UP, *TRANSLATIONS])
@pytest.mark.parametrize("stops", tour.TOURS)
def test_no_english_is_left_and_nothing_is_cut_off(player, cut, stops, language):
    install_made_up(user_folder())
    assert faults_on(stops, player, cut, language) == []


@pytest.mark.parametrize("theme", THEMES)
def test_nor_in_any_theme(player, cut, theme):
    install_made_up(user_folder())
    assert faults_on(partial(tour.a_theme, theme=theme), player, cut, MADE_UP) == []
