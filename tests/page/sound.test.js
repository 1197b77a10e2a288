import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

const { switchSound } = await page("ui/sound.js");

test("an iPhone's silent switch does not mute a game whose sound is on", () => {
  globalThis.window = globalThis;
  globalThis.AudioContext = class {
    state = "running";
    createBuffer() {}
  };
  navigator.audioSession = { type: "auto" };
  switchSound(false);
  assert.equal(navigator.audioSession.type, "auto");
  switchSound(true);
  assert.equal(navigator.audioSession.type, "playback");
});
