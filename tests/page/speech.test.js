import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";

let [voices, spoken] = [[], []];
globalThis.speechSynthesis = {
  getVoices: () => voices,
  speak: ({ text, voice }) => spoken.push(`${voice.lang} ${text}`),
  cancel() {},
};
globalThis.SpeechSynthesisUtterance = function (text) {
  this.text = text;
};
document.hidden = false;
const { aloudField, readAloud } = await page("ui/speech.js");
const { remember } = await page("ui/storage.js");

const FAR_AWAY = { lang: "en-US", localService: false };
const FOREIGN = { lang: "de-DE", localService: true };

test("with no voice on the device in the reader's language, nothing is offered or said", () => {
  [voices, spoken] = [[FAR_AWAY, FOREIGN], []];
  remember("aloud", "yes");
  readAloud(["Your turn"]);
  assert.deepEqual([aloudField(), spoken], [undefined, []]);
});

test("once it is switched on, each sentence is said once", () => {
  [voices, spoken] = [[FAR_AWAY, FOREIGN, { lang: "en_GB", localService: true }], []];
  remember("aloud", "");
  readAloud(["Wait"]);
  remember("aloud", "yes");
  for (const prompt of ["Push", "Push", "Walk"]) readAloud(["Your turn", prompt]);
  assert.deepEqual(spoken, ["en_GB Your turn", "en_GB Push", "en_GB Walk"]);
});
