// Which of a table's games this player has seen the end of. They are numbered from 0.

/** @import { Update } from "protocol" */
import { personal, recall, remember } from "../ui/storage.js";

export class Endings {
  #name;
  #seen = 0;

  /** What ended before someone first came is no news to them. @param {string} table @param {Update} update */
  constructor(table, update) {
    this.#name = personal(`endings ${table}`);
    this.#keep(Number(recall(this.#name) || update.earlier.length));
  }

  /** @param {number} seen */
  #keep(seen) {
    remember(this.#name, String((this.#seen = seen)));
  }

  /** The player has left that game's results. @param {number} number */
  saw(number) {
    this.#keep(Math.max(this.#seen, number + 1));
  }

  /** The latest game whose results they have yet to see, if there is one. @param {Update} update */
  missed({ earlier, view }) {
    const ended = earlier.length + (view.outcome ? 1 : 0);
    if (this.#seen > ended) this.#keep(ended); // the end has been undone
    return this.#seen < ended ? ended - 1 : null;
  }
}
