// A finished game, played again with its review. The host gives one position at a time.

/** @import { Frame, TurningPoint, Update } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { Painter, patched, stepsAt } from "../board/painter.js";
import { Follower } from "../play/follower.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { button, signButton } from "../ui/widgets.js";
import { Review } from "./review.js";

/** In milliseconds: from the end of one action to the next, while it plays by itself. */
const [BETWEEN, TO_TAKE_IN] = [350, 1200];

/** @param {Controller} game @param {number} number Which of the table's games, from 0. @returns {Sheet} */
export function replaySheet(game, number) {
  /** @type {Follower | null} */
  let follower = null;
  /** The turning point whose better turn is on the board. @type {number | null} */
  let better = null;
  let [wanted, length, playingTo, asking, timer, text] = [0, 0, 0, false, 0, ""];
  const which = () => (number < game.follower.latest.earlier.length ? number : null);
  const review = new Review(game, which, watch);

  /** @param {number} at */
  async function goTo(at) {
    clearTimeout(timer);
    wanted = Math.max(0, better === null ? Math.min(at, length) : at);
    redraw();
    if (asking) return;
    asking = true;
    const asked = better;
    const frame = await game.ask("replay", { game: which(), at: wanted, better });
    asking = false;
    if (frame.type !== "frame") playingTo = 0;
    else if (frame.at === wanted && asked === better) show(frame);
    else void goTo(wanted);
  }

  /** A follower animates it, if it comes just after the one before. @param {Frame} frame */
  function show(frame) {
    const { at, scene, mover, recent, verdict } = frame;
    /** @type {Update} */
    const update = { ...game.update, scene, mover, revision: at, since: at, race: null };
    [length, text] = [frame.length, verdict || (recent[0]?.text ?? "")];
    if (follower) follower.take(update);
    else {
      follower = new Follower(update, null, { shown, frame: paint });
      shown();
    }
  }

  function shown() {
    clearTimeout(timer);
    const pause = wanted === review.point?.start ? TO_TAKE_IN : BETWEEN;
    if (wanted < playingTo) timer = setTimeout(() => goTo(wanted + 1), pause);
    redraw();
  }

  /** @param {TurningPoint} point @param {boolean} instead Whether to play the better turn. */
  function watch(point, instead) {
    const end = instead ? point.better_end : null;
    follower?.skip();
    [better, playingTo, follower] = [end ? point.number : null, end ?? point.end, null];
    void goTo(point.start);
  }

  function paint() {
    const canvas = document.querySelector(".replay canvas");
    if (!follower || !(canvas instanceof HTMLCanvasElement)) return;
    const { stage, coming, update, phase, share } = follower;
    const scale = (canvas.clientWidth * devicePixelRatio) / stage.box[2];
    const { sprites, choice } = (phase ? coming : update).scene;
    new Painter(canvas, game.art, stage.box, scale).paint(
      patched([...stage.sprites, ...sprites], (phase ?? choice).patch),
      phase ? stepsAt(phase, share) : undefined,
    );
  }

  /** It is the true game that one steps through. @param {number} at */
  function stopAt(at) {
    [playingTo, better] = [0, null];
    void goTo(at);
  }

  function play() {
    stopAt(wanted < length ? wanted + 1 : 0);
    playingTo = length;
  }

  function view() {
    const [, , width, height] = follower?.stage.box ?? [0, 0, 1, 1];
    /** @param {{currentTarget: HTMLInputElement}} event */
    const oninput = ({ currentTarget }) => stopAt(currentTarget.valueAsNumber);
    const position = { type: "range", max: length, value: wanted, oninput };
    const [playing, from] = [wanted < playingTo, review.startOf(wanted)];
    const mayTry = game.joined.seat !== null && !game.connection.isATrial;
    const tryFrom = from < length && (() => game.connection.goTo(number, from));
    const told = better === null ? text : say("The better turn");
    return [
      h(
        "div.screen",
        { style: `--ratio: ${width / height}`, class: better !== null && "better" },
        h("canvas", { role: "img", "aria-label": say("The maze") }),
      ),
      h(
        "div.controls",
        review.view(),
        review.graph(h("input", { ...position, "aria-label": say("Replay") })),
        h(
          "div.line",
          signButton(say("Back"), "left", wanted > 0 && (() => stopAt(wanted - 1))),
          playing
            ? signButton(say("Pause"), "pause", () => stopAt(wanted), { key: "play" })
            : signButton(say("Play"), "play", play),
          signButton(say("Next"), "right", wanted < length && (() => stopAt(wanted + 1))),
          mayTry && button(say("Try from here"), tryFrom, { class: "try" }),
        ),
        h("small.told", { role: "status", "aria-live": playing ? "off" : "polite" }, told),
      ),
    ];
  }

  function closed() {
    playingTo = 0;
    review.stop();
    clearTimeout(timer);
    follower?.skip();
  }

  void goTo(0);
  return { name: "replay", title: say("Review"), view, drawn: paint, closed, stays: () => true };
}
