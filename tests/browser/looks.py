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
_TIMES = r"\bnow\b|\d+ (?:sec|min|hr|hour|day)[a-z]*(?: ago)?"
"""The browser words these, and does not know the made-up language."""
OWN_NAMES = re.compile(rf"Labyrinth|English|Deutsch|Español|Français|^\w{{5}}-\w{{5}}$|{_TIMES}")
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

NOT_WHOLE = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const [own, cards] = [all(".seat.own"), all("button.card:not(.partners)")];
    const buttons = [...own, ...cards, ...all(".verbs button")];
    const hidden = [...buttons, ...all(".banner, .board, .spare, .choices button")].filter(part => {
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [[left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]];
        return edges.some(at => !part.contains(document.elementFromPoint(...at)));
    });
    const cut = buttons.flatMap(one => [...one.querySelectorAll(":not(.unseen)")]).filter(part => {
        const [box, room] = [part, part.closest("button")].map(p => p.getBoundingClientRect());
        const beyond = box.width && Math.max(room.left - box.left, box.right - room.right) > 2;
        if (beyond || part.children.length || !part.textContent) return beyond;
        const broken = [...part.textContent.matchAll(/\\p{L}+/gu)].some(({index, 0: word}) => {
            const range = document.createRange();
            range.setStart(part.firstChild, index);
            range.setEnd(part.firstChild, index + word.length);
            return range.getClientRects().length > 1;
        });
        return broken || part.scrollWidth > part.clientWidth + 1
            || part.scrollHeight > part.clientHeight + 5;
    });
    const [tools] = all(".tools");
    const rows = new Set([...tools.children].map(tool => tool.offsetTop)).size;
    return [
        ...hidden.map(part => `out of sight: ${part.className}`),
        ...cut.map(part => `cut: ${part.textContent || part.className}`),
        own.length !== 1 && "no row of one's own",
        rows > 1 && "the tools take two rows",
        tools.scrollWidth > tools.clientWidth && "the tools are too wide",
        document.documentElement.scrollWidth > innerWidth && "too wide",
    ].filter(Boolean);
}"""


def faults_of_the_turn(page):
    """For a player: the board, the target, their own row and the buttons, whole and in view."""
    return page.page.evaluate(NOT_WHOLE)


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
