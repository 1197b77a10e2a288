// The seats that this browser holds. Its storage and the server's cookie each mend the other.

/** @import { HeldSeat, OwnGame, OwnGames } from "protocol" */
import { lines, request } from "../ui/api.js";
import { names, personal, player, recall, remember } from "../ui/storage.js";

/** So many fit in one request. */
const MOST_SENT = 150;

/** Where a seat's token is stored. @param {string} table */
export const seatAt = (table, number = player) => personal(`seat ${table}`, number);

/** @returns {HeldSeat[]} */
function stored() {
  return names().flatMap((name) => {
    const [, table, number = 1] = /^seat (\w{16})(?: (\d))?$/.exec(name) ?? [];
    return table ? [{ table, token: recall(name), player: Number(number) }] : [];
  });
}

/** Throws a Refusal. @param {HeldSeat[]} first @returns {Promise<OwnGames>} */
export function ownGames(...first) {
  return request("POST", "own/games", { seats: [...first, ...stored()].slice(0, MOST_SENT) });
}

/**
 * The list as it is or, with the `known` tag of an earlier one, each change for a while.
 * @param {string | undefined} known @param {AbortSignal} signal @returns {AsyncIterable<OwnGames>}
 */
export function ownGamesAfter(known, signal) {
  return lines("own/games", { seats: stored().slice(0, MOST_SENT), known }, { signal });
}

/** The token stays out of the address, which people pass on. @param {OwnGame} game */
export function linkTo({ table, token, player: number }) {
  const href = `./${number === 1 ? "" : `?player=${number}`}#${table}`;
  return { href, onclick: () => remember(seatAt(table, number), token) };
}
