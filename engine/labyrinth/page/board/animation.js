// How the board gets from one scene to the next.

/** @import { Slide, Walk, Find } from "protocol" */
/** @import { Point } from "./geometry.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Scene } from "./scene.js" */
import { BLACK, WHITE } from "./brush.js";
import { between, eased, hop, Rect } from "./geometry.js";
import { distance, isCell, turned } from "./notation.js";
import { afterSlide, bare, cellsOf, withPawn } from "./scene.js";
import { paintGround, paintTile } from "./tiles.js";

export const CONFETTI = ["#ff5a52", "#ffd23f", "#3fd07a", "#45a6ff", "#ff8ad8", "#ffffff"];

/**
 * @typedef {object} Animation
 * @property {Scene} scene What it ends in.
 * @property {number} seconds
 * @property {string} sound
 * @property {(painter: Painter, share: number) => void} paint All that is inside the rim.
 */

/** @param {Painter} painter @param {Scene} scene @param {string[]} cells @param {string[]} without */
function paintTiles(painter, scene, cells, without, shift = /** @type {Point} */ ([0, 0])) {
  painter.grounds(scene, cells, shift);
  painter.contents(scene, cells, { shift, without });
  painter.pins(scene, cells, shift);
}

/**
 * @param {Painter} painter @param {Scene} before @param {Scene} after @param {string[]} tokens
 * @param {number} share
 */
function paintHoppingTokens(painter, before, after, tokens, share) {
  for (const item of tokens) {
    const [start, end] = [before, after].map((s) => painter.layout.box(s.tokens.get(item) ?? ""));
    painter.token(item, hop(start.centre, end.centre, share));
  }
}

/** @param {Scene} before @param {Slide} slide @returns {Animation} */
function sliding(before, slide) {
  const { entry, tiles, riders } = slide;
  const scene = afterSlide(before, slide);
  const hopping = Object.keys(riders).filter(
    (cell) =>
      distance(cell, riders[cell]) > 1 ||
      !tiles.some(({ start, end }) => start === cell && end === riders[cell]),
  );
  const tokens = [...before.tokens].filter(([, at]) => hopping.includes(at)).map(([item]) => item);
  const slow = tokens.length || before.pawns.some((cell) => hopping.includes(cell));
  const still = cellsOf(scene).filter((cell) => !tiles.some(({ end }) => end === cell));

  /** @param {Painter} painter @param {number} time */
  function paint(painter, time) {
    const [share, { layout, brush }] = [eased(time), painter];
    /** @param {number} cells @returns {Point} */
    const along = (cells) => (entry ? layout.travel(entry, cells) : [0, 0]);
    paintTiles(painter, scene, still, tokens);
    for (const { start, end } of tiles) {
      const face = scene.faces.get(end) ?? bare("NESW");
      if (!isCell(end)) {
        const fading = Math.min(1, 2.5 * (1 - share));
        if (isCell(start)) paintTile(brush, face, layout.box(start).moved(along(share)), fading);
      } else if (start === end) {
        const [box, old] = [layout.box(end), before.faces.get(end)?.sides ?? ""];
        const quarters = [0, 1, -1, 2].find((n) => turned(old, n) === face.sides) ?? 0;
        brush.turned(box.centre, quarters * (share - 1), () => paintGround(brush, face, box));
        painter.contents(scene, [end]);
      } else if (isCell(start)) {
        const [from, to] = [layout.box(start), layout.box(end)];
        const way = distance(start, end) > 1 ? hop : between;
        paintTiles(
          painter,
          scene,
          [end],
          tokens,
          way([from.x - to.x, from.y - to.y], [0, 0], share),
        );
      } else paintTiles(painter, scene, [end], tokens, along(share - 1));
    }
    paintHoppingTokens(painter, before, scene, tokens, share);
    const ends = painter.feet(scene);
    const ways = before.pawns.map((cell) => (hopping.includes(cell) ? hop : between));
    painter.stand(painter.feet(before).map((start, seat) => ways[seat](start, ends[seat], share)));
  }
  return { scene, seconds: slow ? 0.75 : 0.45, sound: "push", paint };
}

