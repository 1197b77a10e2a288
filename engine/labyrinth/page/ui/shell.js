// The page on show, the sheet over it, and passing remarks.

import { BackButton } from "./back.js";
import { h, morphChildren, sign } from "./dom.js";
import { noteForcedDark } from "./forced_dark.js";
import { input } from "./input.js";
import { withNamesIsolated } from "./names.js";
import { say } from "./say.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Page
 * @property {() => string} title
 * @property {() => Child} view
 * @property {() => void} [drawn]
 * @property {() => (() => void) | null} [wayBack] What the browser's Back does, if no sheet is open.
 * @property {() => Child} [question] Or a warning. It is shown on top of any sheet.
 */
/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {string} title
 * @property {() => Child} view
 * @property {() => boolean} [stays] Whether only the player may close it.
 * @property {() => void} [closed]
 * @property {() => void} [drawn]
 */

/** @type {Page | null} */
let page = null;
/** @type {Sheet | null} */
let sheet = null;
let remark = "";
let remarkTimer = 0;
let due = false;
const back = new BackButton(() => {
  const close = sheet ? closeSheet : page?.wayBack?.();
  close?.();
  return Boolean(close);
});

addEventListener("click", () => remark && tell(""), true);
addEventListener("resize", redraw);

/** @param {Page} next */
export function show(next) {
  [page, sheet] = [next, null];
  noteForcedDark();
  redraw();
}

/** @param {Sheet | null} next */
export function openSheet(next) {
  // Closing it first gives the focus back to whatever opened it.
  document.querySelector("dialog")?.close();
  sheet?.closed?.();
  [sheet, remark] = [next, ""];
  redraw();
}

/** For what the player has not asked for. @param {Sheet | null} next */
export function offerSheet(next) {
  if (!sheet?.stays?.()) openSheet(next);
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
  document.title = withNamesIsolated(page.title());
  morphChildren(root, h("div", page.view(), sheet ? dialog(sheet) : toast()));
  const opened = root.querySelector("dialog");
  if (opened && !opened.open) opened.showModal();
  back.follow(Boolean(sheet || page.wayBack?.()));
  page.drawn?.();
  sheet?.drawn?.();
}

function toast() {
  return h("div.toast", { key: "toast", role: "status" }, remark && h("p", remark));
}

/** @param {Sheet} shown */
function dialog(shown) {
  /** @param {Event} event */
  const onclick = (event) => event.target === event.currentTarget && !input.stray && closeSheet();
  return h(
    `dialog.${shown.name}`,
    { key: shown.name, "aria-labelledby": "sheet-title", oncancel: closeSheet, onclick },
    h(
      "header.line",
      h("h2", { id: "sheet-title" }, shown.title),
      h("button.button.icon", { "aria-label": say("Close"), onclick: closeSheet }, sign("cross")),
    ),
    page?.question?.(),
    h("div.stack.body", { key: "body", tabindex: 0, autofocus: true }, shown.view()),
    toast(),
  );
}
