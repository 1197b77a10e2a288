// The spare and the cards or, while an argument has no place on the board, the choices.

/** @import { TargetView } from "protocol" */
/** @import { Controller } from "./controller.js" */
import { bare } from "../board/scene.js";
import { h } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { joined, say, shortName } from "../ui/say.js";
import { tell } from "../ui/shell.js";
import { pointing } from "./board_view.js";
import { openings } from "./descriptions.js";
import { figure, item, tile } from "./figures.js";
import { pilesOf } from "./seats.js";
import { spareView } from "./spare.js";

/** @param {Controller} game */
export function handView(game) {
  if (game.view.outcome) return null;
  if (choosesInThePanel(game)) return choicesView(game);
  return h("div.hand", { key: "hand" }, spareView(game), seekingView(game));
}

/** @param {Controller} game */
function choosesInThePanel({ wanted, builder, cellsToPick }) {
  if (wanted === "piece") return cellsToPick.size < builder.options().length;
  return ["item", "seat", "word", "number", "turning"].includes(wanted);
}

/** @param {Controller} game */
function choicesView(game) {
  const { art, builder, wanted: kind } = game;
  const options = kind === "item" ? art.byNumber(builder.options()) : builder.options();
  const hinted = game.hinted?.verb === builder.verb && game.hinted.args[builder.args.length];
  const turning = game.scene.faces.get(builder.chosen("cell").at(-1) ?? "") ?? bare("");
  /** @param {string} option */
  const face = (option) => {
    if (kind === "turning") return [tile(game, { ...turning, sides: option })];
    if (kind === "seat") return [figure(art, "pawn", option), game.view.names[Number(option)]];
    if (kind === "word" || kind === "number")
      return [kind === "word" ? game.update.word_labels[option] : option];
    return [item(art, option), h("small", { "aria-hidden": true }, art.item(option).name)];
  };
  const buttons = options.map((option) =>
    h(
      "button.button",
      {
        key: option,
        class: [option === game.tapped && "tapped", option === hinted && "hinted"],
        "data-choice": option,
        "aria-label": kind === "turning" ? openings(option) : null,
        onclick: () =>
          game.pick(option, input.again || (kind === "turning" && input.kind === "touch")),
        ...pointing(game, option),
      },
      face(option),
    ),
  );
  return h(`div.choices.of-${kind}`, { key: "choices", role: "group", tabindex: -1 }, buttons);
}

/** @param {Controller} game */
function seekingView(game) {
  const { view, update, seeker } = game;
  const targets = view.seeking[seeker];
  const cards = targets.map((target) => targetCard(game, target));
  for (const index of update.secret_piles[seeker]) {
    const { items, owner } = view.piles[index];
    const [pile, who] = [view.pile_labels[index], shortName(view.names[owner ?? seeker])];
    const partners = (owner ?? seeker) !== seeker;
    const what = items?.length === 1 ? game.art.item(items[0]).name : pile;
    const label = partners ? say("{who}: {what}", { who, what }) : pile;
    if (!items)
      cards.push(h("span.back", { role: "img", "aria-label": label }, figure(game.art, "card")));
    else if (items.some((id) => !targets.some((target) => target.item === id))) {
      const things = joined(
        ", ",
        items.map((id) => game.art.describe(id)),
      );
      const tip = say("{pile}: {things}", { pile: partners ? who : pile, things });
      cards.push(
        card(
          label,
          tip,
          items.map((id) => item(game.art, id, { disc: items.length > 1 })),
          partners,
        ),
      );
    }
  }
  const own = seeker === game.joined.seat;
  const title = own
    ? say("You are looking for")
    : say("{who} is looking for", { who: shortName(view.names[seeker]) });
  return h(
    "section.seeking",
    {},
    h(
      "h2",
      {},
      h("span", {}, cards.length > 0 && title),
      h("span", {}, update.standings.remaining),
    ),
    h(
      "div.cards",
      { class: cards.length > 3 && "many" },
      cards,
      own && h("span.held", {}, pilesOf(game, seeker)),
    ),
  );
}

/** @param {Controller} game @param {TargetView} target */
function targetCard({ art, view, seeker }, { item: id, cell }) {
  const place =
    cell === view.homes[seeker] ? art.appearance.home : say("Cell {cell}", { cell: cell ?? "" });
  const what = id ? art.describe(id) : place;
  let tip = cell ? say("{what}, on {cell}", { what, cell }) : what;
  if (cell && cell in view.spares) tip = say("{what}, on a spare", { what });
  const picture = id
    ? item(art, id, { disc: false })
    : h("span.thing", {}, figure(art, "home", seeker));
  return card(id ? art.item(id).name : place, tip, [picture]);
}

/** @param {string} label @param {string} tip @param {Element[]} pictures */
function card(label, tip, pictures, partners = false) {
  return h(
    "button.card",
    {
      class: partners && "partners",
      title: tip,
      onclick: () => tell(tip),
      style: `--count: ${pictures.length}`,
    },
    h("span.things", { "aria-hidden": true }, pictures),
    h("span.name", { "aria-hidden": true }, label),
    h("span.unseen", {}, tip),
  );
}
