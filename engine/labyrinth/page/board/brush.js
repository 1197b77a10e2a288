// Painting on a canvas, in CSS pixels.

/** @import { Art } from "./art.js" */
/** @import { Point } from "./geometry.js" */
import { Rect } from "./geometry.js";

export const [WHITE, BLACK, DARK_INK] = ["#ffffff", "#000000", "#1b1a20"];
/** In device pixels. Phones refuse a much larger canvas. */
const LONGEST_SIDE = 2800;

export class Brush {
  /** It clears the canvas. @param {HTMLCanvasElement} canvas @param {Rect} area @param {Art} art */
  constructor(canvas, area, art, scale = devicePixelRatio) {
    this.art = art;
    this.scale = Math.min(scale, LONGEST_SIDE / Math.max(area.width, area.height));
    const [width, height] = [area.width, area.height].map((side) => Math.round(side * this.scale));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    this.context.clearRect(0, 0, area.width + 1, area.height + 1);
    this.context.imageSmoothingQuality = "high";
  }

  /** On whole pixels, so that tiles meet exactly. @param {Rect} box @returns {[number, number, number, number]} */
  #snapped({ x, y, width, height }) {
    const edges = [x, y, x + width, y + height];
    const [left, top, right, bottom] = edges.map((n) => Math.round(n * this.scale) / this.scale);
    return [left, top, right - left, bottom - top];
  }

  /** @param {(string | number)[]} name @param {Rect} box */
  stretch(name, box, opacity = 1) {
    const image = this.art.image(...name);
    this.context.globalAlpha = opacity;
    if (image) this.context.drawImage(image, ...this.#snapped(box));
  }

  /** @param {(string | number)[]} name @param {Point} centre @param {number} size */
  image(name, centre, size, opacity = 1) {
    const { naturalWidth: width = 1, naturalHeight: height = 1 } = this.art.image(...name) ?? {};
    const fit = size / Math.max(width, height);
    this.stretch(name, Rect.around(centre, width * fit, height * fit), opacity);
  }

  /** @param {Point} centre @param {number} quarters Clockwise. @param {() => void} paint */
  turned([x, y], quarters, paint) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((quarters * Math.PI) / 2);
    this.context.translate(-x, -y);
    paint();
    this.context.restore();
  }

  /** @param {Rect} box @param {string} color */
  fill(box, color, opacity = 1) {
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity });
    this.context.fillRect(...this.#snapped(box));
  }

  /** @param {Rect} box @param {string} color @param {number} radius */
  panel(box, color, radius, edge = "", edgeWidth = 1, opacity = 1) {
    const { context } = this;
    const { x, y, width, height } = box.inset(edge ? edgeWidth / 2 : 0);
    context.globalAlpha = opacity;
    context.beginPath();
    if (context.roundRect) context.roundRect(x, y, width, height, radius);
    else context.rect(x, y, width, height);
    if (color) Object.assign(context, { fillStyle: color }).fill();
    if (edge) Object.assign(context, { strokeStyle: edge, lineWidth: edgeWidth }).stroke();
  }

  /** @param {Rect} box @param {string} color */
  outline(box, color) {
    this.panel(box.inset(-2), "", 6, DARK_INK, 4.5);
    this.panel(box.inset(-1), "", 5, color, 2.5);
  }

  /** @param {string} text @param {Point} centre @param {number} size @param {string} color */
  text(text, [x, y], size, color, opacity = 1, widest = 999) {
    this.#font(size);
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity, textAlign: "center" });
    this.context.fillText(text, x, y + size * 0.36, widest);
  }

  /**
   * A word or a number on a pill.
   * @param {string} text @param {Point} centre @param {number} size @param {string} color
   */
  tag(text, centre, size, color, widest = 999) {
    this.#font(size);
    const [height, ink] = [size * 1.2, this.inkOn(color)];
    const width = Math.max(height, this.context.measureText(text).width + size * 0.5);
    this.panel(Rect.around(centre, Math.min(widest, width), height), color, height / 2, ink, 0.7);
    this.text(text, centre, size, ink, 1, widest - size * 0.4);
  }

  /** @param {number} size */
  #font(size) {
    this.context.font = `bold ${size}px Theme, "Liberation Sans", Arial, sans-serif`;
  }

  /** Like "ff5a1f". @param {string} color */
  digitsOf(color) {
    return String(Object.assign(this.context, { fillStyle: color }).fillStyle).slice(1);
  }

  /** @param {string} color */
  inkOn(color) {
    const [red, green, blue] = (this.digitsOf(color).match(/../g) ?? []).map((n) =>
      parseInt(n, 16),
    );
    return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? DARK_INK : WHITE;
  }
}

/**
 * A small picture for a panel, which the style sheet may show at any size.
 * @param {Art} art @param {Rect} area @param {(brush: Brush, area: Rect) => void} paint
 */
export function sketch(art, area, paint) {
  const canvas = document.createElement("canvas");
  paint(new Brush(canvas, area, art, Math.max(2, devicePixelRatio)), area);
  return canvas;
}
