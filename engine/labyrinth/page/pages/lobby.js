// For whoever has the server's key: the tables in play, and the games to open another with.

/** @import { Catalogue, ListedTable, TableList, ThemeCard } from "protocol" */
import { setupSheet } from "../sheets/setup.js";
import { h, sign } from "../ui/dom.js";
import { joined, say, sayCount } from "../ui/say.js";
import { openSheet, redraw, show, tell } from "../ui/shell.js";
import { recall, remember } from "../ui/storage.js";
import { button, languageField } from "../ui/widgets.js";
import { Refusal, request } from "./api.js";
import { logo, welcome } from "./welcome.js";

const REFRESH = 10_000;
const AT_FIRST = 6;

/** A key takes the place of the remembered one only once the server has accepted it. @param {string} key */
export async function enterWith(key) {
  const fault = await request("GET", "themes", undefined, key).then(
    () => remember("key", key),
    (/** @type {Refusal} */ refusal) => refusal.code,
  );
  if (fault && !["bad-key", "not-found"].includes(fault)) return show(welcome("unreachable"));
  history.replaceState(history.state, "", location.pathname); // or it would be shared by mistake
  if (fault === "not-found") return show(welcome("no-link"));
  show(recall("key") ? new Lobby() : welcome("bad-key"));
  if (fault && recall("key"))
    tell(say("That key is wrong or cut off, so the one from before is kept."));
}

export class Lobby {
  /** @type {ListedTable[]} */
  #tables = [];
  /** @type {Map<string, ThemeCard | string>} Or why it cannot be played. */
  #themes = new Map();
  /** @type {string[]} */
  #bots = [];
  /** @type {Record<string, string>} */
  #shelves = {};
  #shelf = "";
  #listed = AT_FIRST;
  #pages = 1;
  /** Whether the server has another page. */
  #more = false;
  #loading = true;

  constructor() {
    this.timer = setInterval(() => document.hidden || this.#list(), REFRESH);
    void this.#load();
  }

  async #load() {
    try {
      /** @type {Catalogue} */
      const { themes, bots, shelves } = await request("GET", "themes");
      [this.#bots, this.#shelves] = [bots, shelves];
      await this.#list();
      for (const theme of themes) {
        const card = request("GET", `themes/${encodeURIComponent(theme)}`);
        this.#themes.set(theme, await card.catch((error) => String(error.message)));
        redraw();
      }
      this.#loading = false;
    } catch (error) {
      this.#failed(error);
    }
  }

  async #list() {
    try {
      /** @type {TableList[]} */
      const pages = await Promise.all(
        Array.from({ length: this.#pages }, (_, page) => request("GET", `tables?page=${page}`)),
      );
      if (pages.length < this.#pages) return;
      // One that has just finished may push another on to the next page.
      const byId = new Map(pages.flatMap(({ tables }) => tables.map((each) => [each.table, each])));
      [this.#tables, this.#more] = [[...byId.values()], Boolean(pages.at(-1)?.more)];
      redraw();
    } catch (error) {
      this.#failed(error);
    }
  }

  /** @param {unknown} error */
  #failed(error) {
    if (!(error instanceof Refusal)) throw error;
    if (!["bad-key", "not-found"].includes(error.code)) return tell(error.message);
    clearInterval(this.timer);
    // The key is kept: another program may have this address only for now.
    show(welcome(error.code === "bad-key" ? "bad-key" : "no-link"));
  }

  title() {
    return say("Labyrinth lobby");
  }

  view() {
    const more = () => {
      this.#listed = Math.min(this.#listed, this.#tables.length) + 50;
      if (this.#more && this.#listed > this.#tables.length) {
        this.#pages += 1;
        void this.#list();
      }
      redraw();
    };
    return h(
      "main.lobby",
      {},
      logo(),
      this.#tables.length > 0 &&
        h(
          "section",
          { key: "tables" },
          h("h2", {}, say("Tables")),
          h(
            "ul.tables",
            {},
            this.#tables.slice(0, this.#listed).map((table) => this.#table(table)),
          ),
          (this.#more || this.#tables.length > this.#listed) && button(say("Show more"), more),
        ),
      h(
        "section",
        { key: "themes" },
        h("h2", {}, say("Open a table")),
        this.#shelfRow(),
        h(
          "ul.themes",
          {},
          this.#on(this.#shelf).map(([key, card]) => this.#theme(key, card)),
        ),
        this.#loading && h("p.faint", {}, say("Fetching the games…")),
      ),
      h("footer", { key: "language" }, languageField()),
    );
  }

  /** Every theme is on the shelf with no name. @param {string} shelf */
  #on(shelf) {
    return [...this.#themes].filter(([, card]) =>
      typeof card === "string" ? !shelf : !shelf || card.shelves.includes(shelf),
    );
  }

  #shelfRow() {
    const shelves = [["", say("All")], ...Object.entries(this.#shelves)];
    const buttons = shelves
      .filter(([shelf]) => this.#on(shelf).length > 0)
      .map(([shelf, label]) => {
        const chosen = shelf === this.#shelf;
        const open = () => {
          this.#shelf = shelf;
          redraw();
        };
        return button(label, open, { class: chosen && "primary", "aria-pressed": String(chosen) });
      });
    return h("div.shelves", {}, buttons);
  }

  /** @param {ListedTable} table */
  #table({ table, name, players, empty, turn, state, watch, fault, games }) {
    const count = empty.length;
    const waiting = sayCount("{count} seat is empty", "{count} seats are empty", { count });
    const playing = count ? waiting : say("Turn {turn}", { turn: turn + 1 });
    const stage = { playing, finished: say("Finished"), damaged: fault }[state];
    const question = sayCount(
      "Close this table? Its game will be deleted.",
      "Close this table? Its {count} games will all be deleted.",
      { count: games },
    );
    const close = async () => {
      if (!confirm(question)) return;
      await request("DELETE", `tables/${table}`).catch((error) => tell(error.message));
      await this.#list();
    };
    return h(
      "li",
      { key: table },
      h(
        "a",
        { href: `#${table}.${watch}` },
        h(
          "span",
          {},
          h("b", {}, name || table),
          h("span", {}, joined(", ", players)),
          h("small", { class: fault && "warning" }, stage),
        ),
        sign("right"),
      ),
      button("", close, {
        sign: "cross",
        class: "icon",
        "aria-label": say("Close this table"),
        title: say("Close this table"),
      }),
    );
  }

  /** @param {string} key @param {ThemeCard | string} card */
  #theme(key, card) {
    const onclick = () =>
      typeof card === "string" ? tell(card) : openSheet(setupSheet(key, card, this.#bots));
    const face =
      typeof card === "string"
        ? [h("b", {}, key), h("small", {}, say("This theme has a mistake in it."))]
        : [
            h("img", { src: card.cover, alt: "" }),
            h("b", {}, card.name),
            h("small", {}, card.players),
            h(
              "small",
              {},
              say("Age {ages}+ · {minutes} min", { ages: card.ages, minutes: card.minutes }),
            ),
          ];
    return h("li", { key }, h("button", { onclick }, face));
  }
}
