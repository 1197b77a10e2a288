// The window's sounds. A browser allows none until the page has been touched.

import { recall, remember } from "./storage.js";

const VOLUME = 0.6;
/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();

export const soundIsOn = () => !recall("silent");

/** @param {boolean} on */
export function switchSound(on) {
  remember("silent", on ? "" : "yes");
  wake();
}

export function allowSounds() {
  for (const type of ["click", "keydown"]) addEventListener(type, wake, true);
}

function wake() {
  if (!soundIsOn() || !window.AudioContext) return;
  // Or an iPhone's silent switch would mute it.
  if ("audioSession" in navigator) Object(navigator.audioSession).type = "playback";
  const audio = (context ??= new AudioContext());
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const name of ["push", "step", "find", "win", "turn"].filter((n) => !sounds.has(n))) {
    sounds.set(name, audio.createBuffer(1, 1, 44100));
    fetch(`${name}.wav`)
      .then((answer) => answer.arrayBuffer())
      .then((content) => audio.decodeAudioData(content))
      .then((buffer) => sounds.set(name, buffer))
      .catch(() => sounds.delete(name));
  }
}

/** @param {string} name */
export function playSound(name) {
  const buffer = sounds.get(name);
  if (!context || !buffer || !soundIsOn()) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  source.start();
}
