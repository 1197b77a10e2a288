// A forced dark mode that no `color-scheme` turns off makes dark words white, also on yellow.

import { h } from "./dom.js";

/** Tells the style sheet. In such a mode, even a light scheme's paper is not white. */
export function noteForcedDark() {
  const probe = h("div", { style: "color-scheme: light; background-color: canvas" });
  document.body.append(probe);
  const forced = getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)";
  probe.remove();
  document.documentElement.toggleAttribute("data-forced-dark", forced);
}
