from pathlib import Path

import pytest

from helpers import write
from labyrinth.authoring.captions import caption_of
from labyrinth.printing.pdf import pages_of
from pictured import design_of

AUTOMATIC = """\
WhatsApp Image 2026-08-01 at 10.22.31
WhatsApp Image 2026-08-01 at 10.22.31 AM (2)
WhatsApp Bild 2026-08-01 um 10.22.31_5f3a9c1e
WhatsApp Image 2026-08-01 à 10.22.31_abcdef12
Imagen de WhatsApp 2026-08-01 a las 10.22.31_0b1c2d3e
IMG-20260801-WA0007
signal-2026-08-01-102231_002
photo_2026-08-01_10-22-31
received_1029384756102938
FB_IMG_1722500551000
Snapchat-1029384756
Screen Shot 2026-08-01 at 10.22.31\u202fPM
Screenshot (12)
Screenshot from 2026-08-01 10-22-31
Screenshot_20260801-102231_Chrome
Bildschirmfoto 2026-08-01 um 10.22.31
Capture d\u2019e\u0301cran 2026-08-01 à 10.22.31
Captura de pantalla 2026-08-01 a la(s) 10.22.31 a. m.
IMG_2041
IMG_E2041 - Kopie
IMG_2041.HEIC
_DSC0042
_MG_0042
DSCF0042
P1010042
GOPR0042
PXL_20260801_102231123.PORTRAIT
WIN_20260801_10_22_31_Pro
20260801_102231
3F2504E0-4F89-11D3-9A0C-0305E82C3301
image0
Sans titre"""
CHOSEN = ["Gran", "Gran 2026-08-01", "Photo of Sam", "Sam", "Sam 2", "Signal", "1999", "025", "P3"]
CHOSEN += ["R2 D2", "Night", "A", "Imagine", "IMG 2041 Gran", "दादी 20260801", "🎂"]


def test_a_name_that_no_person_chose_is_no_caption():
    assert [name for name in AUTOMATIC.splitlines() if caption_of(Path(f"{name}.jpg"))] == []


def test_any_other_is_kept():
    assert [caption_of(Path(f"{name}.jpg")) for name in CHOSEN] == CHOSEN


@pytest.mark.slow
def test_a_numbered_picture_has_no_caption_on_its_printed_card():
    theme = "extends: junior\nitems: {picture-1: 🐈, gran: 👵, b: 🐕, c: 🐁}\nplayers: {max: 2}"
    pages = pages_of(design_of(write("t.yaml", theme)), "a4")
    texts = {text for page in pages for text, _ in page.texts}
    assert texts & {"Gran", "Picture 1"} == {"Gran"}
