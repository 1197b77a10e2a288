// The page on show, the sheet over it, and passing remarks.

import { h, morphChildren, sign } from "./dom.js";
import { say } from "./say.js";

/** @typedef {{ title(): string, view(): import("./dom.js").Child, drawn?(): void }} Page */
/** @typedef {{ name: string, title: string, view(): import("./dom.js").Child }} Sheet */

/** @type {Page | null} */
let page = null;
/** @type {Sheet | null} */
let sheet = null;
let remark = "";
let remarkTimer = 0;
let due = false;

/** How the player last did anything. A finger cannot point without pressing. */
export const input = { kind: "mouse" };
addEventListener("pointerdown", (event) => (input.kind = event.pointerType), true);
addEventListener("keydown", () => (input.kind = "keyboard"), true);
addEventListener("click", () => remark && tell(""), true);
addEventListener("resize", redraw);

/** @param {Page} next */
export function show(next) {
  [page, sheet] = [next, null];
  redraw();
}

/** @param {Sheet | null} next */
export function openSheet(next) {
  // Closing it first gives the focus back to whatever opened it.
  document.querySelector("dialog")?.close();
  [sheet, remark] = [next, ""];
  redraw();
}

export const closeSheet = () => openSheet(null);
export const sheetName = () => sheet?.name;

/** @param {string} text */
export function tell(text) {
  clearTimeout(remarkTimer);
  remark = text;
  if (text) remarkTimer = setTimeout(() => tell(""), 2500 + 45 * text.length);
  redraw();
}

/** Not on an animation frame: a hidden tab gets none, and its title must still change. */
export function redraw() {
  if (!due) queueMicrotask(draw);
  due = true;
}

function draw() {
  due = false;
  const root = document.getElementById("page");
  if (!page || !root) return;
  document.title = page.title();
  morphChildren(root, h("div", {}, page.view(), sheet ? dialog(sheet) : toast()));
  const opened = root.querySelector("dialog");
  if (opened && !opened.open) opened.showModal();
  page.drawn?.();
}

function toast() {
  return h("div.toast", { key: "toast", role: "status" }, remark && h("p", {}, remark));
}

/** @param {Sheet} shown */
function dialog(shown) {
  /** @param {Event} event */
  const onclick = (event) => event.target === event.currentTarget && closeSheet();
  return h(
    `dialog.${shown.name}`,
    { key: shown.name, "aria-labelledby": "sheet-title", oncancel: closeSheet, onclick },
    h(
      "header",
      {},
      h("h2", { id: "sheet-title" }, shown.title),
      h("button.button.icon", { "aria-label": say("Close"), onclick: closeSheet }, sign("cross")),
    ),
    h("div.body", { tabindex: 0, autofocus: true }, shown.view()),
    toast(),
  );
}
