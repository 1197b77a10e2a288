// What the style sheet cannot know: how much room the words of this game and language take.

const root = document.documentElement;

export class Fit {
  #boardFor = "";
  #toolsFor = "";

  /** Once the page has been laid out. */
  keep() {
    this.#keepToolsInARow();
    this.#keepOwnRowInView();
  }

  /** They lose their labels if they must. */
  #keepToolsInARow() {
    const tools = document.querySelector(".tools");
    const wanted = `${tools?.clientWidth} ${document.fonts.status} ${tools?.textContent}`;
    if (!tools || wanted === this.#toolsFor) return;
    this.#toolsFor = wanted;
    tools.removeAttribute("data-crowded");
    tools.toggleAttribute("data-crowded", tools.scrollWidth > tools.clientWidth);
  }

  /** The board gives way. It does not grow again, or it would move with every step. */
  #keepOwnRowInView() {
    const [board, panel, own, tools, choices] = [
      ".board",
      ".panel",
      ".seat.own",
      ".tools",
      ".choices",
    ].map((part) => document.querySelector(part));
    const wanted = `${innerWidth} ${innerHeight} ${Boolean(choices)}`;
    if (wanted !== this.#boardFor) root.style.removeProperty("--tallest-board");
    this.#boardFor = wanted;
    if (!board || !panel || !own || !tools) return;
    const toolsFollow = getComputedStyle(tools).position === "static";
    const edge = toolsFollow ? root.clientHeight - scrollY : tools.getBoundingClientRect().top;
    const hidden = own.getBoundingClientRect().bottom + panel.scrollTop - edge;
    const tallest = board.getBoundingClientRect().height - hidden - 2;
    if (hidden > 0) root.style.setProperty("--tallest-board", `${tallest}px`);
  }
}
