// The game's pictures, which the server draws, and what its ids and seats look like.

/** @import { Joined, ItemInfo } from "protocol" */
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";

const BEFORE_A_RETRY = 2000;

export class Art {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  #redrawDue = false;

  /** @param {Joined} joined */
  constructor({ art, info }) {
    this.path = art?.path ?? "";
    this.colors = art?.colors ?? {};
    this.appearance = info.appearance;
    this.look = info.appearance.look;
  }

  /** @param {(string | number)[]} name */
  url(...name) {
    return this.path + name.map(encodeURIComponent).join("/");
  }

  /** Nothing until it has come. @param {(string | number)[]} name */
  image(...name) {
    const url = this.url(...name);
    let image = this.#images.get(url);
    if (!image) {
      this.#images.set(url, (image = new Image()));
      image.onload = () => this.#redrawSoon();
      image.onerror = () => setTimeout(() => this.#images.delete(url), BEFORE_A_RETRY);
      image.src = url;
    }
    return image.complete && image.naturalWidth ? image : null;
  }

  #redrawSoon() {
    if (this.#redrawDue) return;
    this.#redrawDue = true;
    requestAnimationFrame(() => {
      this.#redrawDue = false;
      redraw();
    });
  }

  /** @param {string} id @returns {ItemInfo} */
  item(id) {
    const known = [this.appearance.items, this.appearance.pieces].find((k) => Object.hasOwn(k, id));
    return known?.[id] ?? { name: id, picture: "", value: null, color: null, help: "" };
  }

  /** @param {string} id */
  describe(id) {
    const { name, value, help } = this.item(id);
    const numbered = value !== null && !name.includes(String(value));
    const full = numbered ? say("{name} ({value})", { name, value }) : name;
    return help ? say("{name}: {help}", { name: full, help }) : full;
  }

  /** Those with no number come last. @param {string[]} ids */
  byNumber(ids) {
    const last = Number.MAX_SAFE_INTEGER;
    return [...ids].sort((a, b) => (this.item(a).value ?? last) - (this.item(b).value ?? last));
  }

  /** @param {number | null} seat */
  colorOf(seat) {
    return this.appearance.pawns[seat ?? 0].color;
  }

  /** Gives the whole page the theme's colours, backdrop and font. */
  dress() {
    const { style } = document.documentElement;
    const { background, background_picture: backdrop, font, card } = this.look;
    for (const [name, color] of Object.entries({ ...this.colors, background, card })) {
      style.setProperty(`--${name.replace("_", "-")}`, color);
    }
    const picture = new URL(this.url("backdrop"), location.href);
    style.setProperty("--backdrop", backdrop ? `url("${picture}")` : "none");
    if (font) document.fonts.add(new FontFace("Theme", `url("${this.url("file", font)}")`));
  }
}
