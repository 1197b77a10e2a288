import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";
import { VERBS } from "./positions.js";

const { Builder, readAction } = await page("play/builder.js");
const builderOf = (actions, lastPush = null) => new Builder(actions, VERBS, lastPush);

test("an action is read by the kinds of its verb's arguments", () => {
  assert.deepEqual(readAction("advise top b NE c2", VERBS).args, ["top b NE", "c2"]);
  assert.deepEqual(readAction("seal left 2", VERBS).args, ["left 2"]);
});

test("only a verb that is played on the board, or the only verb, needs no button", () => {
  assert.equal(builderOf(["twist a1 NE", "walk b1"]).usual, "walk");
  assert.equal(builderOf(["seal top b", "stay"]).usual, "seal");
  assert.equal(builderOf(["offer gem", "stay"]).usual, "");
  assert.equal(builderOf(["offer gem"]).usual, "offer");
});

test("each choice narrows the next, and Back takes back one at a time", () => {
  const builder = builderOf(["walk b1", "twist a1 NE", "twist a1 SW", "twist b2 NS"]);
  builder.begin("twist");
  assert.deepEqual(builder.options(), ["a1", "b2"]);
  assert.equal(builder.choose("a1"), "");
  assert.deepEqual(builder.options(), ["NE", "SW"]);
  assert.equal(builder.completed("SW"), "twist a1 SW");
  assert.ok(builder.couldHaveChosen("b2"));
  builder.back();
  assert.deepEqual([builder.verb, builder.args], ["twist", []]);
  builder.back();
  assert.deepEqual([builder.verb, builder.underWay], ["walk", false]);
});

test("a tile with one way to turn, and a verb with no argument, need no more", () => {
  const builder = builderOf(["twist b2 NS", "stay"]);
  assert.equal(builder.choose("b2"), "twist b2 NS");
  assert.equal(builder.begin("stay"), "stay");
});

test("a push that has been made is filled in, and cannot be taken back", () => {
  const actions = ["advise top b NE a1", "advise top b NE b1"];
  const builder = builderOf(actions, "top b");
  builder.back();
  assert.deepEqual([builder.kind, builder.underWay, builder.triedPush], ["cell", false, ""]);
  assert.equal(builderOf(actions, "left 2").kind, "push");
});
