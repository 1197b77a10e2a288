import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

globalThis.Node = class {
  children = [];
  append = (child) => this.children.push(child);
  setAttribute() {}
  removeAttribute() {}
};
document.createElement = () => new Node();

const { handView } = await page("play/hand.js");

function boxes({ heading = "", remaining = "" }) {
  return handView({
    chooser: { choice: {} },
    view: {},
    joined: { seat: 0 },
    scene: { seeker: 0, heading, cards: [], held: null },
    update: { standings: { remaining } },
  }).children.length;
}

test("a game with nothing to seek or hold has no empty box for cards", () => {
  assert.deepEqual([{}, { heading: "In hand" }, { remaining: "3 left" }].map(boxes), [0, 1, 1]);
});
