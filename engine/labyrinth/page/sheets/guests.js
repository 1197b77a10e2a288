// For a table's owner: the invitation as a QR code, and what can be done with each seat.

/** @import { Link } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { figure } from "../play/figures.js";
import { presence, watchers } from "../play/seats.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { button, qrCode, select, toggle } from "../ui/widgets.js";

/** @param {Controller} game @returns {Sheet} */
export function guestsSheet(game) {
  const shown = { type: "", caption: "", links: /** @type {Link[]} */ ([]), address: 0 };
  const tabs = [
    ["invitation", say("To play"), say("Point a phone's camera at this to take a seat.")],
    ["watching-link", say("To watch"), say("Whoever has this link can watch, and sees no secret.")],
  ];

  let asked = false;

  /** Without a connection, a control is dimmed. @template T @param {T} act */
  const live = (act) => !game.connection.lost && act;

  /** @param {string} type @param {string} caption */
  async function showLinks(type, caption, more = {}) {
    const answer = await game.ask(type, more);
    if (answer.type === "links") Object.assign(shown, { type, caption, links: answer.links });
    else asked &&= !game.connection.lost;
    document.querySelector(".guests .body")?.scrollTo(0, 0);
    redraw();
  }

  function linkView() {
    const link = shown.links[shown.address];
    const buttons = tabs.map(([type, label, caption]) =>
      button(
        label,
        live(() => showLinks(type, caption)),
        { "aria-pressed": type === shown.type },
      ),
    );
    if (!link) return h("div.invitation", {}, h("div.row", {}, buttons));
    const hosts = shown.links.map(({ url }) => new URL(url).hostname);
    const canSit = shown.type === "invitation" && game.joined.seat === null;
    return h(
      "div.invitation",
      {},
      h("div.row", {}, buttons),
      qrCode(link.qr, say("The link, as a QR code")),
      h("p", {}, shown.caption),
      h(
        "div.row",
        {},
        button(say("Copy link"), copyLink, { sign: "copy" }),
        canSit && h("a.button.primary", { href: new URL(link.url).hash }, say("Play here")),
      ),
      h("input", { readonly: true, value: link.url, "aria-label": say("Link") }),
      hosts.length > 1 &&
        select(
          say("Address"),
          hosts,
          shown.address,
          (n) => (shown.address = n),
          say("If a phone cannot connect, try another."),
        ),
    );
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
      ) &&
      showLinks(
        "reissue-seat",
        say("This link is for {who} alone: it opens their seat.", { who }),
        { seat },
      );
    const held =
      company?.guests.includes(seat) && !company.empty.includes(seat) && seat !== game.joined.seat;
    const standIn = () => game.ask("stand-in", { seat });
    const giveBack = () => game.ask("give-back", { seat });
    // Each has a place of its own, so that none comes under the finger that pressed another.
    const buttons = [
      button(say("Bot plays"), !bots[seat] && live(standIn)),
      held && button(say("Free seat"), live(free)),
      held && button(say("New link"), live(reissue)),
      bots[seat] && button(say("Give back"), live(giveBack), { class: "give-back" }),
    ];
    return h(
      "div.seat",
      { role: "group", "aria-label": who },
      figure(game.art, "pawn", seat),
      h("span.who", {}, h("b", {}, who), presence(game, seat)),
      !game.info.seats[seat].bot && h("div.row", {}, buttons),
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
      linkView(),
      h(
        "div.seats",
        {},
        game.update.awaited > 0 && h("h3", {}, game.update.prompt),
        game.view.names.map((_, seat) => seatRow(seat)),
        toggle(say("Allow hints"), game.update.hints, live(allowHints)),
        watchers(game),
      ),
    ];
  }
  // A seat's new link cannot be shown again.
  return { name: "guests", title: say("Guests"), view, stays: () => shown.type === "reissue-seat" };
}

/** `navigator.clipboard` is missing where a page comes by plain http. */
function copyLink() {
  const field = document.querySelector(".invitation input");
  if (field instanceof HTMLInputElement) field.select();
  const copied = document.execCommand("copy");
  tell(copied ? say("The link has been copied.") : say("Copy the link from the box."));
}
