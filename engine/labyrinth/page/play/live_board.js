// Painting the board during play: previews, what can be picked, the last move and the hint.

/** @import { Slide } from "protocol" */
/** @import { Brush } from "../board/brush.js" */
/** @import { Layout } from "../board/layout.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Controller } from "./controller.js" */
import { DARK_INK, WHITE } from "../board/brush.js";
import { Rect } from "../board/geometry.js";
import { entryOf, isCell, opposite } from "../board/notation.js";
import { Painter } from "../board/painter.js";
import { afterSlide, cellsOf, withAftermath } from "../board/scene.js";
import { paintTile } from "../board/tiles.js";

const HINT_COLOR = "#39e6ff";
/** Frames around more would hide the maze. */
const FEW_TILES = 8;

/** @param {Brush} brush @param {Layout} layout @param {Controller} game */
export function paintBoard(brush, layout, game) {
  const { animation, share } = game.follower;
  const advising = game.ready && game.update.answering;
  const seeker = advising ? game.acting : (game.joined.seat ?? game.acting);
  const painter = new Painter(brush, layout, seeker, animation ? null : game.acting);
  painter.rim(game.scene);
  if (!animation) return paintStill(painter, game);
  for (const entry of game.view.entries) painter.arrow(entry, { opacity: 0.35 });
  animation.paint(painter, share);
}

/** Those at which the spare may go in. @param {Controller} game */
export function openEntries(game) {
  return ["push", "entry"].includes(game.wanted) ? game.builder.options().map(entryOf) : null;
}

/** What is being tried would finish, or else the push that the choice so far names. @param {Controller} game */
function triedAction({ builder, tried, ready }) {
  const action = tried && !builder.triedPush ? builder.completed(tried) : "";
  if (action && builder.verb !== "walk") return action;
  const push = tried && builder.kind === "push" ? tried : builder.triedPush;
  return push && ready ? `push ${push}` : "";
}

/** @param {Painter} painter @param {Controller} game */
function paintStill(painter, game) {
  const { brush, layout, art } = painter;
  const action = triedAction(game);
  const hint = !action || action === game.hinted?.text ? game.hint : null;
  const answer = action ? game.lookUp("preview", action) : null;
  const preview = answer?.type === "preview" ? answer : null;
  const { slides = [], aftermath = null } = hint ?? preview ?? {};
  let scene = slides.reduce(afterSlide, game.scene);
  if (slides.length && aftermath) scene = withAftermath(scene, aftermath);
  const [cells, lastMove] = [cellsOf(scene), slides.length ? [] : game.update.last_move];
  const reached = reachedCells(game, preview?.reach);

  painter.grounds(scene, cells);
  painter.tint(scene, reached, game.acting ?? 0);
  for (const move of lastMove) {
    const color = art.colorOf(move.seat);
    if (move.kind === "walk") painter.trail(scene, move.path, color, 0.55);
    else if (move.entry) brush.panel(layout.arrow(move.entry).inset(2), color, 6, "", 0, 0.55);
    else for (const cell of endsOf(move)) painter.movedMark(cell, color);
  }
  paintArrows(painter, game);
  painter.trail(scene, hint?.path ?? [], HINT_COLOR);
  paintPointed(painter, game, scene, slides.length > 0);
  painter.contents(scene, cells, { reached });
  for (const slide of slides) paintPreview(painter, scene, slide, hint ? HINT_COLOR : WHITE);
  const named = hint ? (game.hinted?.args ?? []).map((arg) => scene.tokens.get(arg) ?? arg) : [];
  for (const cell of [...(hint?.path.slice(-1) ?? []), ...named.filter(isCell)]) {
    brush.outline(layout.box(cell), HINT_COLOR);
  }
  painter.flags(scene);
  painter.stand(painter.feet(scene));
  painter.pins(scene, cells);
  paintPicks(painter, game, slides.length > 0);
}

/** Where a pawn could go, if that is being chosen or shown. @param {Controller} game @param {string[]} [reach] */
function reachedCells(game, reach) {
  const { builder, tried } = game;
  const choices = game.wanted === "piece" || game.picksTiles ? [] : game.cellsToPick;
  if (!reach || !tried || builder.triedPush) return new Set(choices);
  const thenACell = builder.kind === "push" && builder.kinds[1] === "cell";
  return new Set([...choices, ...(thenACell ? builder.options([...builder.args, tried]) : reach)]);
}

/** @param {Painter} painter @param {Controller} game */
function paintArrows(painter, game) {
  const open = openEntries(game);
  for (const entry of game.view.entries) {
    const banned = Boolean(open && !open.includes(entry));
    const pointed = Boolean(open) && !banned && entry === (game.pointed || game.tapped);
    painter.arrow(entry, { opacity: open ? 1 : 0.35, banned, pointed });
  }
}

/** @param {Painter} painter @param {Controller} game @param {Scene} scene @param {boolean} previewing */
function paintPointed(painter, game, scene, previewing) {
  const cell = game.pointed || game.tapped;
  if (!game.cellsToPick.has(cell) || (previewing && !game.builder.triedPush)) return;
  const path = game.walking && game.tried ? game.lookUp("path", `walk ${cell}`) : null;
  if (path?.type === "path") painter.trail(scene, path.cells, WHITE);
  painter.brush.outline(painter.layout.box(cell).inset(2), WHITE);
}

/**
 * The tiles that would move and, for a push, the tile that would drop out.
 * @param {Painter} painter @param {Scene} scene @param {Slide} slide @param {string} color
 */
function paintPreview({ brush, layout }, scene, slide, color) {
  if (!slide.entry) return endsOf(slide).forEach((cell) => brush.outline(layout.box(cell), color));
  brush.outline(layout.line(slide.entry), color);
  brush.outline(layout.arrow(slide.entry).inset(2), color);
  const dropped = scene.faces.get(slide.tiles.find(({ end }) => !isCell(end))?.end ?? "");
  const box = Rect.around(layout.arrow(opposite(slide.entry)).centre, layout.rim * 0.94);
  if (dropped) paintTile(brush, dropped, box);
}

/** @param {Painter} painter @param {Controller} game @param {boolean} previewing */
function paintPicks({ brush, layout, art }, game, previewing) {
  const { builder, scene } = game;
  const chosen = game.ready
    ? builder.chosen("piece").flatMap((p) => scene.tokens.get(p) ?? [])
    : [];
  for (const cell of [...chosen, ...(game.wanted === "piece" ? game.cellsToPick : [])]) {
    const ring = Rect.around(layout.box(cell).centre, layout.cell * 0.9);
    brush.panel(ring.inset(-1.5), "", layout.cell, DARK_INK, 6);
    brush.panel(ring, "", layout.cell, chosen.includes(cell) ? WHITE : art.colors.accent, 3);
  }
  const tiles = game.picksTiles && !previewing ? [...game.cellsToPick] : [];
  for (const box of tiles.map((cell) => layout.box(cell))) {
    const [frame, dot] = [
      box.inset(layout.cell * 0.07),
      Rect.around(box.at(0.8, 0.8), layout.cell * 0.16),
    ];
    if (tiles.length > FEW_TILES) brush.panel(dot, art.colors.accent, layout.cell, DARK_INK, 1.5);
    else brush.outline(frame.inset(1), art.colors.accent);
  }
  for (const cell of game.wanted === "turning" ? builder.chosen("cell").slice(-1) : []) {
    brush.outline(layout.box(cell), WHITE);
  }
}

/** @param {Slide} slide */
const endsOf = (slide) => slide.tiles.map(({ end }) => end).filter(isCell);
