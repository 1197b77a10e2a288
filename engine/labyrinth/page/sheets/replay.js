// A finished game, played again. The host gives one position at a time.

/** @import { Frame, Update } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { Painter, patched, stepsAt } from "../board/painter.js";
import { Follower } from "../play/follower.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { signButton } from "../ui/widgets.js";

/** In milliseconds: from the end of one action to the next, while it plays by itself. */
const BETWEEN = 350;

/** @param {Controller} game @param {number} number Which of the table's games, from 0. @returns {Sheet} */
export function replaySheet(game, number) {
  /** @type {Follower | null} */
  let follower = null;
  let [wanted, length, playing, asking, timer, text] = [0, 0, true, false, 0, ""];

  /** @param {number} at */
  async function goTo(at) {
    clearTimeout(timer);
    wanted = Math.max(0, Math.min(at, length));
    redraw();
    if (asking) return;
    asking = true;
    const which = number < game.follower.latest.earlier.length ? number : null;
    const frame = await game.ask("replay", { game: which, at: wanted });
    asking = false;
    if (frame.type !== "frame") playing = false;
    else if (frame.at === wanted) show(frame);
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
    playing &&= wanted < length;
    if (playing) timer = setTimeout(() => goTo(wanted + 1), BETWEEN);
    redraw();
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

  /** @param {number} at */
  function stopAt(at) {
    playing = false;
    void goTo(at);
  }

  function playOrPause() {
    playing = !playing;
    clearTimeout(timer);
    if (playing) void goTo(wanted < length ? wanted + 1 : 0);
  }

  function view() {
    const [, , width, height] = follower?.stage.box ?? [0, 0, 1, 1];
    /** @param {{currentTarget: HTMLInputElement}} event */
    const oninput = ({ currentTarget }) => stopAt(currentTarget.valueAsNumber);
    const position = { type: "range", max: length, value: wanted, oninput };
    return [
      h(
        "div.screen",
        { style: `--ratio: ${width / height}` },
        h("canvas", { role: "img", "aria-label": say("The maze") }),
      ),
      h(
        "div.controls",
        h("p", { role: "status", "aria-live": playing ? "off" : "polite" }, text),
        h("input", { ...position, "aria-label": say("Replay") }),
        h(
          "div.row",
          signButton(say("Back"), "left", wanted > 0 && (() => stopAt(wanted - 1))),
          playing
            ? signButton(say("Pause"), "pause", playOrPause, { key: "play" })
            : signButton(say("Play"), "play", playOrPause),
          signButton(say("Next"), "right", wanted < length && (() => stopAt(wanted + 1))),
        ),
      ),
    ];
  }

  function closed() {
    playing = false;
    clearTimeout(timer);
    follower?.skip();
  }

  void goTo(0);
  return { name: "replay", title: say("Replay"), view, drawn: paint, closed, stays: () => true };
}
