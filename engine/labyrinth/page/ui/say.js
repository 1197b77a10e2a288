// The page's own sentences. Each is a whole template, with its values by name.

import { isolated } from "./names.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | number | string[]>} Values */
/**
 * @typedef {object} Words
 * @property {string} language
 * @property {Record<string, string>} languages Each one's own name.
 * @property {Record<string, string[]>} forms By the English text.
 * @property {number[]} plurals Which form goes with each number below 200.
 */

/** Empty if the browser's own languages decide. */
export const chosenLanguage = recall("language");

/** @type {Words} */
let words = { language: "en", languages: {}, forms: {}, plurals: [] };
export let { language, languages } = words;
/** @type {Map<string, string[]>} */
let forms = new Map();
let lists = listFormat();

/** Until it has ended, all is in English. Older Safari cannot be trusted with a top-level await. */
export async function loadWords() {
  const wanted = [chosenLanguage, ...navigator.languages].filter(Boolean).join();
  try {
    const answer = await fetch(`words.json?language=${encodeURIComponent(wanted)}`);
    if (answer.ok) words = await answer.json();
  } catch {
    // The page itself will say that the server cannot be reached.
  }
  ({ language, languages } = words);
  [forms, lists] = [new Map(Object.entries(words.forms)), listFormat()];
  document.documentElement.lang = language;
}

function listFormat() {
  try {
    return new Intl.ListFormat(language === "en" ? "en-GB" : language);
  } catch {
    return new Intl.ListFormat("en-GB"); // a catalogue may have a code that no browser knows
  }
}

/** The host's words change too, so the page joins again. @param {string} code */
export function chooseLanguage(code) {
  remember("language", code);
  location.reload();
}

/** @param {string} template @param {Values} values */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return Array.isArray(value) ? lists.format(value.map(isolated)) : isolated(String(value));
  });
}

/** @param {string} template @param {Values} [values] */
export function say(template, values = {}) {
  return filled(forms.get(template)?.[0] ?? template, values);
}

/** @param {string} one @param {string} many @param {Values & {count: number}} values */
export function sayCount(one, many, values) {
  const count = Math.abs(values.count);
  const form = words.plurals[count < 200 ? count : 100 + (count % 100)];
  return filled(forms.get(one)?.[form] ?? (values.count === 1 ? one : many), values);
}

/** @param {string} between @param {(string | false | null | undefined)[]} parts */
export function joined(between, parts) {
  return parts.filter(Boolean).join(between);
}

/** @param {string} bot Its key, such as `labyrinth:very-hard`. */
export function botTitle(bot) {
  const name = bot.replace(/^.*:/, "").replaceAll("-", " ");
  return say("{level} bot", { level: say(name.charAt(0).toUpperCase() + name.slice(1)) });
}
