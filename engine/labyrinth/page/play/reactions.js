// What players say to each other, for a moment, at their pawns.

/** @import { Reaction } from "protocol" */
/** @import { Controller } from "./controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { closeSheet, redraw } from "../ui/shell.js";
import { recall, remember } from "../ui/storage.js";
import { toggle } from "../ui/widgets.js";
import { figure } from "./figures.js";

/** In milliseconds. */
const SHOWN_FOR = 3500;

export class Reactions {
  /** Each seat's latest. @type {Map<number, Reaction>} */
  shown = new Map();

  /** @param {Reaction} reaction */
  show(reaction) {
    if (recall("no reactions")) return;
    this.shown.set(reaction.seat, reaction);
    setTimeout(() => {
      if (this.shown.get(reaction.seat) === reaction) this.shown.delete(reaction.seat);
      redraw();
    }, SHOWN_FOR);
    redraw();
  }
}

/** To lay over the board. @param {Controller} game @param {number} scale CSS pixels for a scene's unit. */
export function bubblesView({ reactions, art, info, scene, view, follower }, scale) {
  const { box } = follower.stage;
  const bubbles = [...reactions.shown.values()].map(({ seat, reaction }) => {
    const [x, y, size] = scene.bubbles[seat];
    const [left, top] = [x - box[0], y - box[1]].map((middle) => (middle - size / 2) * scale);
    return h("img.bubble", {
      key: `${seat} ${reaction}`,
      src: art.url(`reaction/${reaction}/${seat}`, size),
      alt: say("{who}: {what}", { who: view.names[seat], what: info.reaction_labels[reaction] }),
      style: `left: ${left}px; top: ${top}px; width: ${size * scale}px`,
    });
  });
  return h("div.bubbles", { key: "bubbles", "aria-live": "polite" }, bubbles);
}

export function muteField() {
  const change = (/** @type {boolean} */ on) => remember("no reactions", on ? "" : "yes");
  return toggle(say("Show reactions"), !recall("no reactions"), change);
}

/** @param {Controller} game @returns {Sheet} */
export function reactionsSheet(game) {
  /** @param {string} reaction */
  function choice(reaction) {
    const onclick = () => {
      closeSheet();
      void game.ask("react", { reaction });
    };
    const label = h("span", game.info.reaction_labels[reaction]);
    return h("button.button", { onclick }, figure(game.art, "reaction", reaction), label);
  }
  const view = () => [h("div.sayings", game.info.reactions.map(choice)), muteField()];
  return { name: "reactions", title: say("React"), view };
}
