// Players' names inside other text: kept from reordering it, and shortened.

const [LONGEST, HEAD, TAIL] = [14, 7, 6];
/** Scripts that run from right to left, and the controls that make any text do so. */
const REORDERS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A flag, or a character with all that is joined to it. Firefox has `Intl.Segmenter` only from 125. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** @type {string[]} */
let atTheTable = [];
/** Former ones too, which an earlier game's verdict may have. @type {Set<string>} */
const reordering = new Set();

/** The host writes these into its sentences as plain text. @param {string[]} names */
export function knowNames(names) {
  atTheTable = names;
  for (const name of [...names, ...names.map(shortName)]) {
    if (REORDERS.test(name)) reordering.add(name);
  }
}

/** So that its direction moves no word or number beside it. @param {string} text */
export function isolated(text) {
  return REORDERS.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text;
}

/** @param {string} text */
export const withNamesIsolated = (text) => replacingNames(text, [...reordering], isolated);

/** @param {string} text */
export const withNamesShortened = (text) => replacingNames(text, atTheTable, shortName);

/**
 * Only where one stands as a whole word, and the longest first.
 * @param {string} text @param {string[]} names @param {(name: string) => string} replace
 */
export function replacingNames(text, names, replace) {
  const present = names.filter((name) => name && text.includes(name));
  if (!present.length) return text;
  const any = present
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");
  const word = new RegExp(`(^|[^\\p{L}\\p{N}])(${any})(?![\\p{L}\\p{N}])`, "gu");
  return text.replace(word, (_, before, name) => before + replace(name));
}

/** Short enough to leave room for the rest of a line, and unlike any other at the table. @param {string} name */
export function shortName(name) {
  const short = abridged(name);
  return atTheTable.some((other) => other !== name && abridged(other) === short) ? name : short;
}

/** If another begins alike, it skips to where they differ. @param {string} name */
function abridged(name) {
  const letters = lettersOf(name);
  if (letters.length <= LONGEST) return name;
  const others = atTheTable.filter((other) => other !== name).map(lettersOf);
  const alike = Math.max(0, ...others.map((other) => lettersAlike(letters, other)));
  /** @param {number} from @param {number} count */
  const part = (from, count) =>
    letters
      .slice(from, from + count)
      .join("")
      .trim() + (from + count < letters.length ? "…" : "");
  if (alike < LONGEST - 1) return part(0, LONGEST - 1);
  return part(0, HEAD) + part(Math.min(alike, letters.length - TAIL), TAIL);
}

/** @param {string} text @returns {string[]} */
const lettersOf = (text) => text.match(LETTER) ?? [];

/** @param {string[]} one @param {string[]} other */
function lettersAlike(one, other) {
  const differing = one.findIndex((letter, at) => letter !== other[at]);
  return differing < 0 ? one.length : differing;
}
