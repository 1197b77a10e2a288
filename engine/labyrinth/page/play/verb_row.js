// The turn's buttons. New ones stand to either side of the finger that pressed the last.

import { h } from "../ui/dom.js";
import { input, NEAR } from "../ui/input.js";

const GAP = 2 * NEAR + 4;

/**
 * How many buttons go before a gap at `x`, so that the narrowest is as wide as it can be, and the
 * room on each side.
 * @param {number} count @param {number} x @param {number} width
 */
export function aroundAGap(count, x, width) {
  const [left, right] = [x, width - x].map((room) => Math.max(0, room - GAP / 2));
  const narrowest = Array.from({ length: count + 1 }, (_, before) =>
    Math.min(before ? left / before : width, before < count ? right / (count - before) : width),
  );
  return { before: narrowest.indexOf(Math.max(...narrowest)), left, right };
}

/** @typedef {{place: unknown, x: number, width: number}} Press */

export class VerbRow {
  /** The latest in the row. @type {Press | null} */
  #press = null;
  /** It stays while the buttons do, or they would move as they are aimed at. @type {Press | null} */
  #avoided = null;
  #labels = "";

  /** @param {Element[]} buttons */
  view(buttons) {
    const labels = buttons.map((button) => button.textContent).join("\n");
    if (labels !== this.#labels) {
      this.#avoided = this.#press?.place === input.place ? this.#press : null;
    }
    this.#labels = labels;
    /** @param {PointerEvent & {currentTarget: Element}} event */
    const onpointerdown = ({ currentTarget, clientX }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      this.#press = { place: input.place, x: (input.place?.x ?? clientX) - left, width };
    };
    const props = {
      key: "verbs",
      role: "group",
      tabindex: -1,
      class: buttons.length > 2 && "many",
      onpointerdown,
    };
    return buttons.length > 0 && h("div.verbs", props, this.#sides(buttons));
  }

  /** @param {Element[]} buttons */
  #sides(buttons) {
    if (!this.#avoided) return [h("div.side", buttons)];
    const { before, left, right } = aroundAGap(
      buttons.length,
      this.#avoided.x,
      this.#avoided.width,
    );
    return [
      h("div.side", { style: `flex-grow: ${left}` }, buttons.slice(0, before)),
      // It takes clicks, or the browser would give a tap there to the nearest button.
      h("div", { style: `flex: 0 0 ${GAP}px`, onclick: () => {} }),
      h("div.side", { style: `flex-grow: ${right}` }, buttons.slice(before)),
    ];
  }
}
