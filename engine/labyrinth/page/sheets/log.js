/** @import { LogLine } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { figure } from "../play/figures.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { earlierGamesButton } from "./results.js";

const MOST_LINES = 500;

/** It keeps up with the game. @param {Controller} game @returns {Sheet} */
export function logSheet(game) {
  /** @type {LogLine[]} */
  let lines = game.update.recent;
  let askedAt = -1;

  async function ask() {
    askedAt = game.update.revision;
    const answer = await game.ask("log");
    if (answer.type === "log") lines = answer.lines.slice(0, MOST_LINES);
    else if (game.connection.lost) askedAt = -1;
    redraw();
  }
  /** @param {LogLine} line */
  const row = ({ seat, text }) =>
    h("li", seat in game.view.names ? figure(game.art, "pawn", seat) : h("span"), text);
  function view() {
    if (askedAt !== game.update.revision && !game.connection.lost) void ask();
    return [
      earlierGamesButton(game),
      lines.length ? h("ol", lines.map(row)) : h("p.faint", say("Nothing has happened yet.")),
    ];
  }
  return { name: "log", title: say("Log, latest first"), view };
}
