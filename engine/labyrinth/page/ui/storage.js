// What this browser remembers. Servers under one site each have their own.

const prefix = `labyrinth ${location.pathname.replace(/index\.html$/, "")} `;

/** From 1. People who share a browser each have a tab, whose address has their number. */
export const player = Number(new URLSearchParams(location.search).get("player")) || 1;

/** The name for what one of those people keeps apart from the others. @param {string} name */
export const personal = (name, number = player) => (number === 1 ? name : `${name} ${number}`);

/** What the storage refused, being full or blocked. The tab's history outlives a reload. @type {Record<string, string>} */
const refused = { ...history.state };
delete refused.sheetOver;
const keepRefused = () => {
  const sheetOver = history.state?.sheetOver; // which `back.js` keeps there
  history.replaceState({ ...refused, ...(sheetOver && { sheetOver }) }, "");
};
addEventListener("hashchange", keepRefused);

/** @param {string} name @returns {string} */
export function recall(name) {
  try {
    return refused[name] ?? localStorage.getItem(prefix + name) ?? "";
  } catch {
    return "";
  }
}

/** Of all that is remembered. */
export function names() {
  try {
    const own = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return [...Object.keys(refused), ...own.map((name) => name.slice(prefix.length))];
  } catch {
    return Object.keys(refused);
  }
}

/** @param {string} name @param {string} text The empty text forgets. */
export function remember(name, text) {
  try {
    if (text) localStorage.setItem(prefix + name, text);
    else localStorage.removeItem(prefix + name);
    if (!(name in refused)) return;
    delete refused[name];
  } catch {
    refused[name] = text;
  }
  keepRefused();
}

/**
 * The text that the first tab proposed. Two tabs may both find `localStorage` empty, and plain http
 * has no `navigator.locks`, but IndexedDB's transactions take turns.
 * @param {string} name @param {string} proposal @returns {Promise<string>}
 */
export async function agree(name, proposal) {
  const text = recall(name) || (await firstPut(prefix + name, proposal).catch(() => proposal));
  remember(name, text);
  return text;
}

/** @param {string} key @param {string} text @returns {Promise<string>} */
function firstPut(key, text) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("labyrinth");
    opening.onupgradeneeded = () => opening.result.createObjectStore("agreed");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("agreed", "readwrite");
      const reading = transaction.objectStore("agreed").get(key);
      reading.onsuccess = () => reading.result ?? transaction.objectStore("agreed").put(text, key);
      transaction.oncomplete = () => resolve(reading.result ?? text);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}
