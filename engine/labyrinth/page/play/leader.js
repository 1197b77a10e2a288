// Leading a young child through a turn: when a hint is fetched without being asked for.

/** @import { Update } from "protocol" */
/** @import { Controller } from "./controller.js" */
import { redraw } from "../ui/shell.js";

/** In milliseconds, before a hint that did not come is asked for again. */
const AGAIN = 2000;

export class Leader {
  /** Once the hand has come, it stays until the turn ends or something is found. */
  #helping = false;
  #doing = "";
  #timer = 0;

  /** @param {Controller} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Update} before */
  shown(before) {
    const { view, motions } = this.game.update;
    this.#helping &&= view.turn === before.view.turn && motions.every((m) => m.kind !== "find");
  }

  /** With each drawing. The wait starts again whenever the child does something. @param {boolean} covered */
  keep(covered) {
    const { ready, hint, update, chooser, tapped } = this.game;
    const young = ready && update.hints && !covered && update.young;
    this.#helping ||= Boolean(young && hint);
    const doing = young && !hint ? [update.since, chooser.chosen, chooser.pose?.key, tapped] : [];
    if (String(doing) === this.#doing) return;
    this.#doing = String(doing);
    clearTimeout(this.#timer);
    if (young && !hint) this.#fetchIn(this.#helping ? 0 : young.wait * 1000);
  }

  /** @param {number} milliseconds */
  #fetchIn(milliseconds) {
    const timer = (this.#timer = setTimeout(async () => {
      await this.game.fetchAHint();
      if (timer === this.#timer && this.#doing && !this.game.hint) this.#fetchIn(AGAIN);
      redraw();
    }, milliseconds));
  }
}
