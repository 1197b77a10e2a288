"""Every theme on the smallest phone, in one sweep."""

import io
from pathlib import Path

import pytest
from PIL import Image

from browser.games import play_every_verb
from browser.looks import faults_of_fit, faults_of_wording
from browser.phone import SMALL_PHONE
from helpers import THEMES, example_in, write
from labyrinth import load_plugin
from made_up import MADE_UP
from pictured import photograph, raster

pytestmark = pytest.mark.slow
SPECIAL = {
    "master": {"hourglass"},
    "master-1991": {"hourglass"},
    "towers": {"cast"},
    "bonus": {"swap", "redraw", "breach"},
    "powers": {"fly", "jump", "twice"},
    "twist": {"twist"},
    "duel": {"slide", "done"},
    "dragon": {"roll", "post", "lose", "reroll"},
    "rush": {"seal"},
    "rings": {"turn", "leap", "pilfer"},
    "cards": {"lay"},
    "dash": {"slide"},
}


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_fits_and_can_be_read_and_each_of_its_verbs_played(server, phone, theme):
    page = phone(SMALL_PHONE, locale=MADE_UP)

    def look():
        assert faults_of_fit(page) + faults_of_wording(page) == []
        assert page.serious_faults("color-contrast") == []
        page.press("Rules")
        page.sees("dialog")
        assert faults_of_fit(page) + faults_of_wording(page) == []
        page.press("Close")

    play_every_verb(page, server, theme, SPECIAL.get(theme, set()), {}, look)


def test_a_plugin_and_a_theme_of_photographs_that_only_the_host_has(serve, phone, cli):
    server = serve(
        "--plugin", write("springs.py", example_in("docs/rule-tutorial.md", "springs.py"))
    )
    for number in range(12):
        write(f"album/Aunt {number}.jpg", photograph((800, 600)))
    write("album/Zoë.png", raster("#ff00ff", (600, 600)))
    assert cli("new", "theme", "family", "--pictures", "album")[0] == 0
    (server.home / "themes").mkdir()
    Path("family").rename(server.home / "themes/family")
    load_plugin("springs.py")
    page = phone().join(server.open("family", seed=1).link)
    page.wait_for_pictures()
    shown = Image.open(io.BytesIO(page.page.locator(".board").screenshot())).convert("RGB")
    assert sum(red > 230 > 40 > green and blue > 230 for red, green, blue in shown.getdata()) > 100
    play_every_verb(page, server, "family", {"hop"}, {"springs": {"count": 8}})
