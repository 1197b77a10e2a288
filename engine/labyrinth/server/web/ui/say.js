// The page's own sentences. Each is a whole template, with its values by name.

/** @typedef {Record<string, string | number | string[]>} Values */

const lists = new Intl.ListFormat("en-GB");

/** @param {string} template @param {Values} [values] */
export function say(template, values = {}) {
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return Array.isArray(value) ? lists.format(value) : String(value);
  });
}

/** @param {string} one @param {string} many @param {Values & {count: number}} values */
export function sayCount(one, many, values) {
  return say(values.count === 1 ? one : many, values);
}

/** @param {string} between @param {(string | false | null | undefined)[]} parts */
export function joined(between, parts) {
  return parts.filter(Boolean).join(between);
}

/** Short enough to leave room for the rest of a line. @param {string} name */
export function shortName(name) {
  const letters = [...name];
  return letters.length > 14 ? `${letters.slice(0, 13).join("").trimEnd()}…` : name;
}

/** An id such as `labyrinth:very-hard`, as a label. @param {unknown} id */
export function titled(id) {
  const words = String(id).replace(/^.*:/, "").replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} bot */
export function botTitle(bot) {
  return say("{level} bot", { level: titled(bot) });
}
