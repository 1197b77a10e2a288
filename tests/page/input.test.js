import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { Input, NEAR } = await page("ui/input.js");
const { aroundAGap } = await page("play/verb_row.js");

function tap(input, clientX, control) {
  input.pressed({ pointerType: "touch", clientX, clientY: 0 });
  input.clicked(control);
  return [input.again, input.stray];
}

test("a press is stray only if it is in the same place and on another control", () => {
  const input = new Input();
  assert.deepEqual(tap(input, 100, "one"), [false, false]);
  assert.deepEqual(tap(input, 108, "one"), [true, false]);
  assert.deepEqual(tap(input, 92, "other"), [true, true]);
  assert.deepEqual(tap(input, 92, "other"), [true, false]);
  assert.deepEqual(tap(input, 150, "one"), [false, false]);
});

test("a mouse that has moved away and back, or a key in between, makes a new aim", () => {
  for (const between of [(i) => i.moved({ clientX: 0, clientY: 0 }), (i) => i.typed("Tab")]) {
    const input = new Input();
    tap(input, 100, "one");
    between(input);
    assert.deepEqual(tap(input, 100, "other"), [false, false]);
  }
});

test("a click with no press, as a screen reader makes, is never stray", () => {
  const input = new Input();
  tap(input, 100, "one");
  tap(input, 100, "one");
  input.clicked("other");
  assert.equal(input.stray, false);
});

test("wherever the finger was, four buttons keep clear of it and can be hit", () => {
  for (let x = 0; x <= 348; x++) {
    const { before, left, right } = aroundAGap(4, x, 348);
    assert.ok(!before || (left < x - NEAR && left / before >= 44));
    assert.ok(before === 4 || (348 - right > x + NEAR && right / (4 - before) >= 44));
  }
});
