import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { botTitle, loadWords, say, sayCount } = await page("ui/say.js");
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

test("a value that runs from right to left is isolated, also in a list", () => {
  assert.equal(say("Hello, {who}", { who: "علي" }), "Witaj, \u2068علي\u2069");
  assert.equal(say("{who}: 3", { who: ["דן", "Ada"] }), "\u2068דן\u2069 i Ada: 3");
});

test("a bot is called by its level", () => {
  assert.equal(botTitle("labyrinth:very-hard"), "Very hard bot");
});
