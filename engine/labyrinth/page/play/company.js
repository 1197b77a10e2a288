// What playing with others adds: a lost connection, questions to answer, and one's name.

/** @import { Controller } from "./controller.js" */
import { h } from "../ui/dom.js";
import { say, shortName } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { personal, recall, remember } from "../ui/storage.js";
import { button, textForm } from "../ui/widgets.js";
import { figure } from "./figures.js";

const LONGEST_NAME = 40;

/** Empty while the connection holds. @param {Controller} game */
export function lossOf({ connection: { lost } }) {
  return lost ? say("The connection is lost, or the host has left the game. Trying again…") : "";
}

/** It takes the banner's place, so that nothing moves. @param {Controller} game */
export function questionView(game) {
  const [text, ...buttons] = question(game);
  const props = { key: "question", class: game.connection.lost && "warning" };
  return text && h("header.banner.question", props, h("p", { role: "alert" }, text), buttons);
}

/** @param {Controller} game @returns {(string | Element)[]} */
function question(game) {
  const { undo_asked: asked, bots, view } = game.update;
  const seat = game.joined.seat ?? -1;
  const deny = () => game.change("deny-undo", { seat: asked?.seat });
  if (game.connection.lost) return [lossOf(game)];
  if (asked?.waiting_for.includes(seat)) {
    const who = shortName(view.names[asked.seat]);
    return [
      asked.others_too
        ? say("{who} asks to undo their turn and all moves since.", { who })
        : say("{who} asks to take back their last move.", { who }),
      button(say("No"), deny),
      button(say("Allow"), () => game.change("allow-undo", { seat: asked.seat }), {
        class: "primary",
      }),
    ];
  }
  if (asked?.seat === seat) {
    const who = asked.waiting_for.map((other) => shortName(view.names[other]));
    return [say("Asking {who} to allow your undo…", { who }), button(say("Cancel"), deny)];
  }
  if (!bots[seat] || view.outcome) return [];
  const takeOver = button(say("Take over"), () => game.ask("give-back", { seat }), {
    class: "primary",
  });
  return [say("A bot is playing for you."), takeOver];
}

/** @param {Controller} game @param {() => void} then */
export function nameForm(game, then = redraw) {
  /** @param {string} name */
  async function submit(name) {
    if ((await game.ask("name", { name })).type !== "ok") return;
    remember(personal("name"), name);
    then();
  }
  const props = {
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    value: recall(personal("name")),
  };
  const seat = game.joined.seat ?? 0;
  const asking = say("You are {who}. Your name?", { who: shortName(game.view.names[seat]) });
  const form = textForm(say("Your name"), say("Save"), submit, props);
  return h(
    "div.naming",
    { key: "naming" },
    h("small", {}, asking),
    figure(game.art, "pawn", seat),
    form,
  );
}
