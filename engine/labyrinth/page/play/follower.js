// Keeping up with a host: each update is shown in its turn, once its animations have ended.

/** @import { Phase, Stage, Update } from "protocol" */
import { redraw } from "../ui/shell.js";
import { playSound } from "../ui/sound.js";

/** In milliseconds, before another seat's move: time to take in the last one. */
const [PAUSE, PAUSE_WITHIN_A_TURN] = [450, 180];
/** With more updates than this waiting, catching up matters more than seeing each. */
const MOST_BEHIND = 8;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Whether the game has changed by more than other seats' actions in a shared step.
 * @param {Update} before @param {Update} after
 */
export const movedOn = (before, after) =>
  before.revision < after.since || before.revision > after.revision;

export class Follower {
  /** Of the animation under way, and how far it has got. @type {Phase | null} */
  phase = null;
  share = 0;
  /** @type {Update[]} */
  #waiting = [];
  #running = false;
  #skipping = false;
  #shownAt = performance.now();
  /** When the latest update came. */
  heardAt = Date.now();
  #courses;

  /**
   * @param {Update} update @param {number | null} seat
   * @param {{shown(before: Update): void, frame(): void}} listener
   */
  constructor(update, seat, listener) {
    /** What is on screen. */
    this.update = update;
    /** What the animations lead to. */
    this.coming = update;
    this.latest = update;
    this.seat = seat;
    this.listener = listener;
    this.#courses = update.race?.courses;
  }

  get stage() {
    return /** @type {Stage} */ (this.coming.scene.stage);
  }

  /** Whether the game has changed beyond what is on screen. */
  get behind() {
    return this.update.past || this.latest.past || movedOn(this.update, this.latest);
  }

  /** @param {Update} update */
  take(update) {
    update.scene.stage ??= this.latest.scene.stage;
    if (update.race) this.#courses = update.race.courses ??= this.#courses;
    this.#waiting.push((this.latest = update));
    this.heardAt = Date.now();
    if (!this.#running) void this.#run();
    redraw();
  }

  /** The rest of what the player has missed. */
  skip() {
    this.#skipping = this.#running;
  }

  get #rushed() {
    const behind = this.#waiting.filter((update) => !update.past).length;
    return document.hidden || this.#skipping || behind > MOST_BEHIND;
  }

  get #hurried() {
    return this.#rushed || stillness.matches;
  }

  async #run() {
    this.#running = true;
    try {
      for (let next; (next = this.#waiting.shift());) await this.#show(next);
    } finally {
      [this.#running, this.#skipping, this.phase] = [false, false, null];
    }
  }

  /** @param {Update} update */
  async #show(update) {
    const before = this.update;
    const moved = !update.race && update.mover !== null && update.revision === before.revision + 1;
    const inTurn = moved && movedOn(before, update);
    if (inTurn && (update.mover !== this.seat || update.bots[update.mover ?? 0])) {
      const pause = before.mover === update.mover ? PAUSE_WITHIN_A_TURN : PAUSE;
      const left = this.#shownAt + pause - performance.now();
      // What was missed is shown step by step even where nothing may be seen to move.
      if (left > 0 && !(before.past ? this.#rushed : this.#hurried))
        await new Promise((then) => setTimeout(then, left));
    }
    this.coming = update;
    for (const phase of moved ? update.scene.animation : []) {
      if (!this.#skipping) playSound(phase.sound);
      if (!this.#hurried) await this.#animate(phase);
    }
    [this.update, this.phase] = [update, null];
    this.#shownAt = performance.now();
    this.listener.shown(before);
    redraw();
  }

  /** @param {Phase} phase */
  async #animate(phase) {
    const start = performance.now();
    [this.phase, this.share] = [phase, 0];
    redraw();
    while (this.share < 1 && !this.#hurried) {
      await nextFrame();
      this.share = Math.min(1, (performance.now() - start) / 1000 / phase.seconds);
      this.listener.frame();
    }
  }
}

/** A tab that is hidden meanwhile gets no more frames. @returns {Promise<unknown>} */
function nextFrame() {
  return new Promise((then) => {
    requestAnimationFrame(then);
    setTimeout(then, 250);
  });
}
