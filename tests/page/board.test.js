import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";
import { viewWith } from "./positions.js";

const { cellAt, columnOf, distance, opposite, rowOf, turned } = await page("board/notation.js");
const { Layout } = await page("board/layout.js");
const { afterSlide, readScene, seekersAt, thingsOn } = await page("board/scene.js");
const { animationsFor } = await page("board/animation.js");
const edges = ({ x, y, width, height }) => [x, y, width, height];

const PUSH = {
  kind: "slide",
  entry: "top b",
  tiles: [
    { start: "spare", end: "b1", sides: "ES" },
    { start: "b1", end: "b2", sides: null },
    { start: "b2", end: "spare", sides: null },
  ],
  riders: { b1: "b2", b2: "b1" },
};

test("cells, entries and turnings are as in the manual", () => {
  assert.deepEqual([cellAt(11, 2), rowOf("c12"), columnOf("c12")], ["c12", 11, 2]);
  assert.deepEqual([distance("a1", "c12"), opposite("left 4")], [13, "right 4"]);
  assert.deepEqual(
    [1, 2, -1, 4].map((n) => turned("NE", n)),
    ["ES", "SW", "NW", "NE"],
  );
});

test("an arrow lies on the rim at its line's end, and may reach over the first tile", () => {
  const layout = new Layout(viewWith(), 40);
  assert.deepEqual(edges(layout.whole), [0, 0, 160, 120]);
  assert.deepEqual(edges(layout.box("c2")), [100, 60, 40, 40]);
  assert.deepEqual(edges(layout.arrow("bottom b")), [60, 100, 40, 20]);
  assert.deepEqual(edges(layout.arrow("right 1", 40)), [120, 20, 40, 40]);
  assert.deepEqual(edges(layout.line("top b")), [60, 20, 40, 80]);
});

test("a slide carries items, tokens and pawns, and breaks the barriers beside it", () => {
  const items = [
    { id: "gem", cell: "b2", loose: false },
    { id: "coin", cell: "b1", loose: true },
  ];
  const barriers = [
    ["a1", "a2"],
    ["a1", "b1"],
  ];
  const scene = afterSlide(readScene(viewWith({ items, barriers, pawns: ["b2", "a1"] })), PUSH);
  assert.deepEqual(
    ["b1", "b2"].map((cell) => scene.faces.get(cell).sides),
    ["ES", "EW"],
  );
  assert.deepEqual([thingsOn(scene, "spare"), thingsOn(scene, "b2")], [["gem"], ["coin"]]);
  assert.deepEqual([scene.pawns, scene.barriers], [["b1", "a1"], [["a1", "a2"]]]);
});

test("a dim tile shows its item only if that is sought, and nothing is sought after the end", () => {
  const dim = { items: [{ id: "gem", cell: "b2" }], marks: [{ kind: "dim", at: "b2" }] };
  const seeking = [[], [{ item: "gem", cell: "b2" }]];
  assert.deepEqual(thingsOn(readScene(viewWith(dim)), "b2"), []);
  assert.deepEqual(seekersAt(readScene(viewWith({ ...dim, seeking })), "b2"), [1]);
  assert.deepEqual(seekersAt(readScene(viewWith({ ...dim, seeking, outcome: {} })), "b2"), []);
});

test("motions are animated in order, a find last, and no change not at all", () => {
  const scene = readScene(viewWith());
  const motions = [PUSH, { kind: "find", seat: 0 }, { kind: "walk", seat: 0, path: ["a1", "a2"] }];
  assert.deepEqual(
    animationsFor(scene, motions, scene).map((a) => a.sound),
    ["push", "step", "find"],
  );
  assert.deepEqual(animationsFor(scene, [], scene), []);
});
