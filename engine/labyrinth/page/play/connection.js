// The connection to one table. When it breaks, it mends itself.

/** @import { Joined, Update, Reaction, Ok, Refused, Looked, Hinted, Log, Frame, Reviewed, Links, Taught } from "protocol" */
/** @import { Wire } from "./wires.js" */
import { language, say } from "../ui/say.js";
import { agree, personal, player, recall, remember } from "../ui/storage.js";
import { ownGames, seatAt } from "./own_games.js";
import { openLine, openSocket } from "./wires.js";

const PROTOCOL = 1;
// In milliseconds.
const [QUIET, TO_ANSWER, TO_ANSWER_ON_WAKING] = [5000, 5000, 1000];
const [TO_CONNECT, TO_TRY_A_SOCKET, TO_ASK_AGAIN] = [8000, 3000, 2000];
const [FIRST_PAUSE, LONGEST_PAUSE, A_DAY] = [100, 2000, 86_400_000];

/** @typedef {Ok | Refused | Looked | Hinted | Log | Frame | Reviewed | Links | Taught} Answer */
/** The seat to take, or to ask for. @typedef {{seat?: number, ask?: number, withdraw?: boolean}} Wish */
/** @typedef {{ hear(message: Joined | Update | Reaction): void, changed(): void }} Listener */

/** `crypto.randomUUID` is missing where a page comes by plain http. */
function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A socket that hangs would otherwise hold up every visit. */
const socketsFailedLately = () => Date.now() - Number(recall("no sockets") || -Infinity) < A_DAY;

/** An address with `try=GAME.AT.KEY` leads to a game of one's own, from that position. */
const [game, at, key] = new URLSearchParams(location.search).get("try")?.split(".") ?? [];
const trying = key ? { game: Number(game), at: Number(at), key } : undefined;

/** @param {string} message @returns {Refused} */
const unanswered = (message) => ({ type: "refused", id: null, code: "failed", message });

export class Connection {
  /** Whether it is trying again. */
  lost = false;
  /** Why it has stopped. It goes on only if the player has asked for a seat. @type {Refused | null} */
  refusal = null;
  /** Whether the others have said no to that. */
  denied = false;
  /** @type {Wire | null} */
  #wire = null;
  #plainly = socketsFailedLately();
  #wireWorks = false;
  /** @type {Map<number, (answer: Answer) => void>} */
  #unanswered = new Map();
  #joined = false;
  #everJoined = false;
  #token = "";
  #ticket = "";
  /** The token of this browser's seat here, if it has one. @type {string | null} */
  #held = null;
  /** @type {Wish} */
  #wish = {};
  /** The host would take an id from before a reload for a request that has been sent again. */
  #lastId = parseInt(randomText().slice(0, 11), 16);
  #timer = 0;
  #pause = FIRST_PAUSE;

