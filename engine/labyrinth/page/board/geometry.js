/** @typedef {[number, number]} Point */

export class Rect {
  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  constructor(x, y, width, height = width) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** @param {Point} centre @param {number} width */
  static around([x, y], width, height = width) {
    return new Rect(x - width / 2, y - height / 2, width, height);
  }

  get centre() {
    return this.at(0.5, 0.5);
  }

  /** @param {number} across @param {number} down @returns {Point} */
  at(across, down) {
    return [this.x + this.width * across, this.y + this.height * down];
  }

  /** @param {Point} shift */
  moved([right, down]) {
    return new Rect(this.x + right, this.y + down, this.width, this.height);
  }

  /** @param {number} by */
  inset(by) {
    return Rect.around(this.centre, this.width - 2 * by, this.height - 2 * by);
  }
}

/** @param {Point} start @param {Point} end @param {number} share @returns {Point} */
export function between(start, end, share) {
  return [start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share];
}

/**
 * Along an arc, as if lifted over the board.
 * @param {Point} start @param {Point} end @param {number} share @returns {Point}
 */
export function hop(start, end, share) {
  const [x, y] = between(start, end, share);
  const lift = Math.sin(Math.PI * share) * 0.12;
  return [x + Math.abs(end[1] - start[1]) * lift, y - Math.abs(end[0] - start[0]) * lift];
}

/** @param {number} share */
export function eased(share) {
  const held = Math.max(0, Math.min(1, share));
  return held * held * (3 - 2 * held);
}
