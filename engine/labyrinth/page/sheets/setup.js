// Opening a table: who plays, how long, the options, and each seat's handicap.

/** @import { OpenedTable, OptionInfo, ThemeCard } from "protocol" */
/** @import { Seat } from "./choices.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { LONGEST_NAME } from "../play/company.js";
import { asOwner } from "../ui/api.js";
import { h } from "../ui/dom.js";
import { botTitle, say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { duration } from "../ui/times.js";
import { button, select, toggle } from "../ui/widgets.js";
import { Choices, GUEST } from "./choices.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TIMERS = [
  0,
  15,
  30,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  HOUR,
  12 * HOUR,
  DAY,
  3 * DAY,
  7 * DAY,
  14 * DAY,
];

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
  const choices = new Choices((rules, seats) =>
    asOwner("POST", "setup", { theme, rules, ...seats }),
  );
  /** @type {string[]} */
  const names = [];
  let [first, timer] = [0, 0];
  let opening = false;

  /** @param {Promise<void>} change */
  const awaiting = (change) => change.catch(explain).finally(redraw);

  const starter = () => (first < choices.seats.length ? first : 0);

  async function open() {
    opening = true;
    try {
      /** @type {OpenedTable} */
      const { table, watch } = await asOwner("POST", "tables", {
        ...{ theme, ...choices.table, first: starter(), turn_seconds: TIMERS[timer] || null },
        names: choices.seats.map(({ kind }, n) => (kind === GUEST && names[n]?.trim()) || null),
      });
      location.hash = `${table}.${watch}`;
    } catch (error) {
      opening = false;
      explain(error);
    }
  }

  /** @param {Seat} seat @param {number} index */
  function seatView(seat, index) {
    const [number, titles] = [index + 1, [say("Guest"), ...bots.map(botTitle)]];
    const naming = {
      placeholder: say("Name, if you like"),
      "aria-label": say("Name"),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      value: names[index] ?? "",
      oninput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
        names[index] = currentTarget.value;
        redraw();
      },
    };
    const rows = choices
      .optionsOf(seat)
      .map((option) =>
        optionRow(option, choices.valueFor(seat, option), (value) =>
          choices.setFor(seat, option, value),
        ),
      );
    const changed = choices.handicapOf(seat).length > 0;
    const summary = h("summary", changed ? say("Has a handicap") : say("No handicap"));
    return h(
      "div.group",
      { role: "group", "aria-label": say("Seat {number}", { number }) },
      select(
        say("Seat {number}", { number }),
        titles,
        kinds.indexOf(seat.kind),
        (n) => (seat.kind = kinds[n]),
      ),
      seat.kind === GUEST && h("input", naming),
      seat.kind === GUEST &&
        toggle(
          say("Young child"),
          Boolean(seat.young),
          (on) => choices.setYoung(seat, on),
          say("A hand shows what to do, and the rules are gentler if they can be."),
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
    const narrowing = choices.narrow();
    if (narrowing) void awaiting(narrowing);
    const ready = choices.settled && choices.narrowed && !opening;
    const starters = seats.map(
      ({ kind }, n) =>
        (kind === GUEST && names[n]?.trim()) || say("Seat {number}", { number: n + 1 }),
    );
    const timers = TIMERS.map((seconds) => (seconds ? duration(seconds) : say("No limit")));
    return [
      h("p", card.description),
      seats.length > 0 &&
        select(say("Players"), players.map(String), players.indexOf(seats.length), (n) =>
          choices.resize(players[n]),
        ),
      seats.map(seatView),
      seats.length > 1 && select(say("Who starts"), starters, starter(), (n) => (first = n)),
      select(
        say("Time for a turn"),
        timers,
        timer,
        (n) => (timer = n),
        say("Then a bot finishes it."),
      ),
      lengths.length > 0 &&
        toggle(say("Short game"), choices.short, (on) => awaiting(choices.shorten(on))),
      rows.length > 0 && h("details.group", { ontoggle }, h("summary", say("Options")), rows),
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
