// Painting one tile, with all that is on it.

/** @import { MarkView } from "protocol" */
/** @import { Art } from "./art.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Face } from "./scene.js" */
import { DARK_INK } from "./brush.js";
import { Rect } from "./geometry.js";
import { isDim } from "./scene.js";

/** @param {Face} face */
function levelOf(face) {
  return Math.max(0, ...face.marks.filter((m) => m.kind === "height").map((m) => m.level));
}

/**
 * Nothing unless the tile is drawn as a tower, whose measures are those of art/towers.py.
 * @param {Art} art @param {Face | undefined} face @param {Rect} box
 */
export function towerTop(art, face, box) {
  if (!face || art.look.walls.style !== "none" || !levelOf(face)) return null;
  const down = 0.75 - Math.min(0.515, levelOf(face) * 0.102);
  return Rect.around(box.at(0.5, down), box.width * 0.85, box.height * 0.46);
}

/**
 * The tile's box, moved up to where things stand on it.
 * @param {Art} art @param {Face | undefined} face @param {Rect} box
 */
export function floorOf(art, face, box) {
  return Rect.around((towerTop(art, face, box) ?? box).centre, box.width);
}

/** @param {Art} art @param {MarkView} mark @param {string} otherwise */
export function markColor(art, mark, otherwise) {
  return mark.color || (mark.seat === null ? otherwise : art.colorOf(mark.seat));
}

/** @param {Face} face */
export function tileName(face, fixed = false) {
  const parts = [face.sides, fixed && "fixed", isDim(face) && "dim", levelOf(face)];
  return ["tile", parts.filter(Boolean).join("-")];
}

/** @param {Brush} brush @param {Face} face @param {Rect} box */
export function paintGround(brush, face, box, fixed = false, opacity = 1) {
  brush.stretch(tileName(face, fixed), box, opacity);
  for (const mark of face.marks.filter(({ kind }) => kind === "tint")) {
    brush.fill(box, markColor(brush.art, mark, brush.art.colors.accent), 0.45 * opacity);
  }
}

/** @param {Brush} brush @param {string} id @param {Point} centre @param {number} size */
function paintValue(brush, id, [x, y], size) {
  const { value } = brush.art.item(id);
  if (value === null || size < 14) return;
  const corner = /** @type {Point} */ ([x + size * 0.27, y + size * 0.31]);
  brush.tag(String(value), corner, Math.max(Math.min(10.5, size * 0.45), size * 0.3), DARK_INK);
}

/** @param {Brush} brush @param {string} id @param {Point} centre @param {number} size */
export function paintToken(brush, id, centre, size, opacity = 1) {
  brush.image(["token", id], centre, size, opacity);
  if (opacity > 0.5) paintValue(brush, id, centre, size);
}

/** The printed item and the rules' marks. @param {Brush} brush @param {Face} face @param {Rect} whole */
export function paintPrint(brush, face, whole, opacity = 1, withItem = true) {
  const [size, box] = [whole.width, floorOf(brush.art, face, whole)];
  if (face.item && withItem) {
    brush.stretch([isDim(face) ? "dim-print" : "print", face.item], box, opacity);
    if (opacity > 0.5) paintValue(brush, face.item, box.centre, size * 0.58);
  }
  let badges = 0;
  for (const mark of face.marks) {
    if (mark.kind === "picture") {
      const [centre, share] = face.item ? [box.at(0.74, 0.26), 0.44] : [box.centre, 0.72];
      brush.image(["picture", mark.item], centre, size * share, opacity);
    } else if (mark.kind === "die") {
      brush.image(["die", mark.level], box.at(0.76, 0.24), size * 0.4, opacity);
    } else if (mark.kind === "height" && opacity > 0.5) {
      const letters = Math.max(size * 0.135, Math.min(9, size * 0.22));
      brush.tag(String(mark.level), whole.at(0.17, 0.86), letters, DARK_INK);
    } else if (mark.kind === "badge") {
      const alone = mark.item && !face.item && face.marks.length === 1;
      const [x, y] = alone ? box.centre : box.at(0.77 - 0.3 * badges, 0.77);
      badges += 1;
      if (mark.item) paintToken(brush, mark.item, [x, y], size * (alone ? 0.52 : 0.44), opacity);
      if (mark.text && opacity > 0.5) {
        const color = markColor(brush.art, mark, DARK_INK);
        brush.tag(mark.text, [x, y + (mark.item ? size * 0.1 : 0)], size * 0.21, color, size * 0.7);
      }
    }
  }
}

/** It reaches into the next tile. @param {Brush} brush @param {Face} face @param {Rect} box */
export function paintFacing(brush, face, box) {
  for (const mark of face.marks.filter(({ kind }) => kind === "facing")) {
    const name = ["facing", brush.digitsOf(markColor(brush.art, mark, "#ff5a1f"))];
    const paint = () => brush.image(name, box.centre, box.width * 1.5);
    brush.turned(box.centre, "NESW".indexOf(mark.side), paint);
  }
}

/** One that is off the board, or on its way. @param {Brush} brush @param {Face} face @param {Rect} box */
export function paintTile(brush, face, box, opacity = 1) {
  paintGround(brush, face, box, false, opacity);
  paintPrint(brush, face, box, opacity);
}

/**
 * In a corner, where there is always wall, so as to hide no opening. Returns its head.
 * @param {Brush} brush @param {number} seat @param {Rect} floor @param {number} size
 * @returns {Point}
 */
export function paintPin(brush, seat, floor, size) {
  const [x, y] = floor.at(0.64, 0.34);
  brush.image(["pin", seat], [x + size * 0.42, y - size * 0.42], size);
  return [x + size * 0.51, y - size * 0.51];
}
