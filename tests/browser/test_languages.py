"""Every page on the smallest phone, in the made-up language and in each real one."""

import re

import pytest

from browser import tour
from browser.phone import SMALL_PHONE
from browser.test_layout import OUT_OF_SIGHT, TURN
from labyrinth.files import user_folder
from made_up import MADE_UP, english_in, install_made_up

pytestmark = pytest.mark.slow
OWN_NAMES = re.compile("Labyrinth|English|Deutsch|Español|Français")
READ = """() => [
    document.title,
    ...[...document.body.querySelectorAll(":not([lang], noscript)")].flatMap(part => [
        ...["aria-label", "title", "placeholder", "alt"].map(name => part.getAttribute(name)),
        ...[...part.childNodes].map(node => node.nodeType === Node.TEXT_NODE && node.data),
    ]),
].filter(Boolean)"""
CUT = """() => [...document.body.querySelectorAll(":not(.unseen, .unseen *)")].filter(part => {
    if (!part.checkVisibility()) return false;
    if (part.matches("select, input")) {
        const pen = document.createElement("canvas").getContext("2d");
        const list = part.matches("select");
        pen.font = getComputedStyle(part, list ? null : "::placeholder").font;
        const shown = list ? part.selectedOptions[0].text : part.placeholder;
        return pen.measureText(shown).width > part.clientWidth - (list ? 36 : 24);
    }
    const words = [...part.childNodes].filter(n => n.nodeType === Node.TEXT_NODE && n.data.trim());
    if (!words.length) return false;
    const range = document.createRange();
    range.selectNodeContents(part);
    const text = range.getBoundingClientRect();
    const box = (part.closest("button, .card, .seat") ?? document.body).getBoundingClientRect();
    const beyond = Math.max(box.left - text.left, text.right - box.right);
    const below = part.closest("button, .card") ? text.bottom - box.bottom : 0;
    const [wider, taller] = ["Width", "Height"].map(n => part[`scroll${n}`] - part[`client${n}`]);
    return wider > 1 || taller > 5 || beyond > 1 || below > 2;
}).map(part => part.selectedOptions?.[0].text ?? part.placeholder ?? part.textContent)"""


def faults_on(stops, page, server, language):
    faults = set()
    for stop in stops(page, server):
        look = page.page.evaluate
        texts = [OWN_NAMES.sub("", text) for text in look(READ)]
        if look("document.documentElement.scrollWidth") != SMALL_PHONE[0]:
            faults.add(f"{stop}: too wide")
        faults |= {f"{stop}: cut: {text}" for text in look(CUT)}
        faults |= {f"{stop}: unfilled: {text}" for text in texts if "{" in text}
        if not page.page.locator("dialog, .question").count():
            hidden = page.page.locator(TURN).evaluate_all(OUT_OF_SIGHT)
            faults |= {f"{stop}: out of sight: {part}" for part in hidden}
        if language == MADE_UP:
            faults |= {f"{stop}: English: {text}" for text in texts if english_in(text)}
    return sorted(faults)


@pytest.mark.parametrize(
    ("stops", "language"),
    [(stops, MADE_UP) for stops in tour.TOURS]
    + [(stops, code) for stops in tour.TOURS[:2] for code in ("de", "fr", "es")],
)
def test_no_english_is_left_and_nothing_is_cut_off(server, phone, stops, language):
    install_made_up(server.home)
    install_made_up(user_folder())
    assert faults_on(stops, phone(SMALL_PHONE, locale=language), server, language) == []


def test_each_phone_reads_its_own_language_until_another_is_chosen(server, phone):
    table = server.open("pokemon", seed=1)
    german, french = (phone(locale=code).join(table.link) for code in ("de-AT", "fr-CA"))
    german.play(table.game(), table.good_move())
    for page, logged in ((german, "Glumanda schiebt"), (french, "Salamèche pousse")):
        page.press("Log")
        page.sees("dialog", logged)
        page.press("Close")
    french.press("Settings")
    french.page.get_by_label("Langue").select_option(label="Español")
    french.sees(".banner", "Turno de Charmander")
    french.page.reload()
    french.sees('html[lang="es"] [data-seat="1"]', "Tú")
    german.sees(".banner", "Du bist dran")
    phone(locale="ja").join(table.watch_link).sees(".banner", "Charmander’s turn")
