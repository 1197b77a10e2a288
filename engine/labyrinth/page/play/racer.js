// Racing: each of our actions shows at once, and no animation holds anything up.

/** @import { Phase, Stride, Update } from "protocol" */
/** @import { Sprite } from "../board/painter.js" */
/** @import { Connection } from "./connection.js" */
import { redraw, tell } from "../ui/shell.js";
import { playSound } from "../ui/sound.js";

/** The seconds that a stride takes: long enough to see which way, and over before the next. */
const GLIDE = 0.09;
/** The cosine of the widest angle between the way that is meant and the way that things move. */
const ALIGNED = 0.7;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Racer {
  /** What has been sent, and is not in the update yet. @type {Stride[]} */
  ahead = [];
  /** Phases that play over whatever comes meanwhile. @type {{phase: Phase, start: number}[]} */
  #effects = [];
  #animating = false;
  #takenAt = performance.now();
  #paused = false;

  /** @param {Connection} connection @param {Update} update @param {() => void} frame */
  constructor(connection, update, frame) {
    this.connection = connection;
    this.update = update;
    this.frame = frame;
  }

  get race() {
    return this.update.race;
  }

  get lane() {
    return this.race?.lanes.at(0);
  }

  get running() {
    return Boolean(this.race?.running) && !this.connection.lost;
  }

  /** On the stopwatch. */
  get seconds() {
    const since = this.running ? (performance.now() - this.#takenAt) / 1000 : 0;
    return (this.race?.stopwatch?.seconds ?? 0) + since;
  }

  /** What can be done after all that has been sent. */
  get strides() {
    const fork = this.ahead.length ? this.ahead.at(-1)?.next : this.lane?.fork;
    return (this.running && this.race?.courses?.[0]?.[fork ?? -1]) || [];
  }

  /** Each with how far it has got. */
  get effects() {
    const now = performance.now();
    return this.#effects
      .map(({ phase, start }) => ({ phase, share: (now - start) / 1000 / phase.seconds }))
      .filter(({ share }) => share < 1);
  }

  /** @param {Update} update */
  take(update) {
    const { race, mover, scene } = update;
    if (race?.count && race.count !== this.race?.count) playSound("step");
    [this.update, this.#takenAt] = [update, performance.now()];
    const foreseen = mover === update.viewer && this.ahead.shift();
    if (!race?.running) this.ahead = [];
    for (const phase of race ? scene.animation : []) {
      if (!(foreseen && phase.foreseen)) this.#begin(phase);
    }
  }

  /** The host forgets it when the connection breaks. @param {boolean} paused */
  pause(paused) {
    if (this.connection.lost) this.#paused = false;
    else if (paused !== this.#paused && (this.race || !paused)) {
      this.#paused = paused;
      void this.connection.ask({ type: paused ? "pause" : "resume" });
    }
  }

  /** As they will lie once all that has been sent is played. @param {Sprite[]} sprites */
  sprites(sprites) {
    return this.ahead.reduce(
      (drawn, stride) => drawn.flatMap((each) => after(stride, each)),
      sprites,
    );
  }

  /** What starts at that spot and moves things that way, or else the least that does. @param {number[]} way */
  push([right, down], spot = "") {
    const fitting = this.strides.filter(({ moves }) => {
      const [, , x, y] = moves.at(0) ?? ["", "", 0, 0];
      return x * right + y * down > ALIGNED * Math.hypot(x, y) * Math.hypot(right, down);
    });
    this.play((fitting.find((stride) => stride.spot === spot) ?? fitting.at(0))?.gives);
  }

  /** If the lane has that action. @param {string} [action] */
  play(action) {
    const stride = this.strides.find(({ gives }) => gives === action);
    if (stride) void this.#send({ ...stride });
  }

  /** @param {Stride} stride */
  async #send(stride) {
    const [{ revision }, follows] = [this.update, this.ahead.length];
    this.ahead.push(stride);
    /** @type {Phase["motions"]} */
    const motions = stride.moves.map(([, end, right, down]) => ({
      keys: [end],
      path: [
        [-right, -down, 0, 1, 1],
        [0, 0, 0, 1, 1],
      ],
    }));
    const patch = { sprites: [], without: [] };
    this.#begin({ seconds: GLIDE, sound: "step", patch, motions, lifts: [] });
    redraw();
    const request = { type: "play", revision, follows, action: stride.gives };
    const answer = await this.connection.ask(request);
    // What was sent after a refused action is refused too, so the host's scene stands.
    if (answer.type !== "refused" || !this.ahead.includes(stride)) return;
    this.ahead = [];
    if (answer.code !== "stale") tell(answer.message);
    redraw();
  }

  /** @param {Phase} phase */
  #begin(phase) {
    playSound(phase.sound);
    if (stillness.matches || document.hidden) return;
    this.#effects.push({ phase, start: performance.now() });
    if (!this.#animating) void this.#animate();
  }

  async #animate() {
    this.#animating = true;
    while (this.effects.length) {
      await new Promise(requestAnimationFrame);
      this.frame();
    }
    [this.#animating, this.#effects] = [false, []];
    this.frame();
  }
}

/** A sprite that is moved over is gone. @param {Stride} stride @param {Sprite} sprite @returns {Sprite[]} */
function after({ moves }, sprite) {
  const [key, picture, x, y, ...rest] = sprite;
  const [group] = key.split(":");
  const move = moves.find(([start]) => start === group);
  if (!move) return moves.some(([, end]) => end === group) ? [] : [sprite];
  const [, end, right, down] = move;
  return [[end + key.slice(group.length), picture, x + right, y + down, ...rest]];
}
