import assert from "node:assert/strict";
import { test } from "node:test";
import { page, settle } from "./browser.js";
import { PUSHING, turnings, TWISTING, updateWith, WALKING } from "./positions.js";

const { Controller } = await page("play/controller.js");

function seated(choice = PUSHING) {
  const [played, shown] = [[], []];
  const connection = {
    lost: false,
    async ask({ type, action, revision, chosen, tried }) {
      if (type === "look") return { type, choice: tried ? { patch: tried } : turnings(chosen) };
      played.push(action);
      return { type: "ok", revision: revision + 1 };
    },
  };
  const joined = { seat: 0, art: null, info: { appearance: {} } };
  const listener = { shown: (before) => shown.push(before.revision), frame() {} };
  const game = new Controller(connection, joined, updateWith(0, choice), listener);
  return { game, played, shown, connection };
}

test("a finger's first tap shows a push, and its second makes it as the spare lies", async () => {
  const { game, played } = seated();
  game.turnSpare();
  game.pick("top b", true);
  assert.deepEqual(game.patches, [PUSHING.patch]);
  await settle();
  assert.deepEqual([game.patches, played], [["push top b ES"], []]);
  game.pick("top b", true);
  assert.deepEqual(played, ["push top b ES"]);
});

test("another seat's action in a shared step drops nothing and refuses no tap", async () => {
  const { game, played } = seated();
  game.turnSpare();
  game.pick("top b", true);
  game.follower.take({ ...updateWith(1, PUSHING), since: 0, mover: 1 });
  await settle();
  assert.deepEqual([game.update.revision, game.tapped], [1, "top b"]);
  game.follower.latest = { ...updateWith(2, PUSHING), since: 0, mover: 1 };
  game.pick("top b", true);
  assert.deepEqual(played, ["push top b ES"]);
});

test("a tap on one's own cell stays, and one out of reach does nothing", () => {
  const { game, played } = seated(WALKING);
  assert.equal(game.pick("c2"), false);
  game.pick("a1");
  assert.deepEqual(played, ["stay"]);
});

test("a tile with a turning still to choose takes one tap, also in place of another", async () => {
  const { game, played } = seated(TWISTING);
  for (const cell of ["a1", "a2"]) {
    game.pick(cell, true);
    await settle();
    assert.equal(game.chooser.chosen, `twist ${cell} ...`);
  }
  game.pick("choice SW", true);
  assert.deepEqual(played, []);
  game.pick("choice SW", true);
  assert.deepEqual(played, ["twist a2 SW"]);
});

test("two presses before the answer go down one fork, and one Back comes up again", async () => {
  const { game } = seated(TWISTING);
  await Promise.all([game.goOn("twist a1 ..."), game.goOn("twist a1 ...")]);
  game.back();
  assert.equal(game.chooser.chosen, "");
});

test("a hint stays up while its move is put together, and gives way to another", async () => {
  const { game } = seated(TWISTING);
  game.hint = { actions: ["twist a1 NE"], patch: "turned", sprites: [] };
  await game.goOn("twist a1 ...");
  assert.equal(game.patches[0], "turned");
  game.pick("a2");
  await settle();
  assert.deepEqual(game.patches, [game.chooser.choice.patch]);
});

test("the stage stays until an update brings another", async () => {
  const { follower } = seated().game;
  const [first, another] = [follower.stage, updateWith(2)];
  follower.take(updateWith(1));
  await settle();
  assert.equal(follower.stage, first);
  another.scene.stage = { box: [0, 0, 500, 300] };
  for (const update of [another, updateWith(3)]) follower.take(update);
  await settle();
  assert.equal(follower.stage, another.scene.stage);
});

test("nothing is played, or kept for later, until the last move has been shown", async () => {
  const { game, played } = seated();
  game.pick("top b");
  await settle();
  assert.equal(game.pick("bottom b"), false);
  game.follow(["stay"]);
  game.follower.take(updateWith(1, WALKING));
  await settle();
  assert.deepEqual([game.ready, played], [true, ["push top b NE"]]);
});

test("advice is followed one action after another, while it is legal", async () => {
  const { game, played } = seated();
  game.follow(["push top b NE", "walk a1", "walk c2"]);
  for (const revision of [1, 2]) {
    game.follower.take(updateWith(revision, WALKING));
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
  game.follower.take(updateWith(0, PUSHING));
  await settle();
  assert.equal(game.tapped, "top b");
  for (const revision of [1, 2, 3]) game.follower.take({ ...updateWith(revision), mover: 1 });
  assert.ok(game.follower.behind);
  await settle();
  assert.deepEqual([shown, game.follower.behind, game.tapped], [[0, 0, 1, 2], false, ""]);
});
