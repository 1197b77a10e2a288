// The end of a game: the winners, large, then everyone's finds, secrets and score.

/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { CONFETTI } from "../board/animation.js";
import { figure, item } from "../play/figures.js";
import { pointsOf, teamsOf } from "../play/seats.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { closeSheet } from "../ui/shell.js";
import { button } from "../ui/widgets.js";

/** @param {Controller} game @returns {Sheet} */
export function resultsSheet(game, { celebrate = false } = {}) {
  const { view, art, update } = game;
  const { winners = [], reason = "" } = view.outcome ?? {};
  /** @param {number[]} team */
  const won = (team) => +winners.includes(team[0]);
  const teams = [...teamsOf(view)].sort(
    (a, b) => won(b) - won(a) || pointsOf(view, b) - pointsOf(view, a),
  );
  const pieces = Array.from({ length: celebrate && winners.length ? 70 : 0 }, (_, n) => {
    const [across, delay, speed] = [0, 1, 2].map(() => Math.random().toFixed(3));
    return `--across: ${across}; --delay: ${delay}; --speed: ${speed}; background: ${CONFETTI[n % CONFETTI.length]}`;
  });
  const hasASay = game.joined.seat !== null || game.joined.owner;
  return {
    name: "results",
    title: update.verdict,
    view: () => [
      h(
        "div.stage",
        {},
        winners.map((seat) => figure(art, "pawn", seat)),
      ),
      h("p.reason", {}, reason),
      teams.flat().map((seat) => resultRow(game, seat, winners.includes(seat))),
      h(
        "div.row.closing",
        {},
        button(say("See the board"), closeSheet, { sign: "eye" }),
        hasASay &&
          button(say("Rematch"), () => game.change("rematch"), { class: "primary", sign: "turn" }),
      ),
      h(
        "div.confetti",
        {},
        pieces.map((style) => h("i", { style })),
      ),
    ],
  };
}

/** @param {Controller} game @param {number} seat @param {boolean} winner */
function resultRow({ view, art, update: { standings } }, seat, winner) {
  /** @param {string} kind */
  const inPiles = (kind) =>
    view.piles.flatMap(
      (pile, n) => (pile.owner === seat && standings.piles[n] === kind && pile.items) || [],
    );
  const held = art.byNumber([...standings.seats[seat].found, ...inPiles("held")]);
  const hand = inPiles("hand").map((id, n) => {
    const matched = held.includes(id);
    const props = { class: matched && "matched", style: `--order: ${n}` };
    return h("span.secret", props, item(art, id, { disc: false }), matched && sign("tick"));
  });
  const scores = standings.on_points ? view.scores.filter((line) => line.seat === seat) : [];
  const parts = scores.map(({ label, points }) => say("{label}: {points}", { label, points }));
  return h(
    "div.seat",
    { class: winner && "winner" },
    figure(art, "pawn", seat),
    h("span.who", {}, h("b", {}, view.names[seat])),
    h("span.count", {}, standings.seats[seat].text),
    h(
      "div.track",
      {},
      held.map((id) => item(art, id)),
    ),
    h(
      "div.track.hand-shown",
      {},
      h("small", {}, parts.length > 1 && parts.map((part) => h("span", {}, part, " "))),
      h("span.pile", {}, hand),
    ),
  );
}
