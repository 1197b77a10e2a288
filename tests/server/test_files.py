"""The page's files and a game's pictures."""

import io
import json

import pytest
from PIL import Image

from helpers import ROOT, write
from pictured import GPS, photograph, square, svg
from served import fetch

pytestmark = pytest.mark.slow
WEB = ROOT / "engine/labyrinth/page"


def test_types_come_from_a_fixed_table_whatever_the_system_says(serve):
    server = serve(first="import mimetypes; mimetypes.add_type('text/plain', '.js')")
    types = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
    types[".webmanifest"] = "application/manifest+json"
    for path in (path for path in WEB.rglob("*.*") if not path.suffix.startswith(".py")):
        status, content, headers = fetch(server.url + path.relative_to(WEB).as_posix())
        assert (status, content) == (200, path.read_bytes())
        assert headers["Content-Type"] == f"{types[path.suffix]}; charset=utf-8"
        assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert fetch(f"{server.url}main.js", **{"If-None-Match": headers["ETag"]})[0] == 200
    assert fetch(f"{server.url}__init__.py")[0] == 404
    tag = fetch(f"{server.url}main.js")[2]["ETag"]
    assert fetch(f"{server.url}main.js", **{"If-None-Match": tag})[0] == 304


def test_no_address_is_a_path(server):
    art = server.open().join().joined["art"]["path"]
    secret = write("secret.png", photograph((40, 40), "PNG")).resolve()
    paths = ["../app.py", "..%2Fapp.py", "%2E%2E/app.py", f"/{secret}", "ui", "main.js%00"]
    paths += [f"{art}{kind}/{secret}" for kind in ("file", "96/tile", "96/pawn", "96/passage")]
    paths += [f"{art}96/{name}" for name in ("pawn/9", "pawn/-9", "die/99", "tile/X", "backdrop")]
    paths += [f"{art}{size}/pawn/0" for size in (97, 9600, -96)]
    assert fetch(f"{server.url}{art}96/pawn/0")[0] == 200
    assert [path for path in paths if fetch(server.url + path)[0] != 404] == []


def test_an_authors_pictures_are_served_as_plain_rasters_by_hash(server):
    folder = server.home / "themes/ours"
    write(folder / "owl.svg", svg("<script>alert(1)</script>" + square("red")))
    write(folder / "bat.jpg", photograph())
    items = "items: {owl: {picture: owl.svg}, bat: {picture: bat.jpg}}"
    write(folder / "theme.yaml", f"extends: treasures\n{items}")
    joined = server.open("ours").join().joined
    assert str(server.home) not in json.dumps(joined) and "owl.svg" not in json.dumps(joined)
    for id_ in ("owl", "bat"):
        name = joined["info"]["appearance"]["items"][id_]["picture"]
        for path in (f"file/{name}", f"96/item/{id_}", f"96/print/{id_}"):
            status, content, headers = fetch(server.url + joined["art"]["path"] + path)
            assert status == 200 and b"script" not in content and "svg" not in str(headers)
            assert GPS not in Image.open(io.BytesIO(content)).getexif()
