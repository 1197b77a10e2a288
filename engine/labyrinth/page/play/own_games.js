// The seats that this browser holds. Its storage and the server's cookie each mend the other.

/** @import { HeldSeat, OwnGame, OwnGames } from "protocol" */
import { request } from "../ui/api.js";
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

/**
 * Throws a Refusal. With the `known` tag of an earlier answer, it waits for a change.
 * @param {{known?: string, signal?: AbortSignal, first?: HeldSeat}} options @returns {Promise<OwnGames>}
 */
export function ownGames({ known, signal, first } = {}) {
  const seats = [...(first ? [first] : []), ...stored()].slice(0, MOST_SENT);
  return request("POST", "own/games", { seats, known }, { signal });
}

/** The token stays out of the address, which people pass on. @param {OwnGame} game */
export function linkTo({ table, token, player: number }) {
  const href = `./${number === 1 ? "" : `?player=${number}`}#${table}`;
  return { href, onclick: () => remember(seatAt(table, number), token) };
}
