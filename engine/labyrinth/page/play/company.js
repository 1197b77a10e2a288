// What playing with others adds: a lost connection, questions to answer, and one's name.

/** @import { Controller } from "./controller.js" */
import { h } from "../ui/dom.js";
import { shortName } from "../ui/names.js";
import { say } from "../ui/say.js";
import { redraw, sheetName } from "../ui/shell.js";
import { personal, recall, remember } from "../ui/storage.js";
import { button, textForm } from "../ui/widgets.js";
import { figure } from "./figures.js";

export const LONGEST_NAME = 40;

const loss = () => say("The connection is lost, or the host has left the game. Trying again…");

/** Its text, and the buttons that answer it. @typedef {[string, ...Element[]]} Question */

/** What someone is waiting for an answer to, the most urgent first. @param {Controller} game */
const asked = (game) => undoQuestion(game) ?? seatQuestion(game);

/** It takes the banner's place, so that nothing moves. @param {Controller} game */
export function questionView(game) {
  const { lost } = game.connection;
  const question = lost ? [loss()] : (!sheetName() && asked(game)) || standInQuestion(game);
  const props = { key: "question", class: lost && "warning" };
  return question && h("header.line.banner.question", props, partsOf(question));
}

/** A sheet would hide the banner, and keep it from being pressed. @param {Controller} game */
export function questionOnASheet(game) {
  if (game.connection.lost) return h("p.well.warning", { role: "alert" }, loss());
  const question = asked(game);
  return question && h("div.line.banner.question", { key: "question" }, partsOf(question));
}

/** @param {(string | Element)[]} question */
const partsOf = ([text, ...buttons]) => [h("p", { role: "alert" }, text), ...buttons];

/** @param {Controller} game @returns {Question | null} */
function undoQuestion(game) {
  const { undo_asked: undo, view } = game.update;
  const seat = game.joined.seat ?? -1;
  if (!undo) return null;
  const deny = () => game.change("deny-undo", { seat: undo.seat });
  const allow = () => game.change("allow-undo", { seat: undo.seat });
  if (undo.waiting_for.includes(seat)) {
    const who = shortName(view.names[undo.seat]);
    return [
      undo.others_too
        ? say("{who} asks to undo their turn and all moves since.", { who })
        : say("{who} asks to take back their last move.", { who }),
      button(say("No"), deny),
      button(say("Allow"), allow, { class: "primary" }),
    ];
  }
  if (undo.seat !== seat) return null;
  const who = undo.waiting_for.map((other) => shortName(view.names[other]));
  return [say("Asking {who} to allow your undo…", { who }), button(say("Cancel"), deny)];
}

/** @param {Controller} game @returns {Question | null} */
function seatQuestion(game) {
  const [{ company, view }, { owner, seat: own }] = [game.update, game.joined];
  const asked = company?.asked.find(
    ({ seat, waiting_for }) => owner || seat === own || waiting_for.includes(own ?? -1),
  );
  if (!asked) return null;
  const [{ seat, number }, who] = [asked, shortName(view.names[asked.seat])];
  return [
    seat === own
      ? say("Someone asks for your seat, and you would lose it. Their screen shows {number}.", {
          number,
        })
      : say("Someone asks for {who}’s seat. Their screen shows {number}.", { who, number }),
    button(say("No"), () => game.ask("deny-seat", { seat, number })),
    button(say("Allow"), () => game.ask("allow-seat", { seat, number }), {
      class: seat !== own && "primary",
    }),
  ];
}

/** @param {Controller} game @returns {Question | null} */
function standInQuestion(game) {
  const seat = game.joined.seat ?? -1;
  if (!game.update.bots[seat] || game.view.outcome) return null;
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
  const seat = game.joined.seat ?? 0;
  const isNamed = game.update.company?.named.includes(seat);
  const value = isNamed ? game.view.names[seat] : recall(personal("name"));
  const props = { maxlength: LONGEST_NAME, autocomplete: "given-name", value };
  const asking = say("You are {who}. Your name?", { who: shortName(game.view.names[seat]) });
  const form = textForm(say("Your name"), say("Save"), submit, props);
  return h(
    "div.naming",
    { key: "naming" },
    h("small", asking),
    figure(game.art, "pawn", seat),
    form,
  );
}
