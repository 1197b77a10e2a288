// The board in words, for a tap on a tile and for a screen reader.

/** @import { Controller } from "./controller.js" */
import { lineOf, sideOf } from "../board/notation.js";
import { isDim, seekersAt, thingsOn } from "../board/scene.js";
import { joined, say } from "../ui/say.js";

/** @param {string} sides */
export function openings(sides) {
  /** @type {Record<string, string>} */
  const ways = { N: say("up"), E: say("right"), S: say("down"), W: say("left") };
  return say("open {ways}", { ways: [...sides].map((side) => ways[side]) });
}

/** @param {string} entry */
export function entryName(entry) {
  const line = lineOf(entry);
  return {
    top: say("Column {line}, from the top", { line }),
    bottom: say("Column {line}, from the bottom", { line }),
    left: say("Row {line}, from the left", { line }),
    right: say("Row {line}, from the right", { line }),
  }[sideOf(entry)];
}

/** What is on a cell or a spare. @param {Controller} game @param {string} place */
export function contentsOf({ art, scene, view }, place) {
  const face = scene.faces.get(place);
  const seen = thingsOn(scene, place).filter((i) => !isDim(face) || scene.sought.has(`item ${i}`));
  const marks = view.marks.filter((mark) => mark.at === place);
  return joined(", ", [
    ...seen.map((item) => art.describe(item)),
    ...marks.flatMap((mark) => [
      mark.item && art.describe(mark.item),
      mark.kind === "height" && say("height {level}", { level: mark.level }),
      mark.kind === "die" && say("a die shows {level}", { level: mark.level }),
      mark.text,
    ]),
    ...view.names.filter((_, seat) => scene.pawns[seat] === place),
  ]);
}

/** @param {Controller} game @param {string} cell @param {boolean} offered */
export function cellName(game, cell, offered) {
  const face = game.scene.faces.get(cell);
  const cuts = game.scene.barriers.filter((pair) => pair.includes(cell)).flat();
  return joined("; ", [
    offered ? say("{cell}, can be picked", { cell }) : cell,
    seekersAt(game.scene, cell).includes(game.joined.seat ?? -1) && say("your target"),
    contentsOf(game, cell),
    face ? openings(face.sides) : say("no tile"),
    cuts.length > 0 && say("no way to {cells}", { cells: cuts.filter((other) => other !== cell) }),
  ]);
}
