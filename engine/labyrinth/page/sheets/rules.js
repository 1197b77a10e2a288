// How to win, a turn in pictures, and the rest.

/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { sketch } from "../board/painter.js";
import { figure } from "../play/figures.js";
import { h, sign } from "../ui/dom.js";
import { replacingNames } from "../ui/names.js";
import { joined, say } from "../ui/say.js";

/** @type {[number, number]} */
const DIAGRAM = [500, 130];

/** @param {string} heading @param {string} text @param {Element | ""} picture */
function passage(heading, text, picture = "") {
  return h("section.line.passage", picture, h("div", heading && h("h3", heading), h("p", text)));
}

/** @param {Controller} game @param {() => Element} lessonButton @returns {Sheet} */
export function rulesSheet({ info, art, view: { names } }, lessonButton) {
  // The rules were sent on joining, with the names of that time.
  const former = info.seats.map(({ name }) => name);
  /** @param {string} text */
  const named = (text) => replacingNames(text, former, (name) => names[former.indexOf(name)]);
  const { aim, opening, turn, passages } = info.rules_page;
  const pushes = info.turn.includes("push");
  const touch = joined(" ", [
    pushes &&
      say(
        "Tap the spare to turn it. Tap an arrow to see what a push would do, and again to push; or drag the spare there.",
      ),
    say("Tap a tile, a card or a player to be told about it."),
  ]);
  const keys = joined(" ", [
    say(
      "Tab and the arrows move, Enter chooses and Esc goes back. H hints, U undoes, L opens the log and ? these rules.",
    ),
    info.turn.includes("walk") && say("S stays where you are."),
    pushes && say("R turns the spare."),
  ]);
  const credits = joined(" ", [
    info.credits,
    say("Emoji: OpenMoji, CC BY-SA 4.0. This game is unofficial."),
  ]);
  const view = () => [
    lessonButton(),
    aim && h("div.aim", passage(say("How to win"), named(aim), sign("cup"))),
    opening && passage(say("To begin"), named(opening)),
    h(
      "ol.steps",
      turn.map((step) => h("li", sketch(art, step.figure, DIAGRAM), h("p", named(step.text)))),
    ),
    passages.map(({ heading, text, picture }, n) =>
      passage(heading, named(text), picture && figure(art, "passage", n)),
    ),
    passage(say("By touch"), touch),
    passage(
      say("Keys"),
      info.rules_page.only_races
        ? say("In a race, use the arrows or W A S D. H hints, L opens the log and ? these rules.")
        : keys,
    ),
    passage(say("Credits"), credits),
  ];
  return { name: "rules", title: say("How to play {game}", { game: info.name }), view };
}
