import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";
import { updateWith } from "./positions.js";

const { Racer } = await page("play/racer.js");

/** One tile that goes back and forth between two cells. */
const COURSE = [
  [{ spot: "a", gives: "slide a", moves: [["a", "b", 100, 0]], next: 1 }],
  [{ spot: "b", gives: "slide b", moves: [["b", "a", -100, 0]], next: 0 }],
];
const TILE = ["a:", "tile/NS", 50, 50, 100, 100, 0, 2, 100];

function racing(revision, fork, mover = null) {
  const race = { running: true, lanes: [{ seat: 0, fork }], courses: [COURSE] };
  return { ...updateWith(revision), viewer: 0, mover, race };
}

function started() {
  const [sent, answers] = [[], []];
  const ask = (request) => new Promise((answer) => (sent.push(request), answers.push(answer)));
  return { racer: new Racer({ ask }, racing(0, 0), () => {}), sent, answers };
}

test("each action says how many of our own it follows, whatever a rival does", () => {
  const { racer, sent } = started();
  racer.push([1, 0]);
  racer.push([1, 0]); // which no longer leads anywhere
  racer.push([-1, 0.2]);
  racer.take(racing(1, 0, 1));
  racer.take(racing(2, 1, 0));
  racer.push([1, 0]);
  assert.deepEqual(
    sent.map(({ action, revision, follows }) => [action, revision, follows]),
    [
      ["slide a", 0, 0],
      ["slide b", 0, 1],
      ["slide a", 2, 1],
    ],
  );
});

test("a refusal takes back all that was shown ahead, but nothing sent since", async () => {
  const { racer, answers } = started();
  const refuse = async (n) => answers[n]({ type: "refused", code: "stale" });
  racer.play("slide a");
  assert.deepEqual(racer.sprites([TILE])[0].slice(0, 3), ["b:", "tile/NS", 150]);
  racer.play("slide b");
  await refuse(0);
  assert.deepEqual(racer.ahead, []);
  racer.play("slide a");
  await refuse(1);
  assert.equal(racer.sprites([TILE])[0][0], "b:");
});
