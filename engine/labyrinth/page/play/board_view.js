// The board on the page: a canvas, under a button for each spot.

/** @import { Spot } from "protocol" */
/** @import { Controller } from "./controller.js" */
import { Painter, patched, stepsAt, UNIT } from "../board/painter.js";
import { h } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { joined, say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { RaceView } from "./race_view.js";
import { bubblesView } from "./reactions.js";

/** In CSS pixels: the least that a finger can hit, and a unit when zoomed. */
const [FINGER, ZOOMED] = [44, 48];
const byTouch = matchMedia("(any-pointer: coarse)");

export class BoardView {
  zoomed = false;
  #fittingUnit = FINGER;
  #centring = false;

  /** @param {Controller} game */
  constructor(game) {
    this.game = game;
    this.race = new RaceView(game.racer);
  }

  get canZoom() {
    return this.#fittingUnit < FINGER - 1 && !this.game.racer.lane;
  }

  /** CSS pixels for each of the scene's units. */
  get #scale() {
    return (this.zoomed && this.canZoom ? ZOOMED : this.#fittingUnit) / UNIT;
  }

  toggleZoom() {
    [this.zoomed, this.#centring] = [!this.zoomed, true];
    redraw();
  }

  /** The shape that the style sheet gives it room for. */
  get ratio() {
    const [, , width, height] = this.game.follower.stage.box;
    return width / height;
  }

  view() {
    const { game } = this;
    const { box, spots } = game.follower.stage;
    const { racer } = game;
    /** @type {Record<string, string | null>} */
    const inLane = Object.fromEntries(racer.strides.map(({ spot, gives }) => [spot, gives]));
    const offers = game.ready && !racer.lane ? game.chooser.spots : inLane;
    const lying = racer.sprites(game.scene.sprites);
    const pictures = new Map(lying.map(([key, picture]) => [key, picture]));
    const stop = Object.keys(offers).length ? "" : game.scene.focus;
    const buttons = spots
      .filter(({ key, always }) => always || key in offers)
      .map((spot) => this.#spot(spot, offers[spot.key], pictures.get(`${spot.key}:`), stop));
    const style = `width: ${box[2] * this.#scale}px; height: ${box[3] * this.#scale}px`;
    const group = { role: "group", "aria-label": say("The maze"), tabindex: -1 };
    const swipes = racer.lane && { class: "racing", ...this.race.handlers() };
    return h(
      "div.board",
      { key: "board", class: this.zoomed && this.canZoom && "zoomed" },
      h(
        "div.maze",
        { style, ...group, ...swipes },
        h("canvas", { key: "maze" }),
        buttons,
        bubblesView(game, this.#scale),
      ),
    );
  }

  /**
   * @param {Spot} spot @param {string | null | undefined} gives
   * @param {string | undefined} picture What lies there. @param {string} stop
   */
  #spot({ key, name, outline, always }, gives, picture = "", stop) {
    const { game } = this;
    const { tips, notes } = game.scene;
    const label = joined("; ", [
      gives && always ? say("{cell}, can be picked", { cell: name }) : name,
      gives === null && say("not allowed"),
      notes[key],
      tips[key]?.replaceAll("\n", ", "),
      game.art.plain(picture)?.says,
    ]);
    return h("button.spot", {
      key,
      class: [gives && "offered", !always && "passing"],
      style: this.#placed(outline, !always && byTouch.matches),
      "data-spot": key,
      "aria-label": label,
      title: (!gives && tips[key]) || null,
      tabindex: gives || key === stop ? 0 : -1,
      onclick: () => this.#press(key, always),
      ...pointing(game, key),
    });
  }

  /** @param {number[][]} outline @param {boolean} grows If it is too thin for a finger. */
  #placed(outline, grows) {
    const [{ box }, scale] = [this.game.follower.stage, this.#scale];
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const along = outline.map((point) => (point[axis] - box[axis]) * scale);
      const [start, end] = [Math.min(...along), Math.max(...along)];
      const length = Math.max(end - start, grows ? Math.min(FINGER, UNIT * scale) : 0);
      const centred = Math.max(0, (start + end - length) / 2);
      return [Math.min(centred, box[axis + 2] * scale - length), length];
    });
    const place = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    if (outline.length === 4 || grows) return place;
    const corners = outline.map(
      (at) => `${(at[0] - box[0]) * scale - x}px ${(at[1] - box[1]) * scale - y}px`,
    );
    return `${place}; clip-path: polygon(${corners})`;
  }

  /** @param {string} spot @param {boolean} always */
  #press(spot, always) {
    const { game } = this;
    if (game.racer.lane) return this.race.tap(spot);
    const { confirm } = game.chooser.choice;
    const mayMiss = this.#scale * UNIT < FINGER - 1;
    // A spot that has grown reaches over others, so one tap too many on it would pick one of them.
    const twice = input.again || (input.kind === "touch" && Boolean(confirm || mayMiss));
    if (game.pick(spot, twice)) return;
    // Only if its like are on offer can the player have meant to choose it.
    const alike = game.follower.stage.spots.filter((each) => each.always === always);
    if (game.ready && alike.some(({ key }) => key in game.chooser.spots)) void game.explain(spot);
    else if (game.tapped) game.back();
    else tell(game.scene.tips[spot] ?? "");
  }

  /** Once the page has been laid out. */
  drawn() {
    const board = document.querySelector(".board");
    if (!board) return;
    const fitting = (UNIT * board.getBoundingClientRect().width) / this.game.follower.stage.box[2];
    if (Math.abs(fitting - this.#fittingUnit) > 0.01) {
      this.#fittingUnit = fitting;
      return redraw();
    }
    this.paint();
    this.game.art.prepare(this.game.follower.latest.scene);
    const focus = board.querySelector(`[data-spot="${this.game.scene.focus}"]`);
    if (this.#centring && focus instanceof HTMLElement) {
      const [x, y] = [focus.offsetLeft + ZOOMED / 2, focus.offsetTop + ZOOMED / 2];
      board.scrollTo(x - board.clientWidth / 2, y - board.clientHeight / 2);
    }
    this.#centring = false;
  }

  paint() {
    const { game } = this;
    const { stage, coming, phase, share } = game.follower;
    const canvas = document.querySelector(".maze > canvas");
    if (!(canvas instanceof HTMLCanvasElement)) return;
    const painter = new Painter(canvas, game.art, stage.box, this.#scale * devicePixelRatio);
    if (game.racer.race && !phase) return this.race.paint(painter, stage.sprites, game.patches);
    const sprites = [...stage.sprites, ...(phase ? coming : game).scene.sprites];
    if (phase) painter.paint(patched(sprites, phase.patch), stepsAt(phase, share));
    else painter.paint(patched(sprites, ...game.patches));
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
