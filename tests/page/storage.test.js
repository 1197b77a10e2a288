import assert from "node:assert/strict";
import { test } from "node:test";
import { page, storage } from "./browser.js";
import { updateWith } from "./positions.js";

const { recall, remember } = await page("ui/storage.js");
const { Endings } = await page("play/endings.js");

test("what a full storage refuses outlives a reload, until there is room again", async () => {
  remember("name", "Ada");
  storage.full = true;
  remember("name", "Ben");
  assert.equal((await page("ui/storage.js?reloaded")).recall("name"), "Ben");
  storage.full = false;
  remember("name", "");
  assert.deepEqual([recall("name"), history.state], ["", {}]);
});

const after = (games, outcome = null) => ({
  ...updateWith(0, undefined, { outcome }),
  earlier: Array(games).fill({}),
});

test("a game that ended while someone was away is missed until they leave its results", () => {
  assert.equal(new Endings("away", after(2)).missed(after(2)), null);
  const back = new Endings("away", after(4));
  assert.equal(back.missed(after(4)), 3);
  back.saw(3);
  back.saw(0);
  assert.equal(new Endings("away", after(4)).missed(after(4)), null);
});

test("an end that was undone is news again", () => {
  const endings = new Endings("undone", after(0));
  endings.saw(0);
  assert.equal(endings.missed(after(0, {})), null);
  assert.equal(endings.missed(after(0)), null);
  assert.equal(endings.missed(after(1)), 0);
});
