// What the player does, turned into requests. It paints nothing.

/** @import { Hint, Joined, Patch, Update } from "protocol" */
/** @import { Answer, Connection } from "./connection.js" */
import { Art } from "../board/art.js";
import { redraw, tell } from "../ui/shell.js";
import { Chooser, isWhole, leadsTo } from "./chooser.js";
import { Endings } from "./endings.js";
import { Follower, movedOn } from "./follower.js";
import { Racer } from "./racer.js";
import { Reactions } from "./reactions.js";

export class Controller {
  /** The spot or option that the mouse, the focus or a dragged spare is on. */
  pointed = "";
  /** The one that a finger has tapped once. */
  tapped = "";
  /** @type {Hint | null} */
  hint = null;
  /** @type {Map<string, Answer | null>} */
  #asked = new Map();
  /** @type {string[]} */
  #toPlay = [];
  #played = "";
  #requestsOpen = 0;
  #promised = -1;
  reactions = new Reactions();

  /**
   * @param {Connection} connection @param {Joined} joined @param {Update} update
   * @param {{shown(before: Update): void, frame(): void}} listener
   */
  constructor(connection, joined, update, listener) {
    this.connection = connection;
    this.joined = joined;
    this.info = joined.info;
    this.art = new Art(joined);
    this.endings = new Endings(connection.name, update);
    this.follower = new Follower(update, joined.seat, {
      frame: () => listener.frame(),
      shown: (before) => {
        this.#shown(before);
        listener.shown(before);
      },
    });
    this.racer = new Racer(connection, update, () => listener.frame());
    this.chooser = new Chooser(update.scene.choice);
    this.#letBotsGoOn();
    this.#noteSeen();
  }

