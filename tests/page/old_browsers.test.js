// The page needs nothing newer than iOS 15.4, Chrome 100 and Firefox 100. tsc holds the language's
// own objects to ES2022; these are the other things that are easily reached for.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const folder = new URL("../../engine/labyrinth/page/", import.meta.url);
const NEW_STYLES =
  /color-mix|light-dark|okl(ab|ch)|:has\(|@container|@starting-style|subgrid|text-wrap|&|\dcq[a-z]|\d[sl]v[hw]|dv[hw].*var\(|var\(.*dv[hw]|^\s*(translate|scale|rotate):|@media.*[<>]/m;
const NEW_SCRIPT =
  /\(\?<[=!]|new Intl\.Segmenter|AbortSignal\.(timeout|any)|URL\.(canParse|parse)|checkVisibility|[pP]opover|\binert\b|OffscreenCanvas|requestIdleCallback|requestSubmit|:has\(/;

function sources(ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  assert.ok(names.length > 0);
  return names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]);
}

test("the style sheets use nothing newer", () => {
  for (const [name, text] of sources(".css"))
    assert.equal(text.match(NEW_STYLES)?.[0], undefined, name);
});

test("the scripts use nothing newer", () => {
  for (const [name, text] of sources(".js"))
    assert.equal(text.match(NEW_SCRIPT)?.[0], undefined, name);
});
