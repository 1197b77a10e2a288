import assert from "node:assert/strict";
import { test } from "node:test";
import { page, settle } from "./browser.js";
import { updateWith, VERBS } from "./positions.js";

const { Controller } = await page("play/controller.js");
const PUSHES = ["push top b NE", "push top b ES", "push bottom b NE"];
const WALKS = ["walk b1", "stay"];

function seated(actions = PUSHES, view = {}) {
  const [played, shown] = [[], []];
  const connection = {
    lost: false,
    async ask({ action, revision }) {
      played.push(action);
      return { type: "ok", revision: revision + 1 };
    },
  };
  const joined = { seat: 0, art: null, info: { verbs: VERBS, appearance: {} } };
  const listener = { shown: (before) => shown.push(before.revision), frame() {} };
  const game = new Controller(connection, joined, updateWith(0, actions, view), listener);
  return { game, played, shown, connection };
}

test("a finger's first tap shows a push, and its second makes it as the spare lies", () => {
  const { game, played } = seated();
  game.turnSpare();
  game.pick("top b", true);
  assert.deepEqual([game.tried, played], ["top b ES", []]);
  game.pick("top b", true);
  assert.deepEqual(played, ["push top b ES"]);
});

test("a tap on one's own cell stays, and one out of reach does nothing", () => {
  const { game, played } = seated(WALKS, { step: "walk" });
  assert.equal(game.pick("c2"), false);
  game.pick("a1");
  assert.deepEqual(played, ["stay"]);
});

test("nothing is played, or kept for later, until the last move has been shown", async () => {
  const { game, played } = seated();
  game.pick("top b");
  await settle();
  assert.equal(game.pick("bottom b"), false);
  game.follow(["stay"]);
  game.follower.take(updateWith(1, WALKS));
  await settle();
  assert.deepEqual([game.ready, played], [true, ["push top b NE"]]);
});

test("advice is followed one action after another, while it is legal", async () => {
  const { game, played } = seated();
  game.follow(["push top b NE", "walk a1", "walk c2"]);
  for (const revision of [1, 2]) {
    game.follower.take(updateWith(revision, WALKS));
    await settle();
  }
  assert.deepEqual(played, ["push top b NE", "stay"]);
});

test("without a connection nothing can be picked, and a first tap is forgotten", () => {
  const { game, played, connection } = seated();
  game.pick("top b", true);
  connection.lost = true;
  assert.equal(game.pick("top b", true), false);
  connection.lost = false;
  game.rejoined();
  game.pick("top b", true);
  assert.deepEqual(played, []);
});

test("updates are shown in order, and someone's coming leaves a choice as it is", async () => {
  const { game, shown } = seated();
  game.pick("top b", true);
  game.follower.take(updateWith(0, PUSHES));
  await settle();
  assert.equal(game.tapped, "top b");
  for (const revision of [1, 2, 3]) game.follower.take({ ...updateWith(revision), mover: 1 });
  assert.ok(game.follower.behind);
  await settle();
  assert.deepEqual([shown, game.follower.behind, game.tapped], [[0, 0, 1, 2], false, ""]);
});