  #noteSeen() {
    if (!document.hidden) this.connection.seen = this.update.revision;
  }

  /** The tab is in sight again, and what was played behind the player's back is shown. */
  async catchUp() {
    const [{ seen }, { revision, view }] = [this.connection, this.follower.latest];
    if (document.hidden || this.connection.lost) return; // joining again will bring it
    if (seen < revision && !view.outcome)
      await this.connection.ask({ type: "catch-up", revision: seen });
    if (!this.busy) this.#noteSeen();
  }

  /** @param {Update} before */
  #shown(before) {
    const { update, hint } = this;
    this.#letBotsGoOn();
    this.#noteSeen();
    this.racer.take(update);
    const found = update.motions.some(({ kind }) => kind === "find"); // which spoils a hint
    if (!found && !movedOn(before, update) && String(update.actions) === String(before.actions)) {
      this.chooser.root = update.scene.choice;
      return;
    }
    // A hint that is being followed stays up for its walk.
    const [first, ...rest] = hint?.actions ?? [];
    const followed = first === this.#played && update.actions.includes(rest[0]);
    this.hint = hint && followed ? { ...hint, actions: rest, patch: null } : null;
    this.pointed = this.tapped = this.#played = "";
    this.#asked = new Map();
    this.chooser = new Chooser(update.scene.choice);
    this.#playOn();
  }

  /** What was half done when the connection broke is dropped. */
  rejoined() {
    [this.tapped, this.#toPlay, this.#asked] = ["", [], new Map()];
  }

  #letBotsGoOn() {
    const { view, bots, revision, race, past } = this.update;
    if (race?.title || past) return; // a racing bot keeps its own pace
    if (view.actors.some((seat) => bots[seat])) this.connection.ask({ type: "shown", revision });
  }

  // What is on screen

  get update() {
    return this.follower.update;
  }

  get view() {
    return this.update.view;
  }

  get scene() {
    return this.update.scene;
  }

  get busy() {
    const { behind, update } = this.follower;
    const waiting = this.#requestsOpen > 0 || update.revision < this.#promised;
    return behind || waiting || this.connection.lost;
  }

  /** Whether the player may act. */
  get ready() {
    return this.update.actions.length > 0 && !this.busy;
  }

  /** The first of the hint's actions. */
  get hinted() {
    return this.hint?.actions[0] ?? "";
  }

  /** What is drawn over the board, with whatever is being tried out. @returns {Patch[]} */
  get patches() {
    const { chooser, hint, racer } = this;
    if (racer.lane)
      return hint && !racer.ahead.length ? [{ sprites: hint.sprites, without: [] }] : [];
    const tried = this.ready ? chooser.gives(this.pointed || this.tapped) : "";
    const { patch } = (tried && this.#lookUp(chooser.chosen, tried)) || chooser.choice;
    const another = [chooser.chosen, tried].some((text) => text && !leadsTo(text, this.hinted));
    if (!hint || (hint.patch && (another || this.update.young))) return [patch];
    const picking = chooser.chosen && Object.keys(chooser.spots).length > 0;
    // The hint's own patch would hide what is left to pick.
    return [(!picking && hint.patch) || patch, { sprites: hint.sprites, without: [] }];
  }

  /** Nothing until the host has answered. @param {string} chosen @param {string} tried */
  #lookUp(chosen, tried) {
    const [asked, { revision }] = [this.#asked, this.update];
    if (!asked.has(tried)) {
      asked.set(tried, null);
      this.connection.ask({ type: "look", revision, chosen, tried }).then((answer) => {
        asked.set(tried, answer);
        redraw();
      });
    }
    const answer = asked.get(tried);
    return answer?.type === "look" && answer.choice;
  }

  // What the player does

  /** @param {string} spot */
  point(spot) {
    if (spot !== this.pointed) redraw();
    this.pointed = spot;
  }

  turnSpare(steps = 1) {
    if (this.ready && (this.chooser.choice.poses?.length ?? 0) > 1) {
      this.chooser.turn(steps);
      if (!this.update.young) this.hint = null;
    }
    redraw();
  }

  /**
   * `twice` is for a finger, whose first tap only shows what a second would do.
   * Returns whether the spot or option can be chosen.
   * @param {string} key
   */
  pick(key, twice = false) {
    const gives = this.ready && (this.chooser.gives(key) || this.chooser.instead(key));
    if (!gives) return false;
    // A spot that only leads to a further choice can be put right there.
    const { choice, spots } = this.chooser;
    const settles = isWhole(gives) || choice.dragging || !(key in spots);
    if (twice && settles && this.tapped !== key) this.tapped = key;
    else void this.goOn(gives);
    redraw();
    return true;
  }

  /** Tells what is at a spot, and why it cannot be chosen. @param {string} spot */
  async explain(spot) {
    const { chosen, pose } = this.chooser;
    const answer = await this.ask("look", { chosen, refused: [spot, pose?.key ?? ""] });
    if (answer.type === "look") tell(answer.why);
  }

  back() {
    if (!this.tapped) this.chooser.back();
    void this.goOn("");
  }

  /** @param {string} key */
  pressShortcut(key) {
    const verb = this.chooser.root.verbs?.find(({ shortcut }) => shortcut === key);
    if (verb) void this.goOn(verb.gives);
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
    if (this.canFollow(this.#toPlay)) void this.goOn(this.#asPlayed(this.#toPlay.shift() ?? ""));
    else this.#toPlay = [];
  }

  /** @param {string} action */
  #asPlayed(action) {
    return this.chooser.root.same?.[action] ?? action;
  }

  /** Plays an action, or goes to the fork that its start gives. @param {string} gives */
  async goOn(gives) {
    this.tapped = this.pointed = "";
    redraw();
    if (!gives || !this.ready) return;
    if (this.racer.lane) return void this.racer.play(gives);
    if (isWhole(gives)) return this.change("play", { action: (this.#played = gives) });
    const { chooser } = this;
    this.#requestsOpen += 1;
    const answer = await this.ask("look", { chosen: gives });
    this.#requestsOpen -= 1;
    if (answer.type === "look") chooser.goOn(gives, answer.choice);
    redraw();
  }

  async askForAHint() {
    if (!(await this.fetchAHint(this.ask("hint")))) return;
    if (this.update.young) return redraw(); // the hand leads on from whatever has been chosen
    this.chooser.cancel();
    this.chooser.holdFor(this.hinted);
    void this.goOn("");
  }

  /** Returns whether it came in time. Unless the player has asked, a refusal is no news. */
  async fetchAHint(asking = this.connection.ask({ type: "hint", revision: this.update.revision })) {
    const [asked, answer] = [this.#asked, await asking];
    if (answer.type !== "hint" || asked !== this.#asked) return false;
    this.hint = answer.hint;
    return true;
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
