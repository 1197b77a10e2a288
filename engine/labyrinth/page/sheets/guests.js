// For a table's owner: the invitation as a QR code, and what can be done with each seat.

/** @import { Links } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { LONGEST_NAME } from "../play/company.js";
import { figure } from "../play/figures.js";
import { presence, watchers } from "../play/seats.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { button, textForm, toggle } from "../ui/widgets.js";
import { linkView } from "./link.js";

/** @param {Controller} game @returns {Sheet} */
export function guestsSheet(game) {
  const shown = { type: "", caption: "", answer: /** @type {Links | null} */ (null) };
  const tabs = [
    ["invitation", say("To play"), say("Point a phone's camera at this to take a seat.")],
    ["watching-link", say("To watch"), say("Whoever has this link can watch, and sees no secret.")],
  ];

  let asked = false;
  /** The empty seat that is being named. */
  let naming = -1;

  /** Without a connection, it is dimmed. @type {typeof button} */
  const control = (label, press, props) => button(label, !game.connection.lost && press, props);

  /** @param {string} type @param {string} caption */
  async function showLinks(type, caption, more = {}) {
    const answer = await game.ask(type, more);
    if (answer.type === "links") Object.assign(shown, { type, caption, answer });
    else asked &&= !game.connection.lost;
    document.querySelector(".guests .body")?.scrollTo(0, 0);
    redraw();
  }

  function invitationView() {
    const { type: tab, answer } = shown;
    const buttons = tabs.map(([type, label, caption]) =>
      control(label, () => showLinks(type, caption), { "aria-pressed": type === tab }),
    );
    const full = tab === "invitation" && !game.update.company?.empty.length;
    const caption = full
      ? say("Every seat is taken. With this link, a player who has lost theirs can ask for it.")
      : shown.caption;
    /** @param {string} url */
    const playHere = (url) =>
      ["invitation", "seat-link"].includes(tab) &&
      game.joined.seat === null &&
      Boolean(game.update.company?.empty.length) &&
      h("a.button.primary", { href: new URL(url).hash }, say("Play here"));
    return h(
      "div.stack.invitation",
      h("div.row", buttons),
      answer && linkView(answer, caption, playHere),
    );
  }

  /** @param {number} seat */
  function namingView(seat) {
    /** @param {string} name */
    async function submit(name) {
      if ((await game.ask("name", { seat, name })).type === "ok") naming = -1;
      redraw();
    }
    const props = { maxlength: LONGEST_NAME, autocomplete: "off", required: false };
    return textForm(say("Name"), say("Save"), submit, props);
  }

  /** @param {number} seat */
  function seatRow(seat) {
    const { company, bots, view } = game.update;
    const who = view.names[seat];
    const free = () =>
      confirm(
        say("{who} will have to leave, and the game waits for someone to take the seat.", { who }),
      ) &&
      game.ask("free-seat", { seat }).then(({ type }) => {
        if (type === "ok") void showLinks(tabs[0][0], tabs[0][2]);
      });
    const reissue = () =>
      confirm(
        say("{who} can then play only by the new link, which is shown here once.", { who }),
      ) && showLinks("reissue-seat", alone, { seat });
    const alone = say("This link is for {who} alone: it opens their seat.", { who });
    const name = () => (naming = naming === seat ? -1 : seat);
    const empty = company?.empty.includes(seat);
    const held =
      company?.guests.includes(seat) && !company.empty.includes(seat) && seat !== game.joined.seat;
    const standIn = () => game.ask("stand-in", { seat });
    const giveBack = () => game.ask("give-back", { seat });
    // Each has a place of its own, so that none comes under the finger that pressed another.
    const buttons = [
      control(say("Bot plays"), !bots[seat] && standIn),
      held && control(say("Free seat"), free),
      held && control(say("New link"), reissue),
      empty && control(say("Name"), name, { "aria-expanded": naming === seat }),
      empty && control(say("Own link"), () => showLinks("seat-link", alone, { seat })),
      bots[seat] && control(say("Give back"), giveBack, { class: "give-back" }),
    ];
    return h(
      "div.seat",
      { role: "group", "aria-label": who },
      figure(game.art, "pawn", seat),
      h("span.who", h("b", who), presence(game, seat)),
      !game.info.seats[seat].bot && h("div.row", buttons),
      empty && naming === seat && namingView(seat),
    );
  }

  function view() {
    if (!asked && !shown.type && !game.connection.lost) {
      const [first, , caption] = tabs[game.update.company?.empty.length ? 0 : 1];
      asked = true;
      void showLinks(first, caption);
    }
    /** @param {boolean} on */
    const allowHints = (on) => game.ask(on ? "allow-hints" : "forbid-hints");
    return [
      invitationView(),
      h(
        "div.stack.seats",
        game.update.awaited > 0 && h("h3", game.update.prompt),
        game.view.names.map((_, seat) => seatRow(seat)),
        toggle(say("Allow hints"), game.update.hints, !game.connection.lost && allowHints),
        watchers(game),
      ),
    ];
  }
  // A seat's new link cannot be shown again.
  return { name: "guests", title: say("Guests"), view, stays: () => shown.type === "reissue-seat" };
}
