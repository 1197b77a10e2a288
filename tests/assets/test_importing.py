import io

import psutil
import pytest
from PIL import Image

from helpers import write
from labyrinth.assets import importing
from labyrinth.assets.checked_pictures import (
    DETAILS,
    LARGE,
    SMALL,
    check_picture,
    portable_copy,
    scaled_copy,
)
from labyrinth.assets.importing import imported
from labyrinth.assets.sandbox import Sandbox
from labyrinth.files import cache_folder
from pictured import RED, photograph, raster, square, svg

pytestmark = pytest.mark.slow


@pytest.fixture
def asked(monkeypatch):
    """The memory limit of the sandbox that each request went to."""
    limits, ask = [], Sandbox.ask

    def noted(sandbox, **request):
        limits.append(sandbox.megabytes)
        ask(sandbox, **request)

    monkeypatch.setattr(Sandbox, "ask", noted)
    return limits


def cut_out():
    image = Image.new("RGBA", (90, 90))
    image.paste(RED, (30, 30, 60, 60))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_copies_and_faults_come_in_the_order_given(monkeypatch):
    files = [write("a.jpg", photograph()), write("bad.png", "no"), write("c.png", cut_out())]
    first, bad, last, gone = imported([*files, files[0].with_name("gone.jpg")])
    assert bad[:3] == (files[1], "", b"")
    assert "bad.png cannot be used: it is damaged" in bad.fault
    assert "gone.jpg cannot be used: " in gone.fault
    assert not Image.open(io.BytesIO(first.content)).getexif()
    monkeypatch.setenv("LABYRINTH_HOME", "another")
    assert [first, last] == [(file, *portable_copy(file, LARGE), "") for file in files[::2]]


def test_a_photograph_is_decoded_once_and_its_copy_never(asked):
    copies = list(imported([write("a.jpg", photograph()), write("b.png", cut_out())]))
    for copy in copies:
        file = write(f"kept{copy.suffix}", copy.content)
        assert check_picture(file) == []
        drawn = [scaled_copy(file, detail).on_its_page().size for detail in DETAILS]
        assert drawn[-1] == Image.open(file).size
    assert len(asked) == 2


def test_a_drawing_stays_one_and_is_not_drawn_again(asked):
    (copy,) = imported([write("a.svg", svg(square("red")))])
    asked.clear()
    file = write("kept.svg", copy.content)
    assert scaled_copy(file, SMALL).image.getpixel((9, 9)) == RED
    assert (portable_copy(file, LARGE), asked) == ((".svg", copy.content), [])


def test_what_is_too_much_for_a_share_of_the_memory_gets_all_of_it(monkeypatch, asked):
    monkeypatch.setattr(importing, "_MOST_AT_ONCE", 25)
    (copy,) = imported([write("a.png", raster("red", (6000, 5000), compress_level=1))])
    assert (copy.fault, asked) == ("", [100, 2500])


def test_closing_it_stops_the_work():
    before = set(psutil.Process().children())
    files = [write(f"{number}.png", raster((number, 0, 0))) for number in range(40)]
    copies = imported(files)
    assert next(copies).file == files[0]
    assert set(psutil.Process().children()) - before
    copies.close()
    assert set(psutil.Process().children()) <= before
    assert len(list(cache_folder().glob("picture*"))) < len(files)
