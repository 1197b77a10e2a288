// A view, read into the form that the board is painted from.

/** @import { View, MarkView, Slide, Aftermath } from "protocol" */
import { cellAt, isCell } from "./notation.js";

/** A tile with all that travels with it. @typedef {{sides: string, item?: string, marks: MarkView[]}} Face */
/**
 * @typedef {object} Scene
 * @property {View} view What it was first read from.
 * @property {Map<string, Face>} faces By cell or spare.
 * @property {string[]} pawns
 * @property {Map<string, string>} tokens The cell of each.
 * @property {string[][]} barriers
 * @property {string[][]} oneWays
 * @property {Map<string, number[]>} sought The seats known to seek "item ID" or "cell c4".
 */

/** @param {string} sides @returns {Face} */
export const bare = (sides) => ({ sides, marks: [] });

/** @param {MarkView[]} marks @param {string} place */
const marksAt = (marks, place) => marks.filter((m) => m.at === place && m.kind !== "flag");

/** @param {Face | undefined} face */
export const isDim = (face) => Boolean(face?.marks.some((mark) => mark.kind === "dim"));

/** @param {View} view @returns {Scene} */
export function readScene(view) {
  const wanted = view.seeking.flat().map((target) => target.item);
  const cells = view.board.flatMap((row, r) => row.map((sides, c) => [cellAt(r, c), sides]));
  const faces = new Map();
  for (const [place, sides] of [...cells, ...Object.entries(view.spares)]) {
    const face = { sides, marks: marksAt(view.marks, place) };
    const item = view.items.find(({ cell, loose }) => cell === place && !loose)?.id;
    const seen = item && (!isDim(face) || wanted.includes(item));
    if (sides) faces.set(place, seen ? { ...face, item } : face);
  }
  const sought = new Map();
  for (const [seat, targets] of view.outcome ? [] : view.seeking.entries()) {
    for (const { item, cell } of targets) {
      const key = view.items.some(({ id }) => id === item) ? `item ${item}` : `cell ${cell}`;
      sought.set(key, [...(sought.get(key) ?? []), seat]);
    }
  }
  const tokens = new Map(view.items.filter((i) => i.loose).map(({ id, cell }) => [id, cell]));
  const { pawns, barriers, one_ways: oneWays } = view;
  return { view, faces, pawns, tokens, barriers, oneWays, sought };
}

/** Those with a tile, row by row. @param {Scene} scene */
export function cellsOf({ view, faces }) {
  const every = view.board.flatMap((row, r) => row.map((_, c) => cellAt(r, c)));
  return every.filter((cell) => faces.has(cell));
}

/** @param {Scene} scene @param {string} place */
export function tokensOn(scene, place) {
  return [...scene.tokens].filter(([, cell]) => cell === place).map(([item]) => item);
}

/** @param {Scene} scene @param {string} place */
export function thingsOn(scene, place) {
  const printed = scene.faces.get(place)?.item;
  return [...(printed ? [printed] : []), ...tokensOn(scene, place)];
}

/** @param {Scene} scene @param {string} place @param {string[]} things */
export function seekersAt(scene, place, things = thingsOn(scene, place)) {
  const keys = [isCell(place) ? `cell ${place}` : "", ...things.map((item) => `item ${item}`)];
  return keys.flatMap((key) => scene.sought.get(key) ?? []);
}

/** As the tiles would lie, before any rule reacts. @param {Scene} scene @param {Slide} slide @returns {Scene} */
export function afterSlide(scene, { tiles, riders }) {
  const faces = new Map(scene.faces);
  for (const { start } of tiles) faces.delete(start);
  for (const { start, end, sides } of tiles) {
    const face = scene.faces.get(start) ?? bare("NESW"); // laid and moved in one action
    faces.set(end, { ...face, sides: sides ?? face.sides });
  }
  /** @param {string[]} pair */
  const stays = (pair) => !pair.some((cell) => cell in riders);
  return {
    ...scene,
    faces,
    pawns: scene.pawns.map((cell) => riders[cell] ?? cell),
    tokens: new Map([...scene.tokens].map(([item, cell]) => [item, riders[cell] ?? cell])),
    barriers: scene.barriers.filter(stays),
    oneWays: scene.oneWays.filter(stays),
  };
}

/** @param {Scene} scene @param {Aftermath} aftermath @returns {Scene} */
export function withAftermath(scene, { marks, barriers, one_ways: oneWays }) {
  const faces = new Map(scene.faces);
  for (const [at, face] of faces) if (marks) faces.set(at, { ...face, marks: marksAt(marks, at) });
  return { ...scene, faces, barriers, oneWays };
}

/** @param {Scene} scene @param {number} seat @param {string} cell @returns {Scene} */
export function withPawn(scene, seat, cell) {
  return { ...scene, pawns: scene.pawns.map((at, n) => (n === seat ? cell : at)) };
}
