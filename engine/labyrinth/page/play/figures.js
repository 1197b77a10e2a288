// Pawns and items outside the board.

/** @import { Art } from "../board/art.js" */
/** @import { Sprite } from "../board/painter.js" */
import { sketch } from "../board/painter.js";
import { h } from "../ui/dom.js";

/** @param {Art} art @param {(string | number)[]} name */
export function figure(art, ...name) {
  return h(`img.${name[0]}`, { src: art.url(name.join("/")), alt: "", draggable: "false" });
}

/** With its number, if it has one. @param {Art} art @param {string} id */
export function item(art, id, { disc = true, count = 1 } = {}) {
  const { about, value } = art.item(id);
  return h(
    "span.thing",
    { role: "img", "aria-label": count > 1 ? `${about} × ${count}` : about, title: about },
    figure(art, disc ? "token" : "item", id),
    count > 1 ? h("b", `×${count}`) : value !== null && h("b", value),
  );
}

/** A scene's figures, each at the size of an item. @param {Art} art @param {Sprite[][]} figures */
export const things = (art, figures) => figures.map((each) => h("span.thing", sketch(art, each)));

/** @param {Art} art @param {number[]} seats */
export const pawns = (art, seats) => seats.map((seat) => figure(art, "pawn", seat));
