// The game's pictures, which the server draws, and what its ids and seats look like.

/** @import { Joined, ItemInfo, Scene } from "protocol" */
import { redraw } from "../ui/shell.js";

const BEFORE_A_RETRY = 2000;
/** The sizes that the server draws, and the pixels that are wanted for each of a scene's units. */
const [SIZES, DETAIL] = [[96, 192, 384, 1024], 1.6];
/** What the painter draws itself. */
const UNPICTURED = /^(box|text|tag)\//;

export class Art {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  #redrawDue = false;

  /** @param {{art: Joined["art"], info: Pick<Joined["info"], "appearance" | "plain">}} joined */
  constructor({ art, info }) {
    this.path = art?.path ?? "";
    this.colors = art?.colors ?? {};
    this.appearance = info.appearance;
    this.plainPictures = info.plain;
    this.look = info.appearance.look;
  }

  /** @param {string} name @param {number} size In a scene's units. */
  url(name, size = 100) {
    const pixels = SIZES.find((each) => each >= size * DETAIL) ?? SIZES.at(-1);
    return `${this.path}${pixels}/${name.split("/").map(encodeURIComponent).join("/")}`;
  }

  /** What stands for a picture that has not come, or cannot be seen. @param {string} name */
  plain(name) {
    return this.plainPictures[name.split("/", 2).join("/")];
  }

  /** Nothing until it has come. @param {string} name @param {number} size */
  image(name, size) {
    const url = this.url(name, size);
    let image = this.#images.get(url);
    if (!image) {
      this.#images.set(url, (image = new Image()));
      image.onload = () => this.#redrawSoon();
      image.onerror = () => setTimeout(() => this.#images.delete(url), BEFORE_A_RETRY);
      image.src = url;
    }
    return image.complete && image.naturalWidth ? image : null;
  }

  /** Fetches what a scene is about to show, or will as the spare is turned. @param {Scene} scene */
  prepare({ sprites, animation, choice: { patch, poses = [] } }) {
    const patches = [patch, ...animation.map((phase) => phase.patch)];
    const soon = [sprites, ...patches.map((p) => p.sprites), ...poses.map((p) => p.figure)];
    for (const [, name, , , width, height] of soon.flat()) {
      if (!UNPICTURED.test(name)) this.image(name, Math.max(width, height));
    }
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
    const { items, pieces } = this.appearance;
    return Object.hasOwn(items, id) ? items[id] : pieces[id];
  }

  /** Gives the whole page the theme's colours, backdrop and font. */
  dress() {
    const { style } = document.documentElement;
    const { background, background_picture: backdrop, font, card } = this.look;
    for (const [name, color] of Object.entries({ ...this.colors, background, card })) {
      style.setProperty(`--${name.replace("_", "-")}`, color);
    }
    const picture = new URL(this.url("backdrop", Infinity), location.href);
    style.setProperty("--backdrop", backdrop ? `url("${picture}")` : "none");
    if (font) document.fonts.add(new FontFace("Theme", `url("${this.path}file/${font}")`));
  }
}
