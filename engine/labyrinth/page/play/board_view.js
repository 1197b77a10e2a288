// The board on the page: a canvas, under a button for each cell and arrow.

/** @import { Controller } from "./controller.js" */
import { Brush } from "../board/brush.js";
import { FINGER, Layout, spanOf } from "../board/layout.js";
import { cellAt, isCell, turned } from "../board/notation.js";
import { tileName } from "../board/tiles.js";
import { h } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { joined, say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { cellName, contentsOf, entryName } from "./descriptions.js";
import { openEntries, paintBoard } from "./live_board.js";

const ZOOMED_CELL = 48;

export class BoardView {
  zoomed = false;
  #fittingCell = FINGER;
  #centring = false;

  /** @param {Controller} game */
  constructor(game) {
    this.game = game;
    // What a push will show next is fetched beforehand.
    for (const face of game.scene.faces.values()) {
      for (const sides of [0, 1, 2, 3].map((quarters) => turned(face.sides, quarters))) {
        game.art.image(...tileName({ ...face, sides }));
        game.art.image("corridor", sides, game.seeker);
      }
    }
  }

  get canZoom() {
    return this.#fittingCell < FINGER - 1;
  }

  get #layout() {
    return new Layout(
      this.game.view,
      this.zoomed && this.canZoom ? ZOOMED_CELL : this.#fittingCell,
    );
  }

  toggleZoom() {
    [this.zoomed, this.#centring] = [!this.zoomed, true];
    redraw();
  }

  /** The shape that the style sheet gives it room for. */
  get ratio() {
    const { across, down } = spanOf(this.game.view);
    return across / down;
  }

  view() {
    const { game } = this;
    const [layout, open, offered] = [this.#layout, openEntries(game), game.cellsToPick];
    const cells = game.view.board.flatMap((row, r) => row.map((_, c) => cellAt(r, c)));
    const stop = open || offered.size ? "" : game.scene.pawns[game.seeker];
    const flags = game.view.marks.filter((mark) => mark.kind === "flag");
    const arrows = (open ? game.view.entries : []).map((entry) => {
      const allowed = Boolean(open?.includes(entry));
      const notes = flags.filter((mark) => mark.at === entry).map((mark) => mark.text);
      const name = joined("; ", [entryName(entry), !allowed && say("not allowed"), ...notes]);
      // The rim is too thin for a finger, so the arrow reaches over the first tile.
      const depth = Math.max(layout.rim, Math.min(FINGER, layout.cell));
      return this.#spot(entry, layout.arrow(entry, depth), name, allowed, allowed);
    });
    const spots = cells.map((cell) => {
      const [name, picks] = [cellName(game, cell, offered.has(cell)), offered.has(cell)];
      return this.#spot(cell, layout.box(cell), name, picks, picks || cell === stop);
    });
    const style = `width: ${layout.whole.width}px; height: ${layout.whole.height}px`;
    const group = { role: "group", "aria-label": say("The maze"), tabindex: -1 };
    return h(
      "div.board",
      { key: "board", class: this.zoomed && this.canZoom && "zoomed" },
      h("div.maze", { style, ...group }, h("canvas", { key: "maze" }), spots, arrows),
    );
  }

  /**
   * @param {string} spot @param {import("../board/geometry.js").Rect} box @param {string} name
   * @param {boolean} offered @param {boolean} tabStop
   */
  #spot(spot, { x, y, width, height }, name, offered, tabStop) {
    return h("button.spot", {
      key: spot,
      class: [offered && "offered", !isCell(spot) && "arrow"],
      style: `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`,
      "data-spot": spot,
      "aria-label": name,
      title: (!offered && isCell(spot) && contentsOf(this.game, spot)) || null,
      tabindex: tabStop ? 0 : -1,
      onclick: () => this.#press(spot),
      ...pointing(this.game, spot),
    });
  }

  /** @param {string} spot */
  #press(spot) {
    const { game } = this;
    const mayMiss = this.#layout.cell < FINGER - 1;
    const twice = input.kind === "touch" && (!isCell(spot) || game.picksTiles || mayMiss);
    // An arrow reaches over a tile, so one tap too many on it would be a walk.
    if (game.pick(spot, twice || input.again)) return;
    if (!isCell(spot) || ["cell", "piece"].includes(game.wanted)) void game.explain(spot);
    else if (game.tapped) game.back();
    else tell(contentsOf(game, spot));
  }

  /** Once the page has been laid out. */
  drawn() {
    const board = document.querySelector(".board");
    if (!board) return;
    const fitting = board.getBoundingClientRect().width / spanOf(this.game.view).across;
    if (Math.abs(fitting - this.#fittingCell) > 0.01) {
      this.#fittingCell = fitting;
      return redraw();
    }
    this.paint();
    if (this.#centring) {
      const [x, y] = this.#layout.box(this.game.scene.pawns[this.game.seeker]).centre;
      board.scrollTo(x - board.clientWidth / 2, y - board.clientHeight / 2);
    }
    this.#centring = false;
  }

  paint() {
    const [layout, canvas] = [this.#layout, document.querySelector(".maze > canvas")];
    if (!(canvas instanceof HTMLCanvasElement)) return;
    paintBoard(new Brush(canvas, layout.whole, this.game.art), layout, this.game);
  }
}

/** Handlers that try a spot out under the mouse or the focus. @param {Controller} game @param {string} spot */
export function pointing(game, spot) {
  const leave = () => game.pointed === spot && game.point("");
  return {
    /** @param {PointerEvent} event */
    onpointermove: (event) => event.pointerType === "touch" || game.point(spot),
    onpointerleave: leave,
    onfocus: () => input.kind === "keyboard" && game.point(spot),
    onblur: leave,
  };
}
