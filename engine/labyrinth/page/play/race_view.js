// A race on the page: swipes and keys, the stopwatch, and the best time.

/** @import { Patch, Update } from "protocol" */
/** @import { Painter, Sprite } from "../board/painter.js" */
/** @import { Racer } from "./racer.js" */
import { patched, stepsAt } from "../board/painter.js";
import { h, sign } from "../ui/dom.js";
import { joined, say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { personal, recall, remember } from "../ui/storage.js";

/** In CSS pixels. Less would take a shaky tap for a swipe, and more would feel slow. */
const SWIPE = 14;
/** By their places, which are the same on every keyboard. @type {[string[], number[]][]} */
const KEYS = [
  [["ArrowUp", "KeyW"], [0, -1]],
  [["ArrowLeft", "KeyA"], [-1, 0]],
  [["ArrowDown", "KeyS"], [0, 1]],
  [["ArrowRight", "KeyD"], [1, 0]],
]; // prettier-ignore
const byTouch = matchMedia("(pointer: coarse)");

export class RaceView {
  /** Whether the latest press became a swipe, and so is no click. */
  #swiped = false;
  /** @type {{x: number, y: number, spot: string} | null} */
  #start = null;
  #timer = 0;

  /** @param {Racer} racer */
  constructor(racer) {
    this.racer = racer;
  }

  /** For the board. A swipe acts as soon as it is one, and not when the finger lifts. */
  handlers() {
    return {
      /** @param {PointerEvent} event */
      onpointerdown: ({ clientX: x, clientY: y, target }) => {
        const spot = (target instanceof HTMLElement && target.dataset.spot) || "";
        [this.#start, this.#swiped] = [{ x, y, spot }, false];
      },
      /** @param {PointerEvent} event */
      onpointermove: ({ clientX, clientY, buttons }) => {
        if (!this.#start || !buttons) return;
        const { x, y, spot } = this.#start;
        if (Math.hypot(clientX - x, clientY - y) < SWIPE) return;
        [this.#start, this.#swiped] = [null, true];
        this.racer.push([clientX - x, clientY - y], spot);
      },
      onpointerup: () => {
        this.#start = null;
        setTimeout(() => (this.#swiped = false));
      },
    };
  }

  /** @param {string} spot */
  tap(spot) {
    const stride = this.racer.strides.find((each) => each.spot === spot);
    if (!this.#swiped) this.racer.play(stride?.gives);
  }

  /** @param {Painter} painter @param {Sprite[]} stage @param {Patch[]} patches */
  paint(painter, stage, patches) {
    const { effects, race, update } = this.racer;
    const sprites = [
      ...stage,
      ...this.racer.sprites(update.scene.sprites),
      ...(race?.sprites ?? []),
    ];
    const steps = new Map(effects.flatMap(({ phase, share }) => [...stepsAt(phase, share)]));
    painter.paint(patched(sprites, ...patches, ...effects.map(({ phase }) => phase.patch)), steps);
  }

  /** Returns whether it is a racer's. @param {KeyboardEvent} event */
  key(event) {
    const way = this.racer.lane && KEYS.find(([codes]) => codes.includes(event.code))?.[1];
    if (!way) return false;
    event.preventDefault();
    if (!event.repeat) this.racer.push(way);
    return true;
  }

  view() {
    const { race, running, seconds } = this.racer;
    const watch = race?.stopwatch;
    clearTimeout(this.#timer);
    if (watch && running) this.#timer = setTimeout(redraw, 1000 * (1 - (seconds % 1)));
    const best = watch && bestTime(watch.record);
    return (
      watch &&
      h(
        "p.line.plate.stopwatch",
        { key: "stopwatch" },
        sign("clock"),
        h("b", { role: "timer" }, timeText(seconds, !running)),
        best ? say("Best time: {time}", { time: timeText(best) }) : null,
      )
    );
  }
}

export const howToRace = () =>
  byTouch.matches ? say("Swipe, or tap a tile.") : say("Use the arrow keys, or click a tile.");

/** @param {number} seconds */
function timeText(seconds, withTenths = true) {
  const tenths = Math.floor(seconds * 10);
  const whole = `${Math.floor(tenths / 600)}:${String(Math.floor(tenths / 10) % 60).padStart(2, "0")}`;
  return withTenths ? say("{seconds}.{tenths}", { seconds: whole, tenths: tenths % 10 }) : whole;
}

/** @param {string} record */
const stored = (record) => personal(`best time ${record}`);
/** Zero if there is none. @param {string} record */
const bestTime = (record) => Math.max(0, Number(recall(stored(record))) || 0);

/** Keeps the time if it is the best, and tells of it. Nothing unless the update ends a race against the clock. @param {Update} update */
export function keepTime({ race, view }) {
  if (!race?.stopwatch || !view.outcome?.winners.length) return "";
  const { seconds, record } = race.stopwatch;
  const [time, best] = [timeText(seconds), bestTime(record)];
  if (best && best < seconds) {
    return say("That took {time}. Your best time is {best}.", { time, best: timeText(best) });
  }
  remember(stored(record), String(seconds));
  return say("{time} is your best time!", { time });
}

/** For a screen reader, which could not keep up with every move. @param {Update} before @param {Update} update */
export function raceNews(before, { race, prompt, events, motions, scene }) {
  const cards = scene.cards.map((card) => card.tip);
  if (motions.some(({ kind }) => kind === "find")) {
    return joined(" ", [...events.filter((event) => event.item).map(({ text }) => text), ...cards]);
  }
  if (!race?.running) return prompt;
  return before.race?.running ? "" : joined(" ", [race.title, ...cards]);
}
