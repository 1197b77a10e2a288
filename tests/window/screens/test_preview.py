import os

import pytest
from PIL import Image

from helpers import write
from labyrinth.window.screens.preview import PreviewScreen


@pytest.mark.slow
def test_the_preview_reloads_a_theme_or_a_picture_and_shows_a_mistake_over_the_last_good_one(
    player,
):
    saved = iter(range(1, 99))

    def after_saving(name):
        os.utime(name, (next(saved), next(saved)))
        player.shell.tick(1)
        return {color for _, color in player.screenshot().getcolors(2**24)}

    Image.new("RGB", (9, 9), "#ff00ff").save("owl.png")
    theme = write("t.yaml", "name: Cove\nextends: treasures\nitems: {owl: owl.png}")
    player.restart(lambda shell: PreviewScreen(shell, theme))
    Image.new("RGB", (9, 9), "#00ffff").save("owl.png")
    assert (0, 255, 255) in after_saving("owl.png")
    write(theme, "name: Bay\nextends: treasures\nitems: {owl: new.png}")
    assert (0, 255, 255) in after_saving(theme)
    assert "Cove" in player.text() and "t.yaml:3:14: `new.png` was not found" in player.text()
    Image.new("RGB", (9, 9), "#ff00ff").save("new.png")
    assert (255, 0, 255) in after_saving("new.png")
    assert "Bay" in player.text() and "not found" not in player.text()


@pytest.mark.parametrize(("theme", "shown"), [("junior", True), ("dragon", False)])
def test_a_cards_back_is_shown_only_if_the_game_hides_something(player, theme, shown):
    player.restart(lambda shell: PreviewScreen(shell, write("t.yaml", f"extends: {theme}")))
    assert ("Card" in player.text().split()) == shown
