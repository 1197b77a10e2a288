import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { botTitle, loadWords, say, sayCount, shortName } = await page("ui/say.js");
await loadWords();

test("a sentence is translated and filled once, and a list is joined as its language does", () => {
  assert.equal(say("Hello, {who}", { who: "{who} $&" }), "Witaj, {who} $&");
  assert.equal(say("Hello, {who}", { who: ["Ada", "Ben", "Cy"] }), "Witaj, Ada, Ben i Cy");
  assert.equal(say("constructor"), "constructor");
});

test("a count picks its form, however large, and English where there is no translation", () => {
  const cats = (count) => sayCount("{count} cat", "{count} cats", { count });
  assert.deepEqual([1, -2, 5, 1001, 1022].map(cats), ["kot", "koty", "kotów", "kotów", "koty"]);
  const dogs = (count) => sayCount("{count} dog", "{count} dogs", { count });
  assert.deepEqual([1, 2].map(dogs), ["1 dog", "2 dogs"]);
});

test("a long name is cut, and a bot is called by its level", () => {
  assert.deepEqual(
    [14, 15].map((n) => shortName("🐈".repeat(n))),
    ["🐈".repeat(14), "🐈".repeat(13) + "…"],
  );
  assert.equal(botTitle("labyrinth:very-hard"), "Very hard bot");
});
