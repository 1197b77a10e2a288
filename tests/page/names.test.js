import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { knowNames, shortName, withNamesIsolated, withNamesShortened } = await page("ui/names.js");

function shortNames(...names) {
  knowNames(names);
  return names.map(shortName);
}

test("a long name is cut between whole characters", () => {
  for (const letter of ["a", "🐈", "👩‍👩‍👧", "👍🏽", "🇫🇷", "❤️", "e\u0301", "1️⃣"]) {
    assert.deepEqual(shortNames(letter.repeat(14)), [letter.repeat(14)]);
    assert.deepEqual(shortNames(letter.repeat(15)), [`${letter.repeat(13)}…`]);
  }
});

test("long names that begin alike are told apart", () => {
  const long = "Maximiliane Musterfrau";
  assert.deepEqual(shortNames(long, `${long} 2`, "Bartholomew the Third"), [
    "Maximil…erfrau",
    "Maximil…frau 2",
    "Bartholomew t…",
  ]);
  assert.deepEqual(shortNames("Grandmother of Ada Smith", "Grandmother of Ben Smith"), [
    "Grandmo…Ada Sm…",
    "Grandmo…Ben Sm…",
  ]);
  const twice = ["A", "B"].flatMap((one) => [1, 2].map((two) => `${long} ${one} and so on ${two}`));
  assert.equal(new Set(shortNames(...twice)).size, 4);
});

test("names are shortened in a sentence, whatever signs they have", () => {
  knowNames(["(Bartholomew) the $& Third", "Ada"]);
  assert.equal(
    withNamesShortened("Ada and (Bartholomew) the $& Third win!"),
    "Ada and (Bartholomew)… win!",
  );
});

test("the host's sentences have each name isolated whole, and a former one too", () => {
  const marked = (text) => withNamesIsolated(text).replace(/\u2068(.*?)\u2069/g, "[$1]");
  knowNames(["علي", "علي 2", "Ada", "\u2069\u202eBen"]);
  assert.equal(marked("علي, علي 2 and Ada: 3"), "[علي], [علي 2] and Ada: 3");
  assert.equal(marked("\u2069\u202eBen wins"), "[\u202eBen] wins");
  knowNames(["Cy"]);
  assert.equal(marked("علي and عليا"), "[علي] and عليا");
});
