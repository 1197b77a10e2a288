// How and where the player last pressed, so that one press too many does nothing new.

/** In pixels: a press this near to the one before is taken for the same finger, not for a new aim. */
export const NEAR = 20;

export class Input {
  /** A finger cannot point without pressing. */
  kind = "mouse";
  key = "";
  /** The same object for as long as presses stay in one place. @type {{x: number, y: number} | null} */
  place = null;
  /** Whether this click is where the one before was. */
  again = false;
  /** Whether it is also on another control, which has come under the finger. */
  stray = false;
  #pressedAgain = false;
  /** @type {unknown} */
  #control = null;

  /** @param {{pointerType: string, clientX: number, clientY: number}} event */
  pressed(event) {
    this.moved(event);
    [this.kind, this.key, this.#pressedAgain] = [event.pointerType, "", Boolean(this.place)];
    this.place ??= { x: event.clientX, y: event.clientY };
  }

  /** @param {{clientX: number, clientY: number}} event */
  moved({ clientX, clientY }) {
    const { x = clientX, y = clientY } = this.place ?? {};
    if (Math.hypot(clientX - x, clientY - y) > NEAR) this.left();
  }

  left() {
    [this.place, this.#pressedAgain] = [null, false];
  }

  /** @param {string} key */
  typed(key) {
    [this.kind, this.key] = ["keyboard", key.toLowerCase()];
    this.left();
  }

  /** @param {unknown} control */
  clicked(control) {
    [this.again, this.#pressedAgain] = [this.#pressedAgain, false];
    [this.stray, this.#control] = [this.again && control !== this.#control, control];
  }
}

export const input = new Input();
addEventListener("pointerdown", (event) => input.pressed(event), true);
addEventListener("pointermove", (event) => input.moved(event), true);
addEventListener("pointercancel", () => input.left(), true); // the page is being scrolled
addEventListener("wheel", () => input.left(), { capture: true, passive: true });
addEventListener("keydown", (event) => input.typed(event.key ?? ""), true);
addEventListener(
  "click",
  ({ target }) => input.clicked(target instanceof Element && target.closest("button")),
  true,
);
