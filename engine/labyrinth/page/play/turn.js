// Whose turn it is and what to do now: the banner, the buttons, and the rules' own lines.

/** @import { Line, Update } from "protocol" */
/** @import { Controller } from "./controller.js" */
import { h, sign } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { shortName, withNamesShortened } from "../ui/names.js";
import { joined, say } from "../ui/say.js";
import { button, ifMeant } from "../ui/widgets.js";
import { leadsTo } from "./chooser.js";
import { figure, things } from "./figures.js";
import { howToRace } from "./race_view.js";
import { timeLeftView } from "./time_left.js";

/** @param {Update} update */
export function headline({ view, awaited, answering, verdict, actions, race, past }) {
  if (past) return say("While you were away");
  if (view.actor === null) return withNamesShortened(verdict);
  if (awaited) return say("Not everyone is here");
  if (race?.title) return race.title;
  if (actions.length) return answering ? say("Your answer") : say("Your turn");
  if (view.actors.length > 1) return say("Playing at once");
  const who = shortName(view.names[view.actor]);
  return answering ? say("{who} answers", { who }) : say("{who}’s turn", { who });
}

/** A move that is being put together needs its own prompt, and so does a young child. @param {Controller} game */
function hintInForce({ hint, hinted, chooser, update }) {
  if (update.young) return null;
  return !chooser.chosen || leadsTo(chooser.chosen, hinted) ? hint : null;
}

/** @param {Controller} game */
export function promptOf(game) {
  const { follower, update, view, chooser } = game;
  if (follower.phase) return follower.coming.events.find((event) => event.text)?.text ?? "";
  if (update.past) return update.recent[0]?.text ?? "";
  const hint = hintInForce(game);
  if (hint) return hint.text;
  if (update.race?.title && !update.race.running) return update.prompt;
  if (game.racer.lane) return joined(" ", [update.prompt, howToRace()]);
  const away = view.actors.find((seat) => !update.bots[seat] && !update.company?.connected[seat]);
  if (away !== undefined && !update.awaited && !update.actions.length) {
    return say("Waiting for {who}, who is away.", { who: view.names[away] });
  }
  return chooser.choice.prompt ?? update.prompt;
}

/** @param {Controller} game @param {Element | false} beside */
export function bannerView(game, beside) {
  const { viewer, view, race } = game.update;
  const actor = view.actors.find((seat) => seat === viewer) ?? (race ? null : view.actor);
  return h(
    "header.line.banner",
    { key: "banner", class: game.update.actions.length > 0 && "own" },
    actor === null ? sign("flag") : figure(game.art, "pawn", actor),
    h(
      "div",
      timeLeftView(game.follower),
      h("h1", headline(game.update)),
      h("p", { class: hintInForce(game) && "hinting" }, withNamesShortened(promptOf(game))),
    ),
    beside,
  );
}

/** A button for each verb that is not played on the board. @param {Controller} game */
export function verbButtons(game) {
  const { chooser } = game;
  const hint = game.update.young && input.kind !== "keyboard" ? null : game.hint;
  if (game.update.past) return [button(say("Skip"), () => game.follower.skip(), { sign: "last" })];
  if (game.update.stalled) return stalledButtons(game);
  if (!game.ready) return [];
  const back = button(say("Back"), () => game.back(), {
    sign: "left",
    class: "narrow",
    "data-back": true,
  });
  if (game.tapped) {
    const label = chooser.choice.confirm ?? say("Tap again to choose it");
    return [back, button(label, () => game.pick(game.tapped), { class: "primary", sign: "tick" })];
  }
  if (chooser.chosen) return [back];
  const { verbs = [] } = chooser.choice;
  const buttons = verbs.map((verb) =>
    button(verb.label, () => game.goOn(verb.gives), {
      class: verb.primary && "primary",
      sign: verbs.length < 3 ? verb.sign : "",
      title: verb.tip,
      "data-verb": verb.key,
    }),
  );
  const advice = game.scene.lines.filter((line) => game.canFollow(line.follow));
  const follow = () => game.follow(hint?.actions.slice(0, 1) ?? []);
  return [
    ...advice.map((line) => followButton(game, line)),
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
  const replace = asking(say("Seat another bot"), "stand-in", { seat: game.update.stalled_seat });
  return game.joined.owner ? [retry, replace] : [retry];
}

/** @param {Controller} game @param {Line} line */
function followButton(game, { follow, figures, text }) {
  return h(
    "button.button.primary.follow",
    { title: text, key: text, onclick: ifMeant(() => game.follow(follow)) },
    things(game.art, figures.slice(0, 1)),
    h("span", say("Follow")),
    h("span.unseen", text),
  );
}

/** The rules' dice and news. @param {Controller} game */
export function statusView({ art, scene }) {
  const lines = scene.lines.map(({ figures, text, color }) =>
    h("li.line", things(art, figures), h("p", { style: color && `color: ${color}` }, text)),
  );
  return lines.length > 0 && h("ul.well.status", { key: "status" }, lines);
}
