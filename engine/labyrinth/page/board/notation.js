// Cells are like "c4", entries like "top b", pushes like "top b NE", and tiles like "NE".

const SIDES = "NESW";
/** @type {Record<string, string>} */
const FAR_SIDE = { top: "bottom", bottom: "top", left: "right", right: "left" };

/** @param {number} row @param {number} column */
export const cellAt = (row, column) => String.fromCharCode(97 + column) + (row + 1);
/** @param {string} cell */
export const rowOf = (cell) => Number(cell.slice(1)) - 1;
/** @param {string} cell */
export const columnOf = (cell) => cell.charCodeAt(0) - 97;
/** @param {string} place */
export const isCell = (place) => /^[a-z]\d+$/.test(place);
/** @param {string} entry */
export const sideOf = (entry) => entry.split(" ")[0];
/** @param {string} entry */
export const lineOf = (entry) => entry.split(" ")[1];
/** @param {string} entry */
export const opposite = (entry) => `${FAR_SIDE[sideOf(entry)]} ${lineOf(entry)}`;
/** @param {string} push */
export const entryOf = (push) => `${sideOf(push)} ${lineOf(push)}`;
/** @param {string} push */
export const turningOf = (push) => push.split(" ")[2];

/** @param {string} one @param {string} other */
export function distance(one, other) {
  return Math.abs(rowOf(one) - rowOf(other)) + Math.abs(columnOf(one) - columnOf(other));
}

/** Clockwise. @param {string} sides @param {number} quarters */
export function turned(sides, quarters) {
  return [...SIDES].filter((_, n) => sides.includes(SIDES[(n - quarters) & 3])).join("");
}
