// Whose turn it is and what to do now: the banner, the buttons, and the rules' own lines.

/** @import { MarkView, Update } from "protocol" */
/** @import { Controller } from "./controller.js" */
import { bare } from "../board/scene.js";
import { h, sign } from "../ui/dom.js";
import { say, shortName } from "../ui/say.js";
import { button, ifMeant } from "../ui/widgets.js";
import { CORE } from "./builder.js";
import { figure, item, tile } from "./figures.js";

/** @param {Update} update */
export function headline({ view, awaited, answering, verdict, actions }) {
  if (view.actor === null) return verdict;
  if (awaited) return say("Not everyone is here");
  if (actions.length) return answering ? say("Your answer") : say("Your turn");
  const who = shortName(view.names[view.actor]);
  return answering ? say("{who} answers", { who }) : say("{who}’s turn", { who });
}

/** A move that is being put together needs its own prompt. @param {Controller} game */
function hintInForce({ hint, hinted, builder }) {
  return hinted?.verb === builder.verb || !builder.underWay ? hint : null;
}

/** @param {Controller} game */
export function promptOf(game) {
  const { follower, update, view, builder, info } = game;
  if (follower.animation) return follower.coming.events.find((event) => event.text)?.text ?? "";
  const hint = hintInForce(game);
  if (hint) return hint.text;
  const { actor } = view;
  if (
    actor !== null &&
    !update.awaited &&
    !update.bots[actor] &&
    !update.company?.connected[actor]
  ) {
    return say("Waiting for {who}, who is away.", { who: view.names[actor] });
  }
  const own = builder.ofARule && (builder.underWay || !view.prompt);
  return own ? info.verbs[builder.verb].prompts[builder.args.length] : update.prompt;
}

/** @param {Controller} game */
export function bannerView(game) {
  const { actor } = game.view;
  return h(
    "header.banner",
    { key: "banner", class: game.update.actions.length > 0 && "own" },
    actor === null ? sign("flag") : figure(game.art, "pawn", actor),
    h(
      "div",
      {},
      h("h1", {}, headline(game.update)),
      h("p", { class: hintInForce(game) && "hinting" }, promptOf(game)),
    ),
  );
}

/** A button for each verb that is not played on the board. @param {Controller} game */
export function verbButtons(game) {
  const { builder, info, hint } = game;
  if (game.update.stalled) return stalledButtons(game);
  if (!game.ready) return [];
  const back = button(say("Back"), () => game.back(), { sign: "left", class: "narrow" });
  if (game.tapped) {
    const pushes = ["push", "entry"].includes(builder.kind) && !builder.ofARule;
    const label = pushes ? say("Tap again to push") : say("Tap again to choose it");
    return [back, button(label, () => game.pick(game.tapped), { class: "primary", sign: "tick" })];
  }
  if (builder.underWay) return [back];
  const named = builder.offered.filter((verb) => ![...CORE, builder.usual].includes(verb));
  const buttons = named.map((verb) =>
    button(info.verbs[verb].label, () => game.begin(verb), {
      class: !builder.usual && !builder.offered.includes("stay") && "primary",
      sign: verb === "stay" && named.length < 3 ? "flag" : "",
      title: info.verbs[verb].help,
      "data-verb": verb,
    }),
  );
  const advice = game.view.marks.filter((mark) => game.canFollow(mark.follow));
  const follow = () => game.follow(hint?.actions.slice(0, 1) ?? []);
  return [
    ...advice.map((mark) => followButton(game, mark)),
    ...buttons,
    ...(hint ? [button(say("Follow the hint"), follow, { class: "hinted" })] : []),
  ];
}

/** @param {Controller} game */
function stalledButtons(game) {
  /** @param {string} label @param {string} type */
  const asking = (label, type, more = {}) =>
    button(label, !game.busy && (() => game.change(type, more)));
  const retry = asking(say("Let the bot try again"), "retry");
  const replace = asking(say("Seat another bot"), "stand-in", { seat: game.view.actor });
  return game.joined.owner ? [retry, replace] : [retry];
}

/** @param {Controller} game @param {MarkView} mark */
function followButton(game, { follow, seat, text }) {
  return h(
    "button.button.primary.follow",
    { title: text, key: text, onclick: ifMeant(() => game.follow(follow)) },
    seat !== null && figure(game.art, "pawn", seat),
    h("span", {}, say("Follow")),
    h("span.unseen", {}, text),
  );
}

/** The rules' dice and news. @param {Controller} game */
export function statusView(game) {
  const lines = game.view.marks.filter((m) => m.kind === "status" || (m.kind === "die" && !m.at));
  return (
    lines.length > 0 &&
    h(
      "ul.status",
      { key: "status" },
      lines.map((m) => statusLine(game, m)),
    )
  );
}

/** @param {Controller} game @param {MarkView} mark */
function statusLine(game, mark) {
  const { art } = game;
  const die = { role: "img", "aria-label": say("a die shows {level}", { level: mark.level }) };
  return h(
    "li",
    {},
    mark.kind === "die"
      ? h("span.thing", die, figure(art, "die", mark.level))
      : mark.item
        ? item(art, mark.item)
        : mark.seat !== null && figure(art, "pawn", mark.seat),
    mark.tile && tile(game, bare(mark.tile)),
    h("p", {}, mark.text),
  );
}
