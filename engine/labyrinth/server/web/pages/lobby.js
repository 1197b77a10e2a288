// For whoever has the server's key: the tables in play, and the games to open another with.

/** @import { Catalogue, ListedTable, ThemeCard } from "protocol" */
import { setupSheet } from "../sheets/setup.js";
import { h, sign } from "../ui/dom.js";
import { joined, say, sayCount } from "../ui/say.js";
import { openSheet, redraw, show, tell } from "../ui/shell.js";
import { remember } from "../ui/storage.js";
import { button, languageField } from "../ui/widgets.js";
import { Refusal, request } from "./api.js";
import { logo, welcome } from "./welcome.js";

const REFRESH = 10_000;
const AT_FIRST = 6;

export class Lobby {
  /** @type {ListedTable[]} */
  #tables = [];
  /** @type {Map<string, ThemeCard | string>} Or why it cannot be played. */
  #themes = new Map();
  /** @type {string[]} */
  #bots = [];
  #listed = AT_FIRST;
  #loading = true;

  constructor() {
    this.timer = setInterval(() => document.hidden || this.#list(), REFRESH);
    void this.#load();
  }

  async #load() {
    try {
      /** @type {Catalogue} */
      const { themes, bots } = await request("GET", "themes");
      this.#bots = bots;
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
      this.#tables = (await request("GET", "tables")).tables;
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
    remember("key", "");
    show(welcome(error.code === "bad-key" ? "bad-key" : "no-link"));
  }

  title() {
    return say("Labyrinth lobby");
  }

  view() {
    const more = () => {
      this.#listed += 50;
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
          this.#tables.length > this.#listed && button(say("Show more"), more),
        ),
      h(
        "section",
        { key: "themes" },
        h("h2", {}, say("Open a table")),
        h(
          "ul.themes",
          {},
          [...this.#themes].map(([key, card]) => this.#theme(key, card)),
        ),
        this.#loading && h("p.faint", {}, say("Fetching the games…")),
      ),
      h("footer", { key: "language" }, languageField()),
    );
  }

  /** @param {ListedTable} table */
  #table({ table, name, players, empty, turn, state, watch }) {
    const count = empty.length;
    const waiting = sayCount("{count} seat is empty", "{count} seats are empty", { count });
    const playing = count ? waiting : say("Turn {turn}", { turn: turn + 1 });
    const stage = { playing, finished: say("Finished"), damaged: say("Its file is damaged") }[
      state
    ];
    const close = async () => {
      if (!confirm(say("Close this table? Its game will be deleted."))) return;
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
          h("small", {}, stage),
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
            h(
              "small",
              {},
              say("Age {ages}+ · {minutes} min", { ages: card.ages, minutes: card.minutes }),
            ),
          ];
    return h("li", { key }, h("button", { onclick }, face));
  }
}
