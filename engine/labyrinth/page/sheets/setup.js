// Opening a table: who plays, how long, the options, and each seat's handicap.

/** @import { OpenedTable, OptionInfo, ThemeCard } from "protocol" */
/** @import { Seat } from "./choices.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { request } from "../pages/api.js";
import { h } from "../ui/dom.js";
import { botTitle, say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { button, select, toggle } from "../ui/widgets.js";
import { Choices, GUEST } from "./choices.js";

/** @param {OptionInfo} option @param {unknown} value @param {(value: unknown) => unknown} change */
function optionRow({ label, tip, values, value_labels: words }, value, change) {
  if (typeof value === "boolean") return toggle(label, value, change, tip);
  return select(label, words, values.indexOf(value), (n) => change(values[n]), tip);
}

/** Without the name of the key at fault, which is for programs. @param {unknown} error */
function explain(error) {
  const cause = error instanceof Error ? error.message.replace(/^\w+: /, "") : "";
  tell(cause.charAt(0).toUpperCase() + cause.slice(1));
}

/** @param {{currentTarget: HTMLDetailsElement}} event */
function ontoggle({ currentTarget }) {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

/** @param {string} theme @param {ThemeCard} card @param {string[]} bots @returns {Sheet} */
export function setupSheet(theme, card, bots) {
  const kinds = [GUEST, ...bots];
  const choices = new Choices((rules) => request("POST", "setup", { theme, rules }));
  let opening = false;

  /** @param {Promise<void>} change */
  const awaiting = (change) => change.catch(explain).finally(redraw);

  async function open() {
    opening = true;
    redraw();
    try {
      /** @type {OpenedTable} */
      const { table, watch } = await request("POST", "tables", { theme, ...choices.table });
      location.hash = `${table}.${watch}`;
    } catch (error) {
      opening = false;
      explain(error);
    }
  }

  /** @param {Seat} seat @param {number} index */
  function seatView(seat, index) {
    const [number, names] = [index + 1, [say("Guest"), ...bots.map(botTitle)]];
    const rows = choices.seatOptions.map((option) =>
      optionRow(option, choices.valueFor(seat, option), (value) =>
        choices.setFor(seat, option, value),
      ),
    );
    const changed = choices.handicapOf(seat).length > 0;
    const summary = h("summary", {}, changed ? say("Has a handicap") : say("No handicap"));
    return h(
      "div.group",
      { role: "group", "aria-label": say("Seat {number}", { number }) },
      select(
        say("Seat {number}", { number }),
        names,
        kinds.indexOf(seat.kind),
        (n) => (seat.kind = kinds[n]),
      ),
      rows.length > 0 && h("details", { ontoggle }, summary, rows),
    );
  }

  function view() {
    const { seats } = choices;
    const { players, options, lengths } = choices.info;
    const rows = options.map((option) =>
      optionRow(option, choices.valueOf(option), (value) => awaiting(choices.set(option, value))),
    );
    const ready = choices.settled && !opening;
    return [
      h("p", {}, card.description),
      seats.length > 0 &&
        select(say("Players"), players.map(String), players.indexOf(seats.length), (n) =>
          choices.resize(players[n]),
        ),
      seats.map(seatView),
      lengths.length > 0 &&
        toggle(say("Short game"), choices.short, (on) => awaiting(choices.shorten(on))),
      rows.length > 0 && h("details.group", { ontoggle }, h("summary", {}, say("Options")), rows),
      h(
        "div.row.closing",
        { key: "closing" },
        button(say("Open the table"), ready && open, { class: "primary", sign: "play" }),
      ),
    ];
  }

  void awaiting(choices.change());
  return { name: "setup", title: card.name, view };
}
