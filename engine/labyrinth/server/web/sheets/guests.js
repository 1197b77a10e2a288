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

  /** @param {string} type @param {string} caption */
  async function showLinks(type, caption, more = {}) {
    const answer = await game.ask(type, more);
    if (answer.type === "links") Object.assign(shown, { type, caption, links: answer.links });
    document.querySelector(".guests .body")?.scrollTo(0, 0);
    redraw();
  }

  function linkView() {
    const link = shown.links[shown.address];
    const buttons = tabs.map(([type, label, caption]) =>
      button(label, () => showLinks(type, caption), { "aria-pressed": type === shown.type }),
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
      ) && game.ask("free-seat", { seat }).then(() => showLinks(tabs[0][0], tabs[0][2]));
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
    const buttons = [
      held && button(say("Free seat"), free),
      held && button(say("New link"), reissue),
      bots[seat]
        ? button(say("Give back"), () => game.ask("give-back", { seat }))
        : button(say("Bot plays"), () => game.ask("stand-in", { seat })),
    ];
    return h(
      "div.seat",
      { role: "group", "aria-label": who },
      figure(game.art, "pawn", seat),
      h("span.who", {}, h("b", {}, who), presence(game.update, seat)),
      !game.info.seats[seat].bot && h("div.row", {}, buttons),
    );
  }

  const [first, , caption] = tabs[game.update.company?.empty.length ? 0 : 1];
  void showLinks(first, caption);
  const view = () => [
    linkView(),
    h(
      "div.seats",
      {},
      game.update.awaited > 0 && h("h3", {}, game.update.prompt),
      game.view.names.map((_, seat) => seatRow(seat)),
      toggle(say("Allow hints"), game.update.hints, (on) =>
        game.ask(on ? "allow-hints" : "forbid-hints"),
      ),
      watchers(game.update),
    ),
  ];
  return { name: "guests", title: say("Guests"), view };
}

/** `navigator.clipboard` is missing where a page comes by plain http. */
function copyLink() {
  const field = document.querySelector(".invitation input");
  if (field instanceof HTMLInputElement) field.select();
  const copied = document.execCommand("copy");
  tell(copied ? say("The link has been copied.") : say("Copy the link from the box."));
}
