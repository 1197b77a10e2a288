// The browser's Back closes a sheet, which has an entry in the tab's history for that.

/**
 * The entry stays when its sheet is closed in another way, and the next sheet uses it. Taking it
 * out with `history.back()` would cancel whatever link the closing tap follows.
 */
export class BackButton {
  /** The address of the entry, while the tab is on it. A reload keeps it. @type {string | undefined} */
  #entry = history.state?.sheetOver;
  /** What `storage.js` keeps in the history, and must find in either entry. */
  #kept = {};

  /** @param {() => boolean} close Returns whether a sheet was open. */
  constructor(close) {
    addEventListener("popstate", () => {
      const cameBack = this.#entry === location.href;
      this.#entry = cameBack ? undefined : history.state?.sheetOver;
      if (!cameBack) return;
      history.replaceState({ ...this.#kept, sheetOver: undefined }, "");
      if (!close()) history.back();
    });
  }

  /** @param {boolean} open Whether a sheet is on show. */
  follow(open) {
    this.#kept = history.state;
    if (!open || this.#entry === location.href) return;
    this.#entry = location.href;
    history.pushState({ ...this.#kept, sheetOver: this.#entry }, "");
  }
}
