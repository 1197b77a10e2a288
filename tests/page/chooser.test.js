import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";
import { PUSHING, turnings, TWISTING } from "./positions.js";

const { Chooser, isWhole, leadsTo } = await page("play/chooser.js");

test("the start of an action leads only to those that begin with its whole words", () => {
  assert.deepEqual(["stay", "twist a1 ..."].map(isWhole), [true, false]);
  const starts = ["twist ...", "twist a1 ...", "twist a10 ...", "twist a10 NE", "twist a10", null];
  assert.deepEqual(
    starts.map((start) => leadsTo(start, "twist a10 NE")),
    [true, false, true, true, false, false],
  );
});

test("the pose decides what a spot gives, and turns round both ways", () => {
  const chooser = new Chooser(PUSHING);
  assert.equal(chooser.gives("bottom b"), "push bottom b NE");
  chooser.turn(-1);
  assert.deepEqual([chooser.gives("top b"), chooser.gives("bottom b")], ["push top b SW", ""]);
  chooser.turn(1);
  assert.equal(chooser.pose.key, "NE");
});

test("it takes the pose that an action needs, and keeps its own if none fits", () => {
  const chooser = new Chooser(PUSHING);
  chooser.holdFor("push top b ES");
  chooser.holdFor("stay");
  assert.equal(chooser.pose.key, "ES");
});

test("each choice leads to the next fork, and Back takes back one at a time", () => {
  const chooser = new Chooser(PUSHING);
  chooser.goOn("twist ...", TWISTING);
  chooser.goOn("twist a1 ...", turnings("twist a1 ..."));
  assert.deepEqual([chooser.gives("choice SW"), chooser.gives("top b")], ["twist a1 SW", ""]);
  chooser.back();
  assert.deepEqual([chooser.chosen, chooser.gives("b2")], ["twist ...", "twist b2 NS"]);
  chooser.cancel();
  assert.deepEqual([chooser.chosen, chooser.choice], ["", PUSHING]);
});

test("another spot takes the place of the last one chosen, if it was on offer too", () => {
  const chooser = new Chooser(TWISTING);
  chooser.goOn("twist a1 ...", turnings("twist a1 ..."));
  assert.deepEqual([chooser.instead("c3"), chooser.chosen], ["", "twist a1 ..."]);
  assert.deepEqual([chooser.instead("a2"), chooser.chosen], ["twist a2 ...", ""]);
});
