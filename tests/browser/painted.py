"""What really reaches the board's canvas, in CSS pixels from its top left corner."""

from typing import NamedTuple

WATCH = """{
    const context = CanvasRenderingContext2D.prototype;
    let path = null;
    const note = (pen, what, x, y, width, height) => {
        const [move, {canvas}] = [pen.getTransform(), pen];
        if (!canvas.matches(".maze > canvas")) return;
        const at = move.transformPoint({x, y});
        const size = [width * Math.hypot(move.a, move.b), height * Math.hypot(move.c, move.d)];
        const lengths = [at.x, at.y, ...size].map(n => n * canvas.clientWidth / canvas.width);
        painted.push([what, ...lengths, Math.atan2(move.b, move.a) * 180 / Math.PI]);
    };
    const watchers = {
        clearRect() { if (this.canvas.matches(".maze > canvas")) window.painted = []; },
        drawImage(image, x, y, width, height) {
            const name = decodeURIComponent(image.src).replace(/.*?\\/art\\/\\w+\\/\\d+\\//, "");
            note(this, name, x + width / 2, y + height / 2, width, height);
        },
        roundRect(x, y, width, height) { path = [x + width / 2, y + height / 2, width, height]; },
        fill(shape) { if (!shape) note(this, "fill", ...path); },
        stroke() {
            const [[x, y, width, height], line] = [path, this.lineWidth];
            note(this, `stroke ${this.strokeStyle}`, x, y, width + line, height + line);
        },
        fillText(text, x, y) {
            const ink = this.measureText(text), capital = this.measureText("H");
            const right = (ink.actualBoundingBoxRight - ink.actualBoundingBoxLeft) / 2;
            note(this, `text ${text}`, x + right, y - capital.actualBoundingBoxAscent / 2, 0, 0);
        },
    };
    for (const [name, watch] of Object.entries(watchers)) {
        const real = context[name];
        context[name] = function (...args) { watch.apply(this, args); real.apply(this, args); };
    }
}"""
SPOTS = """spots => {
    const board = document.querySelector(".maze > canvas").getBoundingClientRect();
    return spots.map(spot => {
        const {x, y, width, height} = spot.getBoundingClientRect();
        const centre = [x - board.x + width / 2, y - board.y + height / 2];
        return [spot.dataset.spot, ...centre, width, height];
    });
}"""


class Placed(NamedTuple):
    """By its centre."""

    what: str
    x: float
    y: float
    width: float
    height: float
    angle: float = 0


def watched(page):
    page.context.add_init_script(WATCH)
    return page


def painted_on(page):
    """From the back to the front."""
    page.wait_for_pictures()
    return [Placed(*each) for each in page.page.evaluate("painted")]


def spots_on(page):
    return {each[0]: Placed(*each) for each in page.page.locator(".spot").evaluate_all(SPOTS)}