  /** @param {string} table @param {string} token None for this browser's own seat. @param {Listener} listener */
  constructor(table, token, listener) {
    this.table = table;
    this.isATrial = Boolean(trying);
    /** What has been seen is kept under it. */
    this.name = trying ? `${table} trial` : table;
    this.linkToken = token;
    this.listener = listener;
    for (const type of ["visibilitychange", "online", "pageshow"]) {
      addEventListener(type, () => document.hidden || this.#wake());
    }
    void agree(this.#stored("ticket"), randomText()).then((ticket) => {
      [this.#ticket, this.#held] = [ticket, recall(seatAt(table)) || null];
      this.#open();
    });
  }

  /**
   * Nothing is kept to be sent later, when it may no longer be wanted.
   * @param {{type: string} & Record<string, unknown>} request @returns {Promise<Answer>}
   */
  async ask(request) {
    if (!this.#joined) return unanswered(say("That cannot be done without a connection."));
    const id = ++this.#lastId;
    this.#wire?.send(JSON.stringify({ ...request, id }));
    return new Promise((settle) => this.#unanswered.set(id, settle));
  }

  /** Whether the link is an invitation, which has been exchanged for a seat. */
  get invited() {
    return Boolean(this.linkToken) && this.#token !== this.linkToken;
  }

  /** The last revision that the player has had on screen, or -1. */
  get seen() {
    return Number(recall(personal(`seen ${this.name}`)) || -1);
  }

  set seen(revision) {
    remember(personal(`seen ${this.name}`), String(revision));
  }

  /** After a seat has been lost. If it has not, the ticket leads back to it. */
  useTheInvitation() {
    remember(this.#stored("token"), "");
    location.reload();
  }

  /** From the door. @param {Wish} wish */
  knock(wish) {
    [this.#wish, this.denied] = [wish, false];
    this.#open();
  }

  /** To this seat at the table itself or, with a game and a position, to a trial. @param {number[]} place */
  goTo(...place) {
    const query = new URLSearchParams(player > 1 ? { player: String(player) } : {});
    if (place.length) query.set("try", [...place, randomText()].join("."));
    location.assign(`?${query}#${this.table}`);
  }

  /** Where someone else at this browser can take a seat of their own, or has the `token`'s. */
  anotherPlayersLink(token = "") {
    let number = 2;
    while (!["", token].includes(recall(seatAt(this.table, number)))) number += 1;
    return `?player=${number}#${this.table}.${this.linkToken}`;
  }

  /** The same link leads back to the same seat. @param {string} what @param {number} [player] */
  #stored(what, player) {
    return personal(`${what} ${this.table}.${this.linkToken}`, player);
  }

  /** The storage may have been cleared, and the server's cookie not. */
  async #findTheSeat() {
    const own = await ownGames().catch(() => null);
    if (this.#held !== null) return;
    if (!own) return this.#mend();
    const game = own.games.find((each) => each.table === this.table && each.player === player);
    this.#held = game?.token ?? "";
    this.#open();
  }

  /** In place of any wire that there is. */
  #open() {
    this.#drop();
    const [held, { linkToken }] = [this.#held, this];
    if (held === null) {
      this.#after(TO_CONNECT, () => this.#mend());
      return void this.#findTheSeat();
    }
    // A seat's later link takes the place of the one that the invitation gave.
    const given = recall(this.#stored("token")) || linkToken;
    if (!this.#everJoined) this.#token = linkToken && given === linkToken ? given : held || given;
    const join = JSON.stringify({
      ...{ type: "join", protocol: PROTOCOL, language, paced: true, picking: true, ...this.#wish },
      ...{ token: this.#token, ticket: this.#ticket, held, key: recall("key") },
      ...{ name: recall(personal("name")), seen: trying ? undefined : this.seen, trying },
    });
    const untried = !this.#plainly && !this.#wireWorks;
    this.#after(untried ? TO_TRY_A_SOCKET : TO_CONNECT, () => this.#broke());
    try {
      this.#wire = (this.#plainly ? openLine : openSocket)(this.table, join, {
        hear: (message) => this.#hear(message),
        broke: () => this.#broke(),
      });
    } catch {
      this.#broke(); // a browser may refuse even to try a socket
    }
  }

  /** Until one way has worked, the two take turns. */
  #broke() {
    if (!this.#wireWorks) this.#plainly = !this.#plainly;
    if (this.#wireWorks || !this.#plainly) return this.#mend();
    this.#open();
  }

  /** @param {Joined | Update | Reaction | Answer} message */
  #hear(message) {
    if (!this.#wireWorks && this.#plainly && !socketsFailedLately()) {
      remember("no sockets", String(Date.now()));
    }
    this.#wireWorks = true;
    this.#after(QUIET, () => this.#ping(TO_ANSWER));
    if (message.type === "joined" && message.holds_another) {
      // Someone else's link must not take the place of this player's own seat.
      this.#drop();
      return location.replace(this.anotherPlayersLink(message.token));
    }
    if (message.type === "joined") this.#arrive(message);
    if (!("id" in message)) this.listener.hear(message);
    else if (message.id !== null) {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else if (message.type === "refused") this.#turnedAway(message);
  }

  /** @param {Joined} message */
  #arrive({ token, seat }) {
    this.#token = token;
    if (this.linkToken) remember(this.#stored("token"), token);
    if (seat !== null) remember(seatAt(this.table), (this.#held = token));
    [this.#joined, this.#everJoined, this.lost, this.#pause] = [true, true, false, FIRST_PAUSE];
    [this.refusal, this.#wish] = [null, {}];
  }

  /** @param {Refused} refusal */
  #turnedAway(refusal) {
    const passing = !["bad-token", "full"].includes(refusal.code);
    if (passing && this.#everJoined) return;
    this.#drop();
    const answered = this.refusal?.door?.asked && refusal.door && !refusal.door.asked;
    this.denied = Boolean(answered && !this.#wish.withdraw);
    [this.refusal, this.#wish, this.lost] = [refusal, {}, false];
    if (refusal.door?.asked) this.#after(TO_ASK_AGAIN, () => this.#open());
    this.listener.changed();
  }

  /** A phone that has slept may hold a socket that is dead and does not say so. */
  #wake() {
    if (this.#joined) this.#ping(TO_ANSWER_ON_WAKING);
    else if (this.lost && !this.refusal) this.#open();
  }

  /** @param {number} patience */
  #ping(patience) {
    if (this.#joined) this.#wire?.send(JSON.stringify({ type: "ping", id: 0 }));
    this.#after(patience, () => this.#mend());
  }

  #mend() {
    this.#drop();
    this.lost = true;
    this.#after(this.#pause, () => this.#open());
    this.#pause = Math.min(LONGEST_PAUSE, this.#pause * 1.5);
    this.listener.changed();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#wire?.close();
    [this.#wire, this.#joined] = [null, false];
    const doubt = unanswered(say("The connection broke, so that may not have been done."));
    for (const settle of this.#unanswered.values()) settle(doubt);
    this.#unanswered.clear();
  }

  /** @param {number} milliseconds @param {() => void} then */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
