// Painting sprites on a canvas. It knows nothing of what they stand for.

/** @import { Patch, Phase, Scene } from "protocol" */
/** @import { Art } from "./art.js" */

/** @typedef {Scene["sprites"][number]} Sprite */
/** How far right and down a sprite is, its turn, growth and opacity. @typedef {number[]} Step */

/** The side of a tile, and of a figure, in a scene's units. */
export const UNIT = 100;
/** In device pixels. Phones refuse a much larger canvas. */
const LONGEST_SIDE = 2800;
/** Pixels for each unit of a figure: enough for the largest spare on a dense screen. */
const SKETCHED = 2.4;
const LINE_HEIGHT = 1.25;
const AT_REST = [0, 0, 0, 1, 1];

/** From the back to the front. @param {Sprite[]} sprites @param {Patch[]} patches */
export function patched(sprites, ...patches) {
  const byKey = new Map(sprites.map((sprite) => [sprite[0], sprite]));
  for (const patch of patches) {
    for (const key of patch.without) byKey.delete(key);
    for (const sprite of patch.sprites) byKey.set(sprite[0], sprite);
  }
  return [...byKey.values()].sort((one, other) => one[7] - other[7]);
}

/** Where each key or group is, that far through a phase. @param {Phase} phase @param {number} share */
export function stepsAt({ motions }, share) {
  const eased = share * share * (3 - 2 * share);
  return new Map(
    motions.flatMap(({ keys, path }) => {
      const steps = eased * (path.length - 1);
      const at = Math.min(Math.floor(steps), path.length - 2);
      const step = path[at].map((from, n) => from + (path[at + 1][n] - from) * (steps - at));
      return keys.map((key) => [key, step]);
    }),
  );
}

export class Painter {
  /**
   * It clears the canvas, and fits a scene's `box` to it.
   * @param {HTMLCanvasElement} canvas @param {Art} art @param {number[]} box
   * @param {number} scale Device pixels for each of the scene's units.
   */
  constructor(canvas, art, [left, top, across, down], scale) {
    this.art = art;
    this.left = left;
    this.top = top;
    this.scale = Math.min(scale, LONGEST_SIDE / Math.max(across, down));
    const [width, height] = [across, down].map((side) => Math.round(side * this.scale));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.resetTransform();
    this.context.clearRect(0, 0, width, height);
    this.context.imageSmoothingQuality = "high";
  }

  /** @param {Sprite[]} sprites @param {Map<string, Step>} steps */
  paint(sprites, steps = new Map()) {
    for (const sprite of sprites) {
      const [key] = sprite;
      this.#stamp(sprite, steps.get(key) ?? steps.get(key.split(":")[0]) ?? AT_REST);
    }
  }

  /** @param {Sprite} sprite @param {Step} step */
  #stamp([, name, x, y, width, height, angle, , percent], [right, down, turn, growth, opacity]) {
    const { context } = this;
    const [centre, wide] = this.#edges(x + right - this.left, width * growth);
    const [middle, tall] = this.#edges(y + down - this.top, height * growth);
    context.setTransform(1, 0, 0, 1, centre, middle);
    context.globalAlpha = (opacity * percent) / 100;
    const [kind, ...args] = name.split("/");
    if (kind === "box") return this.#box(wide, tall, args);
    if (kind === "text" || kind === "tag") return this.#words(wide, tall, kind === "tag", args);
    context.rotate(((angle + turn) * Math.PI) / 180);
    const image = this.art.image(name, Math.max(width, height));
    if (image) return context.drawImage(image, -wide / 2, -tall / 2, wide, tall);
    context.transform(wide / UNIT, 0, 0, tall / UNIT, -wide / 2, -tall / 2);
    for (const [fillStyle, path] of this.art.plain(name)?.shapes ?? []) {
      Object.assign(context, { fillStyle }).fill(new Path2D(path));
    }
  }

  /** A middle and a length whose ends are whole pixels, so that tiles meet. @param {number} middle @param {number} length */
  #edges(middle, length) {
    const [start, end] = [-0.5, 0.5].map((way) => Math.round((middle + way * length) * this.scale));
    return [(start + end) / 2, end - start];
  }

  /** @param {number} width @param {number} height @param {(string | number)[]} style */
  #box(width, height, [fill, edge, radius, thickness]) {
    const { context } = this;
    const lineWidth = edge ? Math.max(1, Number(thickness) * this.scale) : 0;
    const [across, down] = [width - lineWidth, height - lineWidth];
    context.beginPath();
    if (context.roundRect) {
      context.roundRect(-across / 2, -down / 2, across, down, Number(radius) * this.scale);
    } else context.rect(-across / 2, -down / 2, across, down);
    if (fill) Object.assign(context, { fillStyle: `#${fill}` }).fill();
    if (edge) Object.assign(context, { strokeStyle: `#${edge}`, lineWidth }).stroke();
  }

  /** @param {number} widest @param {number} height @param {boolean} onAPill @param {string[]} args */
  #words(widest, height, onAPill, args) {
    const { context } = this;
    const [fill, ink, ...words] = onAPill ? args : ["", ...args];
    const [text, size, margin] = [words.join("/"), height / LINE_HEIGHT, height * 0.4];
    context.font = `bold ${size}px Theme, "Liberation Sans", Arial, sans-serif`;
    const width = Math.min(widest, Math.max(height, context.measureText(text).width + margin));
    if (onAPill) this.#box(width, height, [fill, ink, UNIT, 1]);
    Object.assign(context, { fillStyle: `#${ink}`, textAlign: "center" });
    context.fillText(text, 0, size * 0.36, widest - margin);
  }
}

/**
 * A small picture for a panel, which the style sheet may show at any size.
 * @param {Art} art @param {Sprite[]} sprites
 */
export function sketch(art, sprites, [width, height] = [UNIT, UNIT]) {
  const canvas = document.createElement("canvas");
  new Painter(canvas, art, [0, 0, width, height], SKETCHED).paint(patched(sprites));
  return canvas;
}
