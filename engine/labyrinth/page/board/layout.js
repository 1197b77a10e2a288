// Where the cells and the arrows are, in CSS pixels from the board's corner.

/** @import { View } from "protocol" */
/** @import { Point } from "./geometry.js" */
import { Rect } from "./geometry.js";
import { cellAt, columnOf, lineOf, opposite, rowOf, sideOf } from "./notation.js";

/** The least that a finger can hit. */
export const FINGER = 44;
/** @type {Record<string, Point>} */
const TRAVEL = { top: [0, 1], bottom: [0, -1], left: [1, 0], right: [-1, 0] };

/** In cells, with the rim. The classic board's are 45 pixels on a phone of 360. @param {View} view */
export function spanOf(view) {
  const rim = view.entries.length ? 0.5 : 0.3;
  return { rim, across: view.board[0].length + 2 * rim, down: view.board.length + 2 * rim };
}

export class Layout {
  /** @param {View} view @param {number} cell */
  constructor(view, cell) {
    const { rim, across, down } = spanOf(view);
    this.rows = view.board.length;
    this.columns = view.board[0].length;
    this.cell = cell;
    this.rim = rim * cell;
    this.whole = new Rect(0, 0, across * cell, down * cell);
    this.tiles = this.whole.inset(this.rim);
  }

  /** @param {string} cell */
  box(cell) {
    const size = this.cell;
    return new Rect(this.rim + columnOf(cell) * size, this.rim + rowOf(cell) * size, size);
  }

  /** How far, and which way, a push moves its line. @param {string} entry @returns {Point} */
  travel(entry, cells = 1) {
    const [right, down] = TRAVEL[sideOf(entry)];
    return [right * this.cell * cells, down * this.cell * cells];
  }

  /** The cell that the spare would go to. @param {string} entry */
  first(entry) {
    const [side, line] = [sideOf(entry), lineOf(entry)];
    if (side === "top" || side === "bottom") return line + (side === "top" ? 1 : this.rows);
    return cellAt(Number(line) - 1, side === "left" ? 0 : this.columns - 1);
  }

  /** From the board's edge, and so deep. @param {string} entry */
  arrow(entry, depth = this.rim) {
    const out = -0.5 - (this.rim - depth / 2) / this.cell;
    const { centre } = this.box(this.first(entry)).moved(this.travel(entry, out));
    const upright = this.travel(entry)[0] === 0;
    return upright ? Rect.around(centre, this.cell, depth) : Rect.around(centre, depth, this.cell);
  }

  /** @param {string} entry */
  line(entry) {
    const [one, other] = [entry, opposite(entry)].map((end) => this.box(this.first(end)));
    const [across, down] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
    const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
    return new Rect(x, y, across + this.cell, down + this.cell);
  }
}
