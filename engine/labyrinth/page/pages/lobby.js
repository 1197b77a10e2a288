// For whoever has the server's key: the tables in play, and the games to open another with.

/** @import { Catalogue, ListedTable, TableList, ThemeCard } from "protocol" */
import { linkTo } from "../play/own_games.js";
import { setupSheet } from "../sheets/setup.js";
import { asOwner, Refusal } from "../ui/api.js";
import { notifyField } from "../ui/attention.js";
import { h } from "../ui/dom.js";
import { say, sayCount } from "../ui/say.js";
import { openSheet, redraw, show, tell } from "../ui/shell.js";
import { recall, remember } from "../ui/storage.js";
import { button, languageField, signButton } from "../ui/widgets.js";
import { GameList, standing, tableFace } from "./game_list.js";
import { codeForm, doorstep, logo, welcome } from "./welcome.js";

const [REFRESH, AFTER_A_FAULT] = [10_000, 2000];
const AT_FIRST = 6;

/** A key takes the place of the remembered one only once the server has accepted it. @param {string} key */
export async function enterWith(key) {
  const fault = await asOwner("GET", "themes", undefined, key).then(
    () => remember("key", key),
    (/** @type {Refusal} */ refusal) => refusal.code,
  );
  if (fault && !["bad-key", "not-found"].includes(fault)) {
    setTimeout(() => enterWith(key), AFTER_A_FAULT);
    const text = h("p", { role: "status" }, say("The server cannot be reached."));
    return show({ title: () => "Labyrinth", view: () => doorstep(text) });
  }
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
  #own = new GameList();

  constructor() {
    this.timer = setInterval(() => document.hidden || this.#list(), REFRESH);
    void this.#load();
  }

  /** What a fault of the network has kept from it is fetched again. */
  async #load() {
    try {
      /** @type {Catalogue} */
      const { themes, bots, shelves } = await asOwner("GET", "themes");
      [this.#bots, this.#shelves] = [bots, shelves];
      await this.#list();
      for (const theme of themes.filter((theme) => !this.#themes.has(theme))) {
        const card = asOwner("GET", `themes/${encodeURIComponent(theme)}`).catch((error) => {
          if (["bad-setup", "failed"].includes(error.code)) return String(error.message);
          throw error;
        });
        this.#themes.set(theme, await card);
        redraw();
      }
      this.#loading = false;
    } catch (error) {
      if (this.#failed(error)) setTimeout(() => this.#load(), AFTER_A_FAULT);
    }
  }

  async #list() {
    try {
      /** @type {TableList[]} */
      const pages = await Promise.all(
        Array.from({ length: this.#pages }, (_, page) => asOwner("GET", `tables?page=${page}`)),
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

  /** Returns whether it may pass. @param {unknown} error */
  #failed(error) {
    if (!(error instanceof Refusal)) throw error;
    if (!["bad-key", "not-found"].includes(error.code)) {
      tell(error.message);
      return true;
    }
    clearInterval(this.timer);
    // The key is kept: another program may have this address only for now.
    show(welcome(error.code === "bad-key" ? "bad-key" : "no-link", this.#own));
    return false;
  }

  title() {
    return this.#own.titled(say("Labyrinth lobby"));
  }

  view() {
    const more = () => {
      this.#listed = Math.min(this.#listed, this.#tables.length) + 50;
      if (this.#more && this.#listed > this.#tables.length) {
        this.#pages += 1;
        void this.#list();
      }
    };
    return h(
      "main.stack.lobby",
      logo(),
      this.#own.view(),
      this.#tables.length > 0 &&
        h(
          "section",
          { key: "tables" },
          h("h2", say("Tables")),
          h(
            "ul.tables",
            this.#tables.slice(0, this.#listed).map((table) => this.#table(table)),
          ),
          (this.#more || this.#tables.length > this.#listed) && button(say("Show more"), more),
        ),
      h(
        "section",
        { key: "themes" },
        h("h2", say("Open a table")),
        this.#shelfRow(),
        h(
          "ul.themes",
          this.#on(this.#shelf).map(([key, card]) => this.#theme(key, card)),
        ),
        this.#loading && h("p.faint", say("Fetching the games…")),
      ),
      h("footer", { key: "language" }, notifyField(), codeForm(), languageField()),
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
        const open = () => (this.#shelf = shelf);
        return button(label, open, { class: chosen && "primary", "aria-pressed": String(chosen) });
      });
    return h("div.shelves", buttons);
  }

  /** An owner who has a seat there goes to it. @param {ListedTable} listed */
  #table(listed) {
    const { table, watch, games, asked } = listed;
    const own = this.#own.at(table);
    const status = asked.length ? say("Someone asks for a seat") : standing(listed);
    const question = sayCount(
      "Close this table? Its game will be deleted.",
      "Close this table? Its {count} games will all be deleted.",
      { count: games },
    );
    const close = async () => {
      if (!confirm(question)) return;
      await asOwner("DELETE", `tables/${table}`).catch((error) => tell(error.message));
      await this.#list();
    };
    return h(
      "li.line",
      { key: table },
      h("a.line", own ? linkTo(own) : { href: `#${table}.${watch}` }, tableFace(listed, status)),
      signButton(say("Close this table"), "cross", close, { class: "icon" }),
    );
  }

  /** @param {string} key @param {ThemeCard | string} card */
  #theme(key, card) {
    const onclick = () =>
      typeof card === "string" ? tell(card) : openSheet(setupSheet(key, card, this.#bots));
    const face =
      typeof card === "string"
        ? [h("b", key), h("small", say("This theme has a mistake in it."))]
        : [
            h("img", { src: card.cover, alt: "" }),
            h("b", card.name),
            h("small", card.players),
            h(
              "small",
              say("Age {ages}+ · {minutes} min", { ages: card.ages, minutes: card.minutes }),
            ),
          ];
    return h("li", { key }, h("button.stack", { onclick }, face));
  }
}
