// The socket to one table. When it breaks, it mends itself.

/** @import { Joined, Update, Ok, Refused, Reason, Preview, Path, Hinted, Log, Links } from "protocol" */
import { language } from "../ui/say.js";
import { recall, remember } from "../ui/storage.js";

const PROTOCOL = 1;
// In milliseconds.
const [QUIET, TO_ANSWER, TO_ANSWER_ON_WAKING, TO_CONNECT] = [5000, 5000, 1000, 8000];
const [FIRST_PAUSE, LONGEST_PAUSE] = [100, 2000];

/** @typedef {Ok | Refused | Reason | Preview | Path | Hinted | Log | Links} Answer */
/** @typedef {{ hear(message: Joined | Update): void, changed(): void }} Listener */

/** `crypto.randomUUID` is missing where a page comes by plain http. */
function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Connection {
  /** Whether it is trying again. */
  lost = false;
  /** Why it has stopped for good. @type {Refused | null} */
  refusal = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {text: string, settle(answer: Answer): void}>} */
  #unanswered = new Map();
  #joined = false;
  #everJoined = false;
  #lastId = 0;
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
    this.#open();
  }

  /**
   * It is sent again after a break. Its revision makes it act once.
   * @param {{type: string} & Record<string, unknown>} request @returns {Promise<Answer>}
   */
  ask(request) {
    const id = ++this.#lastId;
    const text = JSON.stringify({ ...request, id });
    if (this.#joined) this.#socket?.send(text);
    return new Promise((settle) => this.#unanswered.set(id, { text, settle }));
  }

  /** The same link leads back to the same seat. @param {string} what */
  #stored(what) {
    return `${what} ${this.table}.${this.linkToken}`;
  }

  #open(token = recall(this.#stored("token")) || this.linkToken) {
    const url = new URL(`api/tables/${this.table}/socket`, location.href);
    const socket = (this.#socket = new WebSocket(url.href.replace(/^http/, "ws")));
    const ticket = recall(this.#stored("ticket")) || randomText();
    remember(this.#stored("ticket"), ticket);
    const join = { type: "join", protocol: PROTOCOL, token, ticket, language, paced: true };
    socket.onopen = () =>
      socket.send(JSON.stringify({ ...join, name: recall("name"), key: recall("key") }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data), token);
    socket.onclose = () => this.#mend();
    this.#after(TO_CONNECT, () => this.#mend());
  }

  /** @param {Joined | Update | Answer} message @param {string} token */
  #hear(message, token) {
    this.#after(QUIET, () => this.#ping(TO_ANSWER));
    if (message.type === "joined") this.#arrive(message);
    if (message.type === "joined" || message.type === "update") this.listener.hear(message);
    else if (message.id !== null) {
      this.#unanswered.get(message.id)?.settle(message);
      this.#unanswered.delete(message.id);
    } else if (message.type === "refused") this.#turnedAway(message, token);
  }

  /** @param {Joined} message */
  #arrive(message) {
    remember(this.#stored("token"), message.token);
    [this.#joined, this.#everJoined, this.lost, this.#pause] = [true, true, false, FIRST_PAUSE];
    for (const { text } of this.#unanswered.values()) this.#socket?.send(text);
  }

  /** @param {Refused} refusal @param {string} token */
  #turnedAway(refusal, token) {
    const passing = !["bad-token", "full"].includes(refusal.code);
    if (passing && this.#everJoined) return;
    this.#drop();
    // The seat may be gone, and the invitation find another. The token is kept all the same,
    // since the host may only be playing another game for now.
    const gone = refusal.code === "bad-token" && token !== this.linkToken && !this.#everJoined;
    if (gone) this.#open(this.linkToken);
    else this.refusal = refusal;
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
  }

  /** @param {number} milliseconds @param {() => void} then */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
