// What the player does, turned into requests. It paints nothing.

/** @import { Hint, Joined, Update } from "protocol" */
/** @import { Answer, Connection } from "./connection.js" */
import { Art } from "../board/art.js";
import { isCell, turned, turningOf } from "../board/notation.js";
import { thingsOn } from "../board/scene.js";
import { say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { Builder, readAction } from "./builder.js";
import { Endings } from "./endings.js";
import { Follower } from "./follower.js";

export class Controller {
  /** The value that the mouse, the focus or a dragged spare is on. */
  pointed = "";
  /** The arrow, cell or option that a finger has tapped once. */
  tapped = "";
  /** @type {Hint | null} */
  hint = null;
  /** @type {Map<string, Answer | null>} */
  #asked = new Map();
  /** @type {string[]} */
  #toPlay = [];
  #spareTurning = "";
  #played = "";
  #requestsOpen = 0;
  #promised = -1;

  /**
   * @param {Connection} connection @param {Joined} joined @param {Update} update
   * @param {{shown(before: Update): void, frame(): void}} listener
   */
  constructor(connection, joined, update, listener) {
    this.connection = connection;
    this.joined = joined;
    this.info = joined.info;
    this.art = new Art(joined);
    this.endings = new Endings(connection.table, update);
    this.follower = new Follower(update, joined.seat, {
      frame: () => listener.frame(),
      shown: (before) => {
        this.#shown(before);
        listener.shown(before);
      },
    });
    this.builder = this.#newBuilder();
    this.#letBotsGoOn();
  }

  #newBuilder() {
    return new Builder(this.update.actions, this.info.verbs, this.view.last_push);
  }

  /** @param {Update} before */
  #shown(before) {
    const { update, hint } = this;
    this.#letBotsGoOn();
    if (update.revision === before.revision && String(update.actions) === String(before.actions)) {
      return;
    }
    // A hint that is being followed stays up for its walk.
    const [first, ...rest] = hint?.actions ?? [];
    const followed = first === this.#played && update.actions.includes(rest[0]);
    this.hint = hint && followed ? { ...hint, actions: rest, slides: [], aftermath: null } : null;
    this.pointed = this.tapped = this.#spareTurning = this.#played = "";
    this.#asked = new Map();
    this.builder = this.#newBuilder();
    this.#playOn();
  }

  /** What was half done when the connection broke is dropped. */
  rejoined() {
    [this.tapped, this.#toPlay, this.#asked] = ["", [], new Map()];
  }

  #letBotsGoOn() {
    const { view, bots, revision } = this.update;
    if (view.actor !== null && bots[view.actor]) this.connection.ask({ type: "shown", revision });
  }

  // What is on screen

  get update() {
    return this.follower.update;
  }

  get view() {
    return this.update.view;
  }

  get scene() {
    return this.follower.scene;
  }

  /** The seat whose pawn is to be moved, which during a question is the asker's. */
  get acting() {
    return this.update.answering ? this.view.turn_seat : this.view.actor;
  }

  /** The seat whose targets are shown. */
  get seeker() {
    return this.joined.seat ?? this.view.turn_seat;
  }

  get busy() {
    const { behind, update } = this.follower;
    const waiting = this.#requestsOpen > 0 || update.revision < this.#promised;
    return behind || waiting || this.connection.lost;
  }

  /** Whether the player may act. */
  get ready() {
    return this.builder.legal.length > 0 && !this.busy;
  }

  /** The kind of argument that is being chosen. */
  get wanted() {
    return this.ready ? this.builder.kind : "";
  }

  get actorsCell() {
    return this.scene.pawns[this.view.actor ?? -1] ?? "";
  }

  get walking() {
    return this.ready && this.view.step === "walk" && !this.builder.ofARule;
  }

  /** Whether the cells on offer are tiles to act on, and so must not look like a place to walk. */
  get picksTiles() {
    const { builder } = this;
    const forAPawn = this.view.step === "walk" || builder.chosen("push").length > 0;
    return (
      this.wanted === "cell" && builder.ofARule && (builder.kinds[1] === "turning" || !forAPawn)
    );
  }

  get cellsToPick() {
    const options = ["cell", "piece"].includes(this.wanted) ? this.builder.options() : [];
    const cells = this.wanted === "piece" ? options.map((p) => this.scene.tokens.get(p)) : options;
    return new Set([...cells, this.walking && this.actorsCell].flatMap((cell) => cell || []));
  }

  /** The place of the spare that the panel shows. */
  get spare() {
    const seat = this.update.answering && this.ready ? this.view.turn_seat : this.seeker;
    return ["spare", `spare ${seat}`].find((place) => place in this.view.spares) ?? "";
  }

  /** The ways that it may lie in the push that is being chosen. */
  get spareTurnings() {
    return [...new Set(this.builder.kind === "push" ? this.builder.options().map(turningOf) : [])];
  }

  get spareSides() {
    const [sides, allowed] = [
      this.#spareTurning || this.view.spares[this.spare],
      this.spareTurnings,
    ];
    return allowed.length && !allowed.includes(sides) ? allowed[0] : sides;
  }

  /** The next argument, if the player picked that arrow, cell or option. @param {string} spot */
  meantBy(spot) {
    const { builder, scene } = this;
    if (builder.kind === "push" && !isCell(spot)) return `${spot} ${this.spareSides}`;
    const pieces = builder.kind === "piece" ? builder.options() : [];
    return pieces.find((piece) => scene.tokens.get(piece) === spot) ?? spot;
  }

  /** The value that is being tried out, if it is one that may be chosen. */
  get tried() {
    const value = this.meantBy(this.pointed || this.tapped);
    return this.ready && this.builder.options().includes(value) ? value : "";
  }

  get hinted() {
    return this.hint && readAction(this.hint.actions[0], this.info.verbs);
  }

  /** Nothing until the host has answered. @param {string} type @param {string} action */
  lookUp(type, action) {
    const [asked, key] = [this.#asked, `${type} ${action}`];
    if (!asked.has(key)) {
      asked.set(key, null);
      this.connection.ask({ type, action, revision: this.update.revision }).then((answer) => {
        asked.set(key, answer);
        redraw();
      });
    }
    return asked.get(key);
  }

  // What the player does

  /** @param {string} spot */
  point(spot) {
    if (spot !== this.pointed) redraw();
    this.pointed = spot;
  }

  turnSpare(quarters = 1) {
    const onward = [1, 2, 3].map((n) => turned(this.spareSides ?? "", quarters * n));
    const next = onward.find((sides) => this.spareTurnings.includes(sides));
    if (next && this.ready) [this.#spareTurning, this.hint] = [next, null];
    redraw();
  }

  /**
   * `twice` is for a finger, whose first tap only shows what a second would do.
   * Returns whether the spot can be chosen.
   * @param {string} spot
   */
  pick(spot, twice = false) {
    const { builder } = this;
    const staying = spot === this.actorsCell && !builder.ofARule && this.canFollow(["stay"]);
    const offered = () => builder.options().includes(this.meantBy(spot));
    if (!this.ready) return false;
    // A tap on another tile, or on another piece, takes the place of the one just chosen.
    const things = [spot, ...thingsOn(this.scene, spot)];
    if (!offered() && things.some((thing) => builder.couldHaveChosen(thing))) builder.back();
    if (!staying && !offered()) return false;
    const value = this.meantBy(spot);
    const settles = staying || builder.completed(value) || !isCell(spot);
    if (twice && settles && this.tapped !== spot) this.tapped = spot;
    else this.#goOn(staying ? "stay" : builder.choose(value));
    redraw();
    return true;
  }

  /** Tells why a spot cannot be chosen. @param {string} spot */
  async explain(spot) {
    const { verb, args, ofARule } = this.builder;
    let action = isCell(spot) ? `walk ${spot}` : `push ${spot} ${this.spareSides ?? "NS"}`;
    if (ofARule) action = [verb, ...args, this.meantBy(spot), "..."].join(" ");
    const answer = await this.ask("why-not", { action });
    if (answer.type !== "reason") return;
    tell(answer.message ?? say("That cannot be chosen. Pick one that is marked."));
  }

  /** @param {string} verb */
  begin(verb) {
    if (this.ready) this.#goOn(this.builder.begin(verb));
  }

  back() {
    if (!this.tapped) this.builder.back();
    this.#goOn("");
  }

  /** @param {string[]} actions */
  canFollow(actions) {
    return this.ready && this.update.actions.includes(this.#asPlayed(actions[0]));
  }

  /** Plays each in its turn, for as long as they are legal. @param {string[]} actions */
  follow(actions) {
    if (this.busy) return;
    this.#toPlay = [...actions];
    this.#playOn();
  }

  #playOn() {
    if (!this.#toPlay.length || this.busy) return;
    if (this.canFollow(this.#toPlay)) this.#goOn(this.#asPlayed(this.#toPlay.shift() ?? ""));
    else this.#toPlay = [];
  }

  /** @param {string} action */
  #asPlayed(action) {
    return action === `walk ${this.actorsCell}` ? "stay" : action;
  }

  /** @param {string} action */
  #goOn(action) {
    this.tapped = this.pointed = "";
    if (action) void this.change("play", { action: (this.#played = action) });
    redraw();
  }

  async askForAHint() {
    const asked = this.#asked;
    const answer = await this.ask("hint");
    if (answer.type !== "hint" || asked !== this.#asked) return;
    this.hint = answer.hint;
    this.builder.cancel();
    const { verb = "", args = [] } = this.hinted ?? {};
    const push = args.find((_, n) => this.info.verbs[verb].args[n] === "push");
    if (push) this.#spareTurning = turningOf(push);
    this.#goOn("");
  }

  /** Returns whether it was made. Nothing can be played until it has been shown. @param {string} type */
  async change(type, more = {}) {
    this.#requestsOpen += 1;
    redraw();
    const answer = await this.ask(type, more);
    this.#requestsOpen -= 1;
    if (answer.type === "ok") this.#promised = answer.revision;
    else this.#toPlay = [];
    this.#playOn();
    redraw();
    return answer.type === "ok";
  }

  /** A refusal is told, unless the game has moved on, which the board shows. @param {string} type */
  async ask(type, more = {}) {
    const answer = await this.connection.ask({ type, revision: this.update.revision, ...more });
    if (answer.type === "refused" && answer.code !== "stale") tell(answer.message);
    return answer;
  }
}
