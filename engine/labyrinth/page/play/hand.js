// The spare and the cards or, while an argument has no place on the board, the choices.

/** @import { Card, Option } from "protocol" */
/** @import { Controller } from "./controller.js" */
import { h } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { shortName, withNamesShortened } from "../ui/names.js";
import { say } from "../ui/say.js";
import { tell } from "../ui/shell.js";
import { pointing } from "./board_view.js";
import { leadsTo } from "./chooser.js";
import { figure, things } from "./figures.js";
import { spareView } from "./spare.js";

/** @param {Controller} game */
export function handView(game) {
  const { options, confirm } = game.chooser.choice;
  if (game.view.outcome) return null;
  if (!game.ready || !options)
    return h("div.hand", { key: "hand" }, spareView(game), seekingView(game));
  const buttons = options.map((option) => optionButton(game, option, Boolean(confirm)));
  const props = { key: "choices", role: "group", tabindex: -1 };
  const classes = [options.every((o) => !o.label) && "bare", options.length > 8 && "many"];
  return h("div.plate.choices", { ...props, class: classes }, buttons);
}

/** @param {Controller} game @param {Option} option @param {boolean} previews */
function optionButton(game, { key: value, gives, label, tip, figure: sprites }, previews) {
  const key = `choice ${value}`;
  return h(
    "button.button",
    {
      key,
      class: [
        key === game.tapped && "tapped",
        leadsTo(gives, game.hinted) && "hinted",
        sprites && "pictured",
      ],
      "data-choice": value,
      "aria-label": tip || label,
      title: tip || null,
      onclick: () => game.pick(key, input.again || (previews && input.kind === "touch")),
      ...pointing(game, key),
    },
    sprites ? [things(game.art, [sprites]), label && h("small", label)] : label,
  );
}

/** @param {Controller} game */
function seekingView(game) {
  const { seeker, heading, cards } = game.scene;
  const own = seeker === game.joined.seat;
  const { remaining } = game.update.standings;
  if (!heading && !remaining && !cards.length) return null;
  const pictures = cards.flatMap((card) => card.figures).length;
  const title = own
    ? say("You are looking for")
    : game.update.race?.title
      ? say("Looking for")
      : say("{who} is looking for", { who: shortName(game.view.names[seeker]) });
  return h(
    "section.stack.plate.seeking",
    h("h2", h("span", heading || (cards.length > 0 && title)), h("span", remaining)),
    h(
      "div.cards",
      { class: cards.length > 3 ? "many" : pictures > 4 && "crowded" },
      [...cards].sort((a, b) => +a.partners - +b.partners).map((card) => cardView(game, card)),
    ),
  );
}

/** @param {Controller} game @param {Card} card */
function cardView({ art }, { title, tip, figures, partners }) {
  if (!figures.length)
    return h("span.back", { role: "img", "aria-label": title }, figure(art, "card"));
  return h(
    "button.stack.card",
    {
      class: [partners && "partners", !title && "bare"],
      title: tip,
      onclick: () => tell(tip),
    },
    h("span.things", { "aria-hidden": true }, things(art, figures)),
    title && h("span.name", { "aria-hidden": true }, withNamesShortened(title)),
    h("span.unseen", tip),
  );
}
