// The end of a game: the winners, large, then everyone's finds, secrets and score.

/** @import { Frame, Update } from "protocol" */
/** @import { Art } from "../board/art.js" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { figure, item, pawns } from "../play/figures.js";
import { keepTime } from "../play/race_view.js";
import { pointsOf, scoreText, teamsOf } from "../play/seats.js";
import { h, sign } from "../ui/dom.js";
import { shortName, withNamesShortened } from "../ui/names.js";
import { say } from "../ui/say.js";
import { closeSheet, openSheet, redraw, sheetName } from "../ui/shell.js";
import { button } from "../ui/widgets.js";
import { replaySheet } from "./replay.js";

const CONFETTI = ["#ff5a52", "#ffd23f", "#3fd07a", "#45a6ff", "#ff8ad8", "#ffffff"];

/**
 * It stays as it is when a rematch begins.
 * @param {Controller} game @param {number} number Which of the table's games, from 0.
 * @returns {Sheet}
 */
export function resultsSheet(game, number, { celebrate = false } = {}) {
  const { art, update } = game;
  const earlier = update.earlier.at(number);
  const { winners = [], reason = "" } = earlier ?? update.view.outcome ?? {};
  /** @type {Update | Frame | null} */
  let end = earlier ? null : update;
  let asked = false;
  const time = earlier ? "" : keepTime(update);
  const pieces = Array.from({ length: celebrate && winners.length ? 70 : 0 }, (_, n) => {
    const [across, delay, speed] = [0, 1, 2].map(() => Math.random().toFixed(3));
    return `--across: ${across}; --delay: ${delay}; --speed: ${speed}; background: ${CONFETTI[n % CONFETTI.length]}`;
  });

  async function fetchTheEnd() {
    asked = true;
    const answer = await game.ask("replay", { game: number });
    if (answer.type === "frame") end = answer;
    else asked = !game.connection.lost;
    redraw();
  }

  function view() {
    if (!end && !asked && !game.connection.lost) void fetchTheEnd();
    const past = number < game.update.earlier.length;
    return [
      h("div.stage", pawns(art, winners)),
      h("p.reason", time || reason),
      h("div.stack.seats", { key: "seats" }, end && resultRows(art, end, winners)),
      update.earlier.length > 0 && tallyView(game),
      h(
        "div.row",
        { key: "more" },
        button(say("Review"), () => openSheet(replaySheet(game, number)), { sign: "play" }),
        update.earlier.length > 0 && earlierGamesButton(game),
      ),
      h(
        "div.row.closing",
        { key: "closing" },
        past
          ? button(say("To the new game"), closeSheet, { key: "leave", class: "primary" })
          : button(say("See the board"), closeSheet, { key: "leave", sign: "eye" }),
        !earlier && rematchButton(game, past),
      ),
      h(
        "div.confetti",
        { key: "confetti" },
        pieces.map((style) => h("i", { style })),
      ),
    ];
  }
  const stays = () => number < game.update.earlier.length || Boolean(game.view.outcome);
  const title = withNamesShortened((earlier ?? update).verdict);
  return { name: "results", title, view, stays, closed: () => game.endings.saw(number) };
}

/** Once someone has begun one it is dimmed, so that nothing takes its place. @param {Controller} game @param {boolean} begun */
function rematchButton(game, begun) {
  const press = async () =>
    (await game.change("rematch")) && sheetName() === "results" && closeSheet();
  const hasASay = game.joined.seat !== null || game.joined.owner;
  const props = { class: !begun && "primary", sign: "turn" };
  return hasASay && button(say("Rematch"), !begun && !game.busy && press, props);
}

/** @param {Controller} game */
export function earlierGamesButton(game) {
  const open = () => openSheet(earlierGamesSheet(game));
  return game.update.earlier.length > 0 && button(say("Earlier games"), open, { sign: "cup" });
}

/** How many games of the series each seat has won. @param {Controller} game */
function tallyView({ art, view, update }) {
  const seats = update.tally.map((wins, seat) =>
    h("li.line", figure(art, "pawn", seat), h("span", shortName(view.names[seat])), h("b", wins)),
  );
  return h(
    "div.tally",
    { key: "tally" },
    h("small", say("Wins at this table")),
    h("ul.line", seats),
  );
}

/** @param {Controller} game @returns {Sheet} */
function earlierGamesSheet(game) {
  const games = () =>
    game.update.earlier
      .map(({ winners, verdict }, n) =>
        h(
          "button.line.earlier-game",
          { key: n, onclick: () => openSheet(resultsSheet(game, n)) },
          h(
            "span",
            h("small", say("Game {number}", { number: n + 1 })),
            h("b", withNamesShortened(verdict)),
          ),
          pawns(game.art, winners),
          sign("right"),
        ),
      )
      .reverse();
  return { name: "earlier", title: say("Earlier games"), view: () => [tallyView(game), games()] };
}

/** The winners first. @param {Art} art @param {Update | Frame} end @param {number[]} winners */
function resultRows(art, end, winners) {
  /** @param {number[]} team */
  const won = (team) => +winners.includes(team[0]);
  const teams = [...teamsOf(end.view)].sort(
    (a, b) => won(b) - won(a) || pointsOf(end.view, b) - pointsOf(end.view, a),
  );
  return teams.flat().map((seat) => resultRow(art, end, seat, winners.includes(seat)));
}

/** @param {Art} art @param {Update | Frame} end @param {number} seat @param {boolean} winner */
function resultRow(art, { view, standings }, seat, winner) {
  const { held, hand: secrets } = standings.seats[seat];
  const hand = secrets.map((id, n) => {
    const matched = held.includes(id);
    const props = { class: matched && "matched", style: `--order: ${n}` };
    return h("span.secret", props, item(art, id, { disc: false }), matched && sign("tick"));
  });
  const scores = standings.on_points ? view.scores.filter((line) => line.seat === seat) : [];
  const parts = scores.map(scoreText);
  return h(
    "div.seat",
    { class: winner && "winner" },
    figure(art, "pawn", seat),
    h("span.who", h("b", view.names[seat])),
    h("span.count", standings.seats[seat].text),
    h(
      "div.track",
      { class: held.every((id) => art.item(id).value === null) && "plain" },
      held.map((id) => item(art, id)),
    ),
    h(
      "div.track.hand-shown",
      h("small", parts.length > 1 && parts.map((part) => h("span", part, " "))),
      h("span.pile", hand),
    ),
  );
}
