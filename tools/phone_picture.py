"""The README's picture of the page: three phones, at a real server on loopback."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from labyrinth import connect

_SIZE, _RIM, _GAP = (390, 720), 12, 36
_GAMES = {"junior": ["Mum", "Sis"], "rings": ["Mum", "Grandpa"], "master": ["Mum", "Dad"]}


def draw_phones(file: Path) -> None:
    command = [sys.executable, "-m", "labyrinth", "serve", "--json", "--host", "127.0.0.1"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [*command, "--port", "0"],
            stdout=subprocess.PIPE,
            env=os.environ | {"LABYRINTH_HOME": home, "LABYRINTH_URL": ""},
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            site = json.loads(server.stdout.readline())
            path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
            page = playwright.chromium.launch(executable_path=path).new_page(
                viewport={"width": _SIZE[0], "height": _SIZE[1]}, is_mobile=True, has_touch=True
            )
            screens = _screens(page, site["url"], site["key"])
        finally:
            server.terminate()
    _side_by_side(screens).save(file, optimize=True)


def _screens(page: Page, url: str, key: str) -> list[Image.Image]:
    screens = []
    for theme, names in _GAMES.items():
        first = int(theme == "junior")
        wanted = {"theme": theme, "players": ["guest"] * 2, "names": names, "first": first}
        headers = {"Authorization": f"Bearer {key}"}
        link = page.request.post(f"{url}api/tables", data=wanted, headers=headers).json()["link"]
        page.goto(link)
        page.get_by_role("button", name=names[0]).tap()
        page.locator(".maze").wait_for()
        with connect(link):
            screens.append(_at_rest(page))
    page.goto(url)
    return [screens[2], _at_rest(page), screens[1]]


def _at_rest(page: Page) -> Image.Image:
    page.wait_for_timeout(4000)  # for its pictures
    return Image.open(io.BytesIO(page.screenshot()))


def _side_by_side(screens: list[Image.Image]) -> Image.Image:
    width, height = (side + 2 * _RIM for side in _SIZE)
    sheet = Image.new("RGBA", ((width + _GAP) * len(screens) - _GAP, height + 2 * _RIM))
    for number, screen in enumerate(screens):
        left = (width + _GAP) * number
        box = left, 0, left + width - 1, sheet.height - 1
        ImageDraw.Draw(sheet).rounded_rectangle(box, 30, "#0b0b0e", "#55565f", 2)
        sheet.paste(screen, (left + _RIM, 2 * _RIM))
    return sheet
