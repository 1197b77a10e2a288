// The spare in the panel. A tap turns it, and it can be dragged to an arrow.

/** @import { Controller } from "./controller.js" */
import { sketch } from "../board/painter.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";

/** In pixels: how far a press moves before it is a drag, and how near an arrow a drop must be. */
const [SLACK, NEAR] = [10, 52];

/** @type {{from: number[], at: number[] | null} | null} */
let drag = null;
let wasDragged = false;

/** @param {Controller} game */
export function spareView(game) {
  const [{ held }, { choice, pose }] = [game.scene, game.chooser];
  if (!held) return null;
  const { figure, says: about } = pose ?? held;
  const turnable = game.ready && (choice.poses?.length ?? 0) > 1;
  const inHand = game.ready && choice.dragging;
  const { phase, coming } = game.follower;
  const lifted = phase && coming.scene.animation.some(({ lifts }) => lifts.includes(held.key));
  const away = drag?.at || lifted;
  const onclick = () => {
    if (wasDragged) wasDragged = false;
    else if (turnable) game.turnSpare();
    else tell(held.tip || say("The spare tile."));
  };
  return h(
    "button.plate.spare",
    {
      class: [inHand && "in-hand", away && "lifted"],
      "data-pose": pose?.key,
      "aria-label": turnable
        ? say("Turn the spare: {about}", { about })
        : say("The spare: {about}", { about }),
      title: turnable ? say("Turn the spare (R), or drag it to an arrow.") : null,
      onclick,
      ...(inHand ? dragging(game) : {}),
    },
    sketch(game.art, figure),
    turnable && h("span.badge", sign("turn")),
    drag?.at && inHand
      ? h(
          "span.carried",
          { style: `left: ${drag.at[0]}px; top: ${drag.at[1]}px` },
          sketch(game.art, figure),
        )
      : null,
  );
}

/** @param {Controller} game */
function dragging(game) {
  /** @param {boolean} dropped */
  function end(dropped) {
    const arrow = drag?.at && dropped ? arrowNear(drag.at) : "";
    [wasDragged, drag] = [Boolean(drag?.at), null];
    setTimeout(() => (wasDragged = false)); // a mouse clicks after a drag, and a finger does not
    game.point("");
    if (arrow && !game.pick(arrow)) void game.explain(arrow);
    redraw();
  }
  return {
    /** @param {PointerEvent & {currentTarget: Element}} event */
    onpointerdown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      drag = { from: [event.clientX, event.clientY], at: null };
    },
    /** @param {PointerEvent} event */
    onpointermove({ clientX: x, clientY: y }) {
      if (!drag || (!drag.at && Math.hypot(x - drag.from[0], y - drag.from[1]) < SLACK)) return;
      drag.at = [x, y];
      game.point(arrowNear(drag.at));
      redraw();
    },
    onpointerup: () => end(true),
    onpointercancel: () => end(false),
  };
}

/** @param {number[]} point */
function arrowNear([x, y]) {
  let [nearest, least] = ["", NEAR];
  for (const arrow of document.querySelectorAll(".spot.passing")) {
    const box = arrow.getBoundingClientRect();
    const far = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    if (far < least) [nearest, least] = [arrow.getAttribute("data-spot") ?? "", far];
  }
  return nearest;
}
