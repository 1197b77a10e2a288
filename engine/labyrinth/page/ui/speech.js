// Reading prompts aloud. Only a voice on the device is used, since any other is sent the text.

import { language, say } from "./say.js";
import { redraw } from "./shell.js";
import { recall, remember } from "./storage.js";
import { toggle } from "./widgets.js";

const synthesis = globalThis.speechSynthesis;
/** @type {string[]} */
let said = [];
let everHeard = false;

// A browser lists its voices late, and may not speak until the page has been touched.
synthesis?.addEventListener?.("voiceschanged", redraw);
addEventListener("click", () => everHeard || ((said = []), redraw()), { once: true });

/** The one for the reader's own country comes first. */
function voice() {
  /** @param {string} code */
  const tidy = (code) => code.toLowerCase().replace("_", "-");
  const [wanted] = tidy(language).split("-");
  const voices = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && tidy(lang).split("-")[0] === wanted,
  );
  const own = navigator.languages.map(tidy);
  const near = voices.filter(({ lang }) => own.includes(tidy(lang)));
  return near.find((each) => each.default) ?? near.at(0) ?? voices.at(0);
}

/**
 * Those of the sentences that were not there the last time. Anyone in the room may hear them.
 * @param {string[]} sentences
 */
export function readAloud(sentences) {
  const speaker = recall("aloud") && !document.hidden && voice();
  const [before, now] = [said, (said = speaker ? sentences : [])];
  if (String(before) === String(now)) return;
  synthesis.cancel();
  if (!speaker) return;
  for (const text of now.filter((each) => !before.includes(each))) {
    const utterance = new SpeechSynthesisUtterance(text);
    const onstart = () => (everHeard = true);
    synthesis.speak(Object.assign(utterance, { voice: speaker, lang: speaker.lang, onstart }));
  }
}

/** Nothing if the device has no such voice. */
export function aloudField() {
  /** @param {boolean} on */
  const change = (on) => remember("aloud", on ? "yes" : "");
  const tip = say("A voice says what to do, and keeps cards and hints secret.");
  return voice() && toggle(say("Read aloud"), Boolean(recall("aloud")), change, tip);
}