/** @param {Scene} before @param {Walk} walk @returns {Animation} */
function walking(before, { seat, path }) {
  const scene = withPawn(before, seat, path[path.length - 1]);

  /** @param {Painter} painter @param {number} share */
  function paint(painter, share) {
    // No item makes way for a pawn that has yet to come.
    paintTiles(painter, withPawn(scene, seat, ""), cellsOf(scene), []);
    const feet = painter.feet(scene);
    const inner = path.slice(1, -1).map((cell) => painter.spot(scene, cell));
    const points = [painter.feet(before)[seat], ...inner, feet[seat]];
    const steps = eased(share) * (points.length - 1);
    const step = Math.min(Math.floor(steps), points.length - 2);
    painter.trail(scene, path.slice(0, step + 1), painter.art.colorOf(seat));
    feet[seat] = hop(points[step], points[step + 1], steps - step);
    painter.stand(feet);
  }
  return { scene, seconds: Math.min(1.5, 0.25 + 0.12 * path.length), sound: "step", paint };
}

/**
 * Whatever the rules changed besides: pieces glide, tiles flash, and a find is held up.
 * @param {Scene} before @param {Scene} after @param {Find[]} finds @returns {Animation[]}
 */
function settling(before, after, finds) {
  const scene = finds.length ? { ...after, sought: new Map() } : after; // no next card just yet
  const tokens = [...after.tokens]
    .filter(([item, cell]) => (before.tokens.get(item) ?? cell) !== cell)
    .map(([item]) => item);
  /** @param {Scene} of @param {string} cell */
  const look = ({ faces }, cell) => {
    const { sides, item, marks = [] } = faces.get(cell) ?? {};
    return JSON.stringify([sides, item, marks.map((mark) => ({ ...mark, at: "" }))]);
  };
  const changed = cellsOf(after).filter((cell) => look(before, cell) !== look(after, cell));
  const moved = String(before.pawns) !== String(after.pawns);
  if (!(finds.length || changed.length || tokens.length || moved)) return [];

  /** @param {Painter} painter @param {number} share */
  function paint(painter, share) {
    paintTiles(painter, scene, cellsOf(scene), tokens);
    for (const cell of changed) {
      const color = changed.length < 9 ? WHITE : BLACK;
      painter.brush.fill(painter.layout.box(cell), color, 0.7 * (1 - share));
    }
    paintHoppingTokens(painter, before, scene, tokens, eased(share));
    const ends = painter.feet(scene);
    painter.stand(painter.feet(before).map((start, seat) => hop(start, ends[seat], eased(share))));
    finds.forEach(({ seat, item }, number) => {
      paintFind(painter, painter.floor(before, before.pawns[seat]).centre, item, share, number);
    });
  }
  return [{ scene, seconds: finds.length ? 1.15 : 0.5, sound: finds.length ? "find" : "", paint }];
}

/**
 * It rises and grows in a burst of confetti, then fades.
 * @param {Painter} painter @param {Point} from @param {string} item @param {number} share
 * @param {number} number
 */
function paintFind({ brush, layout }, [x, y], item, share, number) {
  const [rise, size] = [eased(share / 0.28), Math.max(layout.cell * 1.4, 64)];
  const across = Math.min(layout.whole.width - size / 2, x + number * size * 0.7 * rise);
  /** @type {Point} */
  const held = [Math.max(size / 2, across), Math.max(size / 2, y - layout.cell * 0.95 * rise)];
  for (let piece = 0; piece < 26; piece++) {
    const [angle, speed] = [piece * 2.4, 0.35 + 0.65 * ((piece * 0.37) % 1)];
    const out = size * 1.3 * speed * (1 - (1 - share) ** 3);
    const [right, down] = [Math.cos(angle), Math.sin(angle) + 0.5 * share * share];
    const flutter = 2 + 6 * Math.abs(Math.sin(piece + 12 * share));
    const box = Rect.around(held, flutter, 6).moved([right * out, down * out]);
    brush.fill(box, CONFETTI[piece % CONFETTI.length], Math.min(1, 3 * (1 - share)));
  }
  const opacity = 1 - eased((share - 0.75) / 0.25);
  if (item) brush.image(["token", item], held, size * (0.45 + 0.55 * rise), opacity);
}

/** @param {Scene} before @param {(Slide | Walk | Find)[]} motions @param {Scene} after */
export function animationsFor(before, motions, after) {
  const animations = [];
  const finds = [];
  for (const motion of motions) {
    if (motion.kind === "slide") animations.push(sliding(before, motion));
    else if (motion.kind === "walk") animations.push(walking(before, motion));
    else if (motion.kind === "find") finds.push(motion);
    before = animations.at(-1)?.scene ?? before;
  }
  return [...animations, ...settling(before, after, finds)];
}
