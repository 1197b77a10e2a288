// Where the keyboard's focus goes in a game. It is never put on something that Enter would play.

/** @import { Controller } from "./controller.js" */
import { input } from "../ui/input.js";
import { sheetName } from "../ui/shell.js";

const GROUPS = ".maze, .choices, .verbs";
const CHOICES = [".verbs .hinted", ".choices button", ".spot.offered", ".verbs button"];
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Focus {
  #choosing = "";
  #underASheet = false;
  #arrived = false;

  /**
   * With each new thing to choose it rests on the group of choices, one Tab or arrow from the first.
   * @param {Controller} game
   */
  keep({ chooser, hint, ready, update, racer }) {
    if (!this.#arrived && !sheetName()) this.#arrive();
    const active = document.activeElement;
    const inAGroup = Boolean(active?.closest(GROUPS));
    const givenBack = this.#underASheet && inAGroup && input.key !== "escape";
    const choosing = String([racer.lane ? "" : update.since, chooser.chosen, hint?.text]);
    this.#underASheet = Boolean(sheetName());
    if (!ready || this.#underASheet || (choosing === this.#choosing && !givenBack)) return;
    this.#choosing = choosing;
    if (active instanceof HTMLInputElement || (input.kind !== "keyboard" && !inAGroup)) return;
    const first = firstChoice();
    const askedFor = input.key === "h" && first?.matches(".hinted");
    const next = askedFor ? first : first?.closest(GROUPS);
    if (next instanceof HTMLElement) next.focus({ preventScroll: input.kind !== "keyboard" });
  }

  #arrive() {
    this.#arrived = true;
    const maze = document.querySelector(".maze");
    if (maze instanceof HTMLElement) maze.focus({ preventScroll: true });
  }
}

function firstChoice() {
  return CHOICES.map((choice) => document.querySelector(choice)).find(Boolean);
}

/** From a group to its first choice, or from a spot to the nearest that way. @param {KeyboardEvent} event */
export function moveFocus(event) {
  const { key, target } = event;
  if (!Object.hasOwn(STEPS, key) || !(target instanceof Element)) return;
  const next = target.matches(".spot")
    ? nearestSpot(target, STEPS[key])
    : target.matches(GROUPS) && (firstChoice() ?? target.querySelector('[tabindex="0"]'));
  if (next !== false) event.preventDefault();
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Element} start @param {[number, number]} step */
function nearestSpot(start, [right, down]) {
  const from = centreOf(start);
  const ahead = [...document.querySelectorAll(".spot")].flatMap((spot) => {
    const [x, y] = centreOf(spot).map((at, axis) => at - from[axis]);
    const [along, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    return along > 1 ? [{ spot, far: along + 3 * aside }] : [];
  });
  return ahead.sort((one, other) => one.far - other.far).at(0)?.spot;
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
