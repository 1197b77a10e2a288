// The hand that shows what to press, for a player who does not read.

/** @import { Art } from "../board/art.js" */
/** @import { Controller } from "./controller.js" */
import { h } from "../ui/dom.js";
import { leadsTo } from "./chooser.js";

/** @type {Element | null} */
let target = null;

/** What to press next for that action, once the page is drawn. @param {Controller} game @param {string} action */
export function wayTo({ chooser, racer, ready }, action) {
  /** @param {string} kind @param {{key: string, gives: string | null}[]} offers */
  function among(kind, offers = []) {
    const key = offers.find(({ gives }) => leadsTo(gives, action))?.key;
    return key === undefined ? null : document.querySelector(`[data-${kind}="${CSS.escape(key)}"]`);
  }
  if (!ready || !action || racer.ahead.length) return null;
  if (racer.lane) {
    const strides = racer.strides.map(({ spot, gives }) => ({ key: spot, gives }));
    return among("spot", strides);
  }
  const spots = Object.entries(chooser.spots).map(([key, gives]) => ({ key, gives }));
  return (
    among("verb", chooser.choice.verbs) ??
    among("choice", chooser.choice.options) ??
    among("spot", spots) ??
    document.querySelector(chooser.poseFor(action) ? ".spare" : "[data-back]")
  );
}

/** It stays hidden until it is given something to point at. @param {Art} art */
export function pointingHand(art) {
  const picture = h("img", { src: art.url("hand"), alt: "" });
  return h("span.pointing-hand", { key: "pointing" }, picture);
}

/** @param {Element | null} element */
export function pointAt(element) {
  if (element !== target) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  target = element;
  place();
}

/** From below, or at the bottom edge from above. */
function place() {
  const hand = document.querySelector(".pointing-hand");
  if (!(hand instanceof HTMLElement)) return;
  hand.toggleAttribute("data-shown", Boolean(target));
  if (!target) return;
  const { x, y, width, height } = target.getBoundingClientRect();
  hand.toggleAttribute("data-from-above", y + height / 2 + hand.offsetHeight * 0.75 > innerHeight);
  hand.style.cssText = `left: ${x + width / 2}px; top: ${y + height / 2}px`;
}

addEventListener("scroll", place, { capture: true, passive: true });
