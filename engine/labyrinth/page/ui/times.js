// Lengths of time, in the reader's language. The browser has the words.

import { language } from "./say.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A catalogue may have a code that no browser knows. */
const locale = () => (/^[a-z]{2,3}/.exec(language) ?? ["en"])[0];

/** The largest unit of which there are `least` or more. @param {number} seconds */
const unitFor = (seconds, least = 1) =>
  UNITS.find(([, size]) => seconds >= size * least) ?? UNITS[3];

/** @param {number} seconds @param {"long" | "short"} unitDisplay */
export function duration(seconds, unitDisplay = "long", least = 1) {
  const [unit, size] = unitFor(seconds, least);
  const format = new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay });
  return format.format(Math.round(seconds / size));
}

/** @param {string} then In ISO 8601. */
export function ago(then) {
  const seconds = (Date.now() - Date.parse(then)) / 1000;
  const [unit, size] = unitFor(seconds);
  const count = unit === "second" ? 0 : Math.floor(seconds / size);
  return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(-count, unit);
}
