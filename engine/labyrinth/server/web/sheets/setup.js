// Opening a table: who plays, how long, the options, and each seat's handicap.

/** @import { OpenedTable, OptionInfo, SetupInfo, ThemeCard } from "protocol" */
/** @import { Sheet } from "../ui/shell.js" */
import { request } from "../pages/api.js";
import { h } from "../ui/dom.js";
import { botTitle, say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { button, select, toggle } from "../ui/widgets.js";

/** For each rule, its options, or false if it is off. @typedef {Record<string, false | Record<string, unknown>>} Rules */

const [GUEST, SWITCH] = ["labyrinth:guest", "enabled"];

/** @param {Rules} rules @param {{rule: string, name: string}} option @param {unknown} value @returns {Rules} */
function withValue(rules, { rule, name }, value) {
  return {
    ...rules,
    [rule]: name === SWITCH ? Boolean(value) && {} : { ...rules[rule], [name]: value },
  };
}

/** @param {Rules} rules @param {OptionInfo} option */
function valueIn(rules, { rule, name, value }) {
  if (!(rule in rules)) return value;
  return name === SWITCH ? Boolean(rules[rule]) : ((rules[rule] || {})[name] ?? value);
}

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
  /** @type {SetupInfo} */
  let info = { players: [], options: [], lengths: [] };
  /** @type {Rules} */
  let rules = {};
  /** @type {{kind: string, rules: Rules}[]} */
  let seats = [];
  let opening = false;

  /** @param {number} count */
  function resize(count) {
    seats = Array.from({ length: count }, (_, n) => seats[n] ?? { kind: GUEST, rules: {} });
  }

  /** The server says what may be chosen next, or why this may not. @param {Rules} wanted */
  async function change(wanted) {
    try {
      info = await request("POST", "setup", { theme, rules: wanted });
      rules = wanted;
      if (!info.players.includes(seats.length)) resize(info.players.find((n) => n > 1) ?? 1);
    } catch (error) {
      explain(error);
    }
    redraw();
  }

  async function open() {
    const bySeat = info.options.filter((option) => option.by_seat).map((option) => option.rule);
    const own = seats.map((seat) => Object.entries(seat.rules).filter(([r]) => bySeat.includes(r)));
    const players = seats.map((seat) => seat.kind);
    const seat_rules = { ...own.map(Object.fromEntries) };
    opening = true;
    redraw();
    try {
      /** @type {OpenedTable} */
      const { table, watch } = await request("POST", "tables", {
        theme,
        players,
        rules,
        seat_rules,
      });
      location.hash = `${table}.${watch}`;
    } catch (error) {
      opening = false;
      explain(error);
    }
  }

  /** @param {(typeof seats)[number]} seat @param {number} index */
  function seatView(seat, index) {
    const [number, names] = [index + 1, [say("Guest"), ...bots.map(botTitle)]];
    const handicaps = info.options.filter((option) => option.by_seat);
    const rows = handicaps.map((option) =>
      optionRow(option, valueIn(seat.rules, option), (value) => {
        seat.rules = withValue(seat.rules, option, value);
      }),
    );
    const changed = handicaps.some((option) => valueIn(seat.rules, option) !== option.value);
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
    const { players, options, lengths } = info;
    /** @param {boolean} short */
    const shorten = (short) =>
      change(
        lengths.reduce((all, each) => withValue(all, each, short ? each.short : each.full), rules),
      );
    const rows = options.map((option) =>
      optionRow(option, option.value, (value) => change(withValue(rules, option, value))),
    );
    const ready = seats.length > 0 && !opening;
    return [
      h("p", {}, card.description),
      seats.length > 0 &&
        select(say("Players"), players.map(String), players.indexOf(seats.length), (n) =>
          resize(players[n]),
        ),
      seats.map(seatView),
      lengths.length > 0 &&
        toggle(
          say("Short game"),
          lengths.every((each) => each.is_short),
          shorten,
        ),
      rows.length > 0 && h("details.group", { ontoggle }, h("summary", {}, say("Options")), rows),
      h(
        "div.row.closing",
        { key: "closing" },
        button(say("Open the table"), ready && open, { class: "primary", sign: "play" }),
      ),
    ];
  }

  void change({});
  return { name: "setup", title: card.name, view };
}
