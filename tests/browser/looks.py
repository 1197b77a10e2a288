"""What is wrong with the look of a page: English left in it, words cut off, parts hidden."""

import re

from made_up import MADE_UP, english_in

CONTROLS = "button, a, input, select, summary"
TURN = ".banner, .board, .hand, .choices, .verbs button"
TOO_SMALL = """controls => controls
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML.slice(0, 100))"""
OUT_OF_SIGHT = """parts => parts.filter(part => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    const corners = [[left + 8, top + 4], [right - 8, bottom - 4]];
    return corners.some(corner => !part.contains(document.elementFromPoint(...corner)));
}).map(part => part.className)"""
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


def hidden_parts(page):
    """Of the turn, unless a sheet or a question is meant to be over it."""
    if page.page.locator("dialog, .question").count():
        return []
    return page.page.locator(TURN).evaluate_all(OUT_OF_SIGHT)


def faults_of_fit(page):
    wide = page.page.evaluate("document.documentElement.scrollWidth")
    faults = [] if wide == page.page.viewport_size["width"] else ["too wide"]
    return faults + [f"out of sight: {part}" for part in hidden_parts(page)]


def faults_of_wording(page):
    texts = [OWN_NAMES.sub("", text) for text in page.page.evaluate(READ)]
    faults = [f"cut: {text}" for text in page.page.evaluate(CUT)]
    faults += [f"unfilled: {text}" for text in texts if "{" in text]
    if page.language.code == MADE_UP:
        faults += [f"English: {text}" for text in texts if english_in(text)]
    return faults
