// Building one action from taps, by narrowing the legal list one argument at a time.

/** @import { VerbInfo } from "protocol" */
import { entryOf } from "../board/notation.js";

/** @typedef {{verb: string, args: string[], text: string}} Action */
/** @typedef {Record<string, VerbInfo>} Verbs */

export const CORE = ["push", "walk"];
const ON_THE_BOARD = ["push", "entry", "cell", "piece"];

/** @param {string} text @param {Verbs} verbs @returns {Action} */
export function readAction(text, verbs) {
  const [verb, ...words] = text.split(" ");
  /** @param {string} kind */
  const take = (kind) => words.splice(0, { push: 3, entry: 2 }[kind] ?? 1).join(" ");
  return { verb, args: verbs[verb].args.map(take), text };
}

export class Builder {
  verb = "";
  /** @type {string[]} */
  args = [];
  /** How many of the arguments were filled in for the player. */
  #given = 0;

  /** @param {string[]} texts @param {Verbs} verbs @param {string | null} lastPush */
  constructor(texts, verbs, lastPush) {
    this.verbs = verbs;
    this.lastPush = lastPush;
    this.legal = texts.map((text) => readAction(text, verbs));
    this.offered = [...new Set(this.legal.map((action) => action.verb))];
    /** The verb that needs no button. */
    this.usual = CORE.find((verb) => this.offered.includes(verb)) ?? this.#onlyAskingVerb();
    this.cancel();
  }

  #onlyAskingVerb() {
    const asking = this.offered.filter((verb) => this.verbs[verb].args.length);
    if (asking.length !== 1) return "";
    const onTheBoard = ON_THE_BOARD.includes(this.verbs[asking[0]].args[0]);
    return onTheBoard || this.offered.length === 1 ? asking[0] : "";
  }

  get ofARule() {
    return Boolean(this.verb) && !CORE.includes(this.verb);
  }

  /** Whether the player has chosen anything that can be taken back. */
  get underWay() {
    return this.verb !== this.usual || this.args.length > this.#given;
  }

  /** The kinds of the arguments still wanted. @returns {string[]} */
  get kinds() {
    return this.verb ? this.verbs[this.verb].args.slice(this.args.length) : [];
  }

  get kind() {
    return this.kinds[0] ?? "";
  }

  /** What has been chosen of that kind. @param {string} kind */
  chosen(kind, from = 0) {
    return this.args.filter((_, n) => n >= from && this.verbs[this.verb].args[n] === kind);
  }

  get triedPush() {
    return this.chosen("push", this.#given)[0] ?? "";
  }

  /** The values that the next argument can take after these. */
  options(args = this.args) {
    const fitting = this.legal.filter(
      (action) => action.verb === this.verb && args.every((arg, n) => action.args[n] === arg),
    );
    return [...new Set(fitting.flatMap((action) => action.args[args.length] ?? []))];
  }

  /** Like `choose`, it returns the action once that is complete. @param {string} verb */
  begin(verb) {
    if (!this.verbs[verb].args.length) return verb;
    [this.verb, this.args] = [verb, []];
    const options = this.options();
    const only = this.kind === "push" && this.kinds.length > 1 && options.length === 1;
    if (only && entryOf(options[0]) === this.lastPush) this.args = options; // it has been made
    this.#given = this.args.length;
    return "";
  }

  /** The action that this would finish. A tile with one way to turn needs no more. @param {string} value */
  completed(value) {
    const args = [...this.args, value];
    const turnings = String(this.kinds.slice(1)) === "turning" ? this.options(args) : [];
    if (turnings.length === 1) return [this.verb, ...args, ...turnings].join(" ");
    return this.kinds.length === 1 ? [this.verb, ...args].join(" ") : "";
  }

  /** @param {string} value */
  choose(value) {
    const action = this.completed(value);
    if (!action) this.args = [...this.args, value];
    return action;
  }

  /** Whether it could take the place of the last argument chosen. @param {string} value */
  couldHaveChosen(value) {
    return this.args.length > this.#given && this.options(this.args.slice(0, -1)).includes(value);
  }

  back() {
    if (this.args.length > this.#given) this.args = this.args.slice(0, -1);
    else this.cancel();
  }

  cancel() {
    [this.verb, this.args, this.#given] = ["", [], 0];
    if (this.usual) this.begin(this.usual);
  }
}
