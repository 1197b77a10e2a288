// How far everyone has got, and who is connected.

/** @import { Countdown, Progress, View } from "protocol" */
/** @import { Controller } from "./controller.js" */
/** @import { Child } from "../ui/dom.js" */
import { sketch } from "../board/painter.js";
import { h, sign } from "../ui/dom.js";
import { shortName } from "../ui/names.js";
import { botTitle, joined, say, sayCount } from "../ui/say.js";
import { tell } from "../ui/shell.js";
import { figure, item } from "./figures.js";

const NEARLY_OUT = 0.2;

/** A seat with no partner is a team of one. @param {View} view */
export const teamsOf = (view) => (view.teams.length ? view.teams : view.names.map((_, n) => [n]));

/** @param {View} view @param {number[]} seats */
export function pointsOf(view, seats) {
  return view.scores.reduce(
    (sum, { seat, points }) => sum + (seats.includes(seat) ? points : 0),
    0,
  );
}

/** @param {View["scores"][number]} line */
export function scoreText({ label, points: count }) {
  return sayCount("{label}: {count} point", "{label}: {count} points", { label, count });
}

/** @param {Controller} game @param {number} seat */
export function presence({ connection, update: { company, bots } }, seat) {
  const bot = bots[seat];
  if (bot) return h("span.presence", sign("robot"), botTitle(bot));
  if (connection.lost) return null; // nobody knows
  if (company?.empty.includes(seat)) return h("span.presence.away", say("Empty"));
  if (company?.connected[seat]) return h("span.presence.here", say("Connected"));
  return h("span.presence.away", say("Away"));
}

/** @param {Controller} game */
export function watchers({ connection, update: { company } }) {
  const count = connection.lost ? 0 : (company?.watchers ?? 0);
  const text = sayCount("{count} person is watching.", "{count} people are watching.", { count });
  return count > 0 && h("p.well.faint.aside", text);
}

/**
 * One's own row is first, so that it is in view, and the others follow in the order of play.
 * @param {Controller} game @param {Child[]} urgent What goes before the others.
 */
export function seatsView(game, ...urgent) {
  const { view, update } = game;
  const { team, countdowns } = update.standings;
  const own = game.joined.seat;
  const all = teamsOf(view);
  const first = Math.max(
    0,
    all.findIndex((seats) => seats.includes(own ?? -1)),
  );
  const teams = [...all.slice(first), ...all.slice(0, first)].map((seats) => {
    const rows = seats.filter((seat) => seat !== own).map((seat) => seatRow(game, seat));
    const who = seats.map((seat) => shortName(view.names[seat]));
    const count = pointsOf(view, seats);
    const text = sayCount("{who}: {count} point", "{who}: {count} points", { who, count });
    return view.teams.length ? h("div.stack.team", h("p", text), rows) : rows[0];
  });
  const table = pilesOf(game, null, true);
  return h(
    "section.stack.seats",
    { key: "seats", "aria-label": say("Players") },
    own !== null && seatRow(game, own),
    ...urgent,
    own === null && h("p.well.faint.aside", say("You are watching.")),
    countdowns.map(countdownRow),
    team &&
      h(
        "div.plate.seat.together",
        h("b", say("Your team")),
        h("span.count", team.text),
        h("div.track.plain", track(game, team)),
      ),
    teams,
    table.length > 0 && h("div.well.track.table", table),
    own !== null && watchers(game),
  );
}

/** @param {Countdown} countdown */
function countdownRow({ label: pile, left, total }) {
  return h(
    "p.line.plate.countdown",
    { class: left <= total * NEARLY_OUT && "warning" },
    sign("clock"),
    say("{pile}: {count} left", { pile, count: left }),
    h("span.bar", { style: `--share: ${(100 * left) / total}%` }),
  );
}

/** @param {Controller} game @param {number} seat */
function seatRow(game, seat) {
  const { view, art, update } = game;
  const [progress, name] = [update.standings.seats[seat], view.names[seat]];
  const spare = game.scene.spares[seat];
  const scores = view.scores.filter((line) => line.seat === seat);
  const held = otherPiles(game, seat).flatMap((pile) => pile.items ?? []);
  const items = [...progress.found, ...held].map((id) => art.item(id));
  const listed = items.map((each) => each.about).join(", ");
  const about = joined("\n", [name, ...scores.map(scoreText), listed]);
  const [own, short] = [seat === game.joined.seat, shortName(name)];
  const numbered = items.some(({ value }) => value !== null);
  return h(
    "button.plate.seat",
    {
      class: [view.actors.includes(seat) && "acting", own && "own"],
      key: seat,
      "data-seat": seat,
      onclick: () => tell(about),
    },
    figure(art, "pawn", seat),
    h(
      "span.who",
      h("b", { "aria-hidden": short !== name }, short),
      short !== name && h("span.unseen", name),
      own && !update.bots[seat] ? h("span.presence", say("You")) : presence(game, seat),
    ),
    h("span.count", !update.standings.team && progress.text),
    h(
      "span.track",
      { class: !numbered && "plain" },
      !update.standings.team && track(game, progress),
      pilesOf(game, seat),
    ),
    spare.length > 0 && h("span.own-spare", sketch(art, spare)),
  );
}

/** A place for each thing to find, filled with those that have been. @param {Controller} game @param {Progress} progress */
function track({ art }, { found, total }) {
  const holes = Array.from({ length: (total ?? 0) - found.length }, () => h("span.hole"));
  return [...found.map((id) => item(art, id)), ...holes];
}

/** Those that neither the progress nor the cards in hand stand for. @param {Controller} game @param {number | null} owner */
function otherPiles({ view, update }, owner) {
  return view.piles
    .map((pile, n) => ({ ...pile, label: view.pile_labels[n], kind: update.standings.piles[n] }))
    .filter((pile) => pile.owner === owner && pile.count && ["held", "other"].includes(pile.kind));
}

/** @param {Controller} game @param {number | null} owner */
function pilesOf(game, owner, named = false) {
  return otherPiles(game, owner).map(({ label, items, count }) => {
    const hidden = say("{pile}: {count} face down", { pile: label, count });
    const back = { role: "img", "aria-label": hidden, title: hidden };
    const shown = [...new Set(items)].map((id) =>
      item(game.art, id, { count: items?.filter((other) => other === id).length }),
    );
    return h(
      "span.pile",
      { role: "group", "aria-label": label },
      named && h("span.faint", label),
      items
        ? shown
        : h("span.thing", back, figure(game.art, "card"), count > 1 && h("b", `×${count}`)),
    );
  });
}
