// The socket to one table. When it breaks, it mends itself.

/** @import { Joined, Update, Ok, Refused, Looked, Hinted, Log, Frame, Links } from "protocol" */
import { language, say } from "../ui/say.js";
import { agree, personal, recall, remember } from "../ui/storage.js";

const PROTOCOL = 1;
// In milliseconds.
const [QUIET, TO_ANSWER, TO_ANSWER_ON_WAKING, TO_CONNECT] = [5000, 5000, 1000, 8000];
const [FIRST_PAUSE, LONGEST_PAUSE] = [100, 2000];

/** @typedef {Ok | Refused | Looked | Hinted | Log | Frame | Links} Answer */
/** @typedef {{ hear(message: Joined | Update): void, changed(): void }} Listener */

/** `crypto.randomUUID` is missing where a page comes by plain http. */
function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} message @returns {Refused} */
const unanswered = (message) => ({ type: "refused", id: null, code: "failed", message });

export class Connection {
  /** Whether it is trying again. */
  lost = false;
  /** Why it has stopped for good. @type {Refused | null} */
  refusal = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer) => void>} */
  #unanswered = new Map();
  #joined = false;
  #everJoined = false;
  #token = "";
  #ticket = "";
  /** The host would take an id from before a reload for a request that has been sent again. */
  #lastId = parseInt(randomText().slice(0, 11), 16);
  #timer = 0;
  #pause = FIRST_PAUSE;

  /** @param {string} table @param {string} token @param {Listener} listener */
  constructor(table, token, listener) {
    this.table = table;
    this.linkToken = token;
    this.listener = listener;
    for (const type of ["visibilitychange", "online", "pageshow"]) {
      addEventListener(type, () => document.hidden || this.#wake());
    }
    void agree(this.#stored("ticket"), randomText()).then((ticket) => {
      [this.#ticket, this.#token] = [ticket, recall(this.#stored("token")) || token];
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
    this.#socket?.send(JSON.stringify({ ...request, id }));
    return new Promise((settle) => this.#unanswered.set(id, settle));
  }

  /** Whether the link is an invitation, which has been exchanged for a seat. */
  get invited() {
    return this.#token !== this.linkToken;
  }

  /** After a seat has been lost. If it has not, the ticket leads back to it. */
  useTheInvitation() {
    remember(this.#stored("token"), "");
    location.reload();
  }

  /** Where someone else at this browser can take a seat of their own. */
  get anotherPlayersLink() {
    let number = 2;
    while (recall(this.#stored("token", number))) number += 1;
    return `?player=${number}#${this.table}.${this.linkToken}`;
  }

  /** The same link leads back to the same seat. @param {string} what @param {number} [player] */
  #stored(what, player) {
    return personal(`${what} ${this.table}.${this.linkToken}`, player);
  }

  /** A seat that came by a link of its own is still this browser's when the invitation is opened. */
  get #lastSeat() {
    return personal(`seat ${this.table}`);
  }

  #open() {
    const url = new URL(`api/tables/${this.table}/socket`, location.href);
    const socket = (this.#socket = new WebSocket(url.href.replace(/^http/, "ws")));
    const who = { token: this.#token, ticket: this.#ticket, name: recall(personal("name")) };
    const join = { type: "join", protocol: PROTOCOL, language, paced: true, key: recall("key") };
    socket.onopen = () =>
      socket.send(JSON.stringify({ ...join, ...who, held: recall(this.#lastSeat) }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#mend();
    this.#after(TO_CONNECT, () => this.#mend());
  }

  /** @param {Joined | Update | Answer} message */
  #hear(message) {
    this.#after(QUIET, () => this.#ping(TO_ANSWER));
    if (message.type === "joined") this.#arrive(message);
    if (message.type === "joined" || message.type === "update") this.listener.hear(message);
    else if (message.id !== null) {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else if (message.type === "refused") this.#turnedAway(message);
  }

  /** @param {Joined} message */
  #arrive(message) {
    remember(this.#stored("token"), (this.#token = message.token));
    if (message.seat !== null) remember(this.#lastSeat, message.token);
    [this.#joined, this.#everJoined, this.lost, this.#pause] = [true, true, false, FIRST_PAUSE];
  }

  /** @param {Refused} refusal */
  #turnedAway(refusal) {
    const passing = !["bad-token", "full"].includes(refusal.code);
    if (passing && this.#everJoined) return;
    this.#drop();
    this.refusal = refusal;
    this.listener.changed();
  }

  /** A phone that has slept may hold a socket that is dead and does not say so. */
  #wake() {
    if (this.#joined) this.#ping(TO_ANSWER_ON_WAKING);
    else if (this.lost && !this.refusal) {
      this.#drop();
      this.#open();
    }
  }

  /** @param {number} patience */
  #ping(patience) {
    if (this.#joined) this.#socket?.send(JSON.stringify({ type: "ping", id: 0 }));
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
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    [this.#socket, this.#joined] = [null, false];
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
