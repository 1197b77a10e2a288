// What this browser remembers. Servers under one site each have their own.

const prefix = `labyrinth ${location.pathname.replace(/index\.html$/, "")} `;

/** @param {string} name @returns {string} */
export function recall(name) {
  try {
    return localStorage.getItem(prefix + name) ?? "";
  } catch {
    return history.state?.[name] ?? "";
  }
}

/** The empty text forgets. @param {string} name @param {string} text */
export function remember(name, text) {
  try {
    if (text) localStorage.setItem(prefix + name, text);
    else localStorage.removeItem(prefix + name);
  } catch {
    // Storage is blocked. The tab's history still outlives a reload.
    history.replaceState({ ...history.state, [name]: text }, "");
  }
}
