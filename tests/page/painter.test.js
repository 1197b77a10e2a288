import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { Painter, patched, stepsAt } = await page("board/painter.js");
const sprite = (key, x = 50, layer = 0) => [key, key, x, 50, 100, 100, 0, layer, 100];

/** Each picture's name, left edge, width and opacity, in the order of painting. */
function painted(sprites, { box = [0, 0, 300, 100], scale = 1, steps } = {}) {
  const drawn = [];
  const context = {
    resetTransform() {},
    clearRect() {},
    rotate() {},
    setTransform: (...matrix) => (context.x = matrix[4]),
    drawImage: (name, x, _, width) => drawn.push([name, context.x + x, width, context.globalAlpha]),
  };
  const canvas = { getContext: () => context };
  new Painter(canvas, { image: (name) => name }, box, scale).paint(sprites, steps);
  return { drawn, canvas };
}

test("a patch takes away, replaces and adds, and all lie in the order of their layers", () => {
  const patch = { without: ["b"], sprites: [sprite("a", 150, 2), sprite("d", 50, 1)] };
  assert.deepEqual(patched([sprite("a"), sprite("b"), sprite("c", 50, 1)], patch), [
    sprite("c", 50, 1),
    sprite("d", 50, 1),
    sprite("a", 150, 2),
  ]);
});

test("a motion goes from its first step to its last, through those between", () => {
  const path = [-100, -20, 0].map((right) => [right, 0, 0, 1, 1]);
  const phase = { motions: [{ keys: ["a", "b"], path }] };
  assert.deepEqual(
    [0, 0.5, 1].map((share) => stepsAt(phase, share).get("b")),
    path,
  );
});

test("a sprite moves with its group, unless it has a motion of its own", () => {
  const steps = new Map(Object.entries({ a: [30, 0, 0, 1, 1], "a:own": [0, 0, 0, 0.5, 0.25] }));
  assert.deepEqual(painted([sprite("a:"), sprite("a:own"), sprite("b:")], { steps }).drawn, [
    ["a:", 30, 100, 1],
    ["a:own", 25, 50, 0.25],
    ["b:", 0, 100, 1],
  ]);
});

test("tiles meet on whole pixels, wherever the scene's box begins", () => {
  const tiles = [-50, 50, 150].map((x) => sprite("tile", x));
  const { drawn } = painted(tiles, { box: [-100, 0, 300, 100], scale: 0.454 });
  assert.deepEqual(
    drawn.map(([, left, width]) => `${left}-${left + width}`),
    ["0-45", "45-91", "91-136"],
  );
});

test("a canvas is never larger than a phone allows", () => {
  const { canvas } = painted([], { box: [0, 0, 2000, 1000], scale: 3 });
  assert.deepEqual([canvas.width, canvas.height], [2800, 1400]);
});
