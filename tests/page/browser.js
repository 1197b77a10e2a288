// As much of a browser as the page's logic touches. Import it before anything of the page's.

const events = new EventTarget();
const stored = new Map();

export class FakeSocket {
  /** @type {FakeSocket[]} */
  static all = [];
  sent = [];

  constructor() {
    FakeSocket.all.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {}

  hear(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
}

export const storage = {
  full: false,
  clear: () => stored.clear(),
  getItem: (name) => stored.get(name) ?? null,
  removeItem: (name) => stored.delete(name),
  setItem(name, text) {
    if (this.full) throw new Error("full");
    stored.set(name, text);
  },
};

const words = {
  language: "pl",
  languages: {},
  forms: { "Hello, {who}": ["Witaj, {who}"], "{count} cat": ["kot", "koty", "kotów"] },
  plurals: Array.from({ length: 200 }, (_, n) => {
    const few = [2, 3, 4].includes(n % 10) && ![12, 13, 14].includes(n % 100);
    return n === 1 ? 0 : few ? 1 : 2;
  }),
};

const globals = {
  addEventListener: events.addEventListener.bind(events),
  crypto: (await import("node:crypto")).webcrypto,
  document: { hidden: true, documentElement: {}, getElementById: () => null },
  fetch: async (url) => ({
    ok: true,
    json: async () => (String(url).includes("words") ? words : { games: [] }),
  }),
  history: {
    state: null,
    replaceState(state) {
      this.state = structuredClone(state);
    },
  },
  localStorage: storage,
  location: new URL("http://127.0.0.1/"),
  matchMedia: () => ({ matches: false }),
  navigator: { languages: ["pl"] },
  WebSocket: FakeSocket,
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value });
}

/** One of the page's modules. */
export const page = (path) => import(`../../engine/labyrinth/page/${path}`);

/** Lets every promise that can settle do so. */
export const settle = async () => {
  for (let turn = 0; turn < 20; turn++) await null;
};
