// This browser's games. The list keeps itself up to date.

/** @import { OwnGame, TableSummary } from "protocol" */
import { linkTo, ownGamesAfter } from "../play/own_games.js";
import { untilShown } from "../ui/api.js";
import { callAttention } from "../ui/attention.js";
import { h, sign } from "../ui/dom.js";
import { isolated, shortName } from "../ui/names.js";
import { joined, say, sayCount } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { ago } from "../ui/times.js";
import { button } from "../ui/widgets.js";

/** In milliseconds, while the server is not asked to wait for a change. */
const [AFTER_A_FAULT, BETWEEN_LOOKS] = [2000, 15_000];
const FINISHED_AT_FIRST = 5;

/** Whose turn it is, or who has won. @param {TableSummary} table */
export function standing({ state, fault, players, awaited, actors, winners }) {
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => shortName(players[seat]));
  if (state === "damaged") return fault || say("This game cannot be opened now.");
  if (awaited)
    return sayCount("{count} seat is empty", "{count} seats are empty", { count: awaited });
  if (actors.length === 1) return say("{who}’s turn", { who: names(actors) });
  if (actors.length) return say("Waiting for {who}.", { who: names(actors) });
  if (!winners.length) return say("Nobody wins");
  if (winners.length === players.length && players.length > 1) return say("Everyone wins!");
  return sayCount("{who} wins!", "{who} win!", { count: winners.length, who: names(winners) });
}

/** The inside of a table's link. @param {TableSummary} table @param {string} status */
export function tableFace({ table, name, players, played, fault }, status) {
  return [
    h(
      "span",
      h("b", name || table),
      h("span", joined(", ", players.map(isolated))),
      h("small", { class: fault && "warning" }, h("span", status), " · ", ago(played)),
    ),
    sign("right"),
  ];
}

export class GameList {
  /** Null until the server has answered. @type {OwnGame[] | null} */
  games = null;
  /** Whether the server has stopped answering. */
  lost = false;
  #finishedShown = FINISHED_AT_FIRST;
  #stop = new AbortController();

  constructor() {
    // Another tab may have taken a seat meanwhile, and a phone that has slept may wait in vain.
    for (const type of ["visibilitychange", "online"]) {
      addEventListener(type, () => this.#stop.abort());
    }
    void this.#follow();
  }

  async #follow() {
    /** @type {string | undefined} */
    let known;
    for (;;) {
      const { signal } = (this.#stop = new AbortController());
      // A browser has six requests to share among its tabs, so a hidden one holds none.
      known = await this.#listen(document.hidden ? "" : known, signal).catch(() => undefined);
      if (!known && !signal.aborted) this.#show(null);
      if (this.lost) await untilShown(AFTER_A_FAULT);
      else if (known && (document.hidden || !this.games?.length)) await untilShown(BETWEEN_LOOKS);
    }
  }

  /** Returns the last list's tag. @param {string | undefined} known @param {AbortSignal} signal */
  async #listen(known, signal) {
    let last;
    for await (last of ownGamesAfter(known, signal)) this.#show(last.games);
    return last?.tag;
  }

  /** @param {OwnGame[] | null} games Null if the server has not answered. */
  #show(games) {
    [this.lost, this.games] = [!games, games ?? this.games];
    callAttention(this.#waiting.map((game) => ({ ...game, call: call(game), url: location.href })));
    redraw();
  }

  get #waiting() {
    return this.games?.filter(({ waits }) => waits) ?? [];
  }

  /** @param {string} title */
  titled(title) {
    const [next] = this.#waiting;
    return next ? `▶ ${call(next)} (${this.#waiting.length}) · ${title}` : title;
  }

  /** @param {string} table */
  at(table) {
    return this.games?.find((game) => game.table === table);
  }

  view() {
    const [games, [next]] = [this.games ?? [], this.#waiting];
    const finished = games.filter(({ state }) => state === "finished");
    const hidden = finished.slice(this.#finishedShown);
    const more = () => (this.#finishedShown += 50);
    return (
      games.length > 0 &&
      h(
        "section.own-games",
        { key: "own" },
        h("h2", say("My games")),
        this.lost && h("p.warning", { role: "alert" }, say("The server cannot be reached.")),
        next && nextGameButton(next),
        h("ul.tables", games.filter((game) => !hidden.includes(game)).map(row)),
        hidden.length > 0 && button(say("Show more"), more),
      )
    );
  }
}

/** Of a game that waits. @param {OwnGame} game */
const call = ({ waits }) => (waits === "turn" ? say("Your turn") : say("A question for you"));

/** @param {OwnGame} game */
export function nextGameButton(game) {
  const label =
    game.waits === "turn"
      ? say("Your turn in {game}", { game: game.name })
      : say("A question in {game}", { game: game.name });
  const props = { key: "next", ...linkTo(game) };
  return h("a.button.primary.next-game", props, sign("play"), h("span", label));
}

/** @param {OwnGame} game */
function row(game) {
  const { table, seat, waits, state } = game;
  return h(
    "li.line",
    { key: `${table} ${seat}`, class: [waits && "waits", state], "data-table": table },
    h("a.line", linkTo(game), tableFace(game, waits ? call(game) : standing(game))),
  );
}
