// Pawns, items and tiles outside the board.

/** @import { Art } from "../board/art.js" */
/** @import { Face } from "../board/scene.js" */
/** @import { Controller } from "./controller.js" */
import { sketch } from "../board/brush.js";
import { Rect } from "../board/geometry.js";
import { seekersAt } from "../board/scene.js";
import { floorOf, paintGround, paintPin, paintPrint } from "../board/tiles.js";
import { h } from "../ui/dom.js";

/** @param {Art} art @param {(string | number)[]} name */
export function figure(art, ...name) {
  return h(`img.${name[0]}`, { src: art.url(...name), alt: "", draggable: "false" });
}

/** With its number, if it has one. @param {Art} art @param {string} id */
export function item(art, id, { disc = true, count = 1 } = {}) {
  const [label, { value }] = [art.describe(id), art.item(id)];
  return h(
    "span.thing",
    { role: "img", "aria-label": count > 1 ? `${label} × ${count}` : label, title: label },
    figure(art, disc ? "token" : "item", id),
    count > 1 ? h("b", {}, `×${count}`) : value !== null && h("b", {}, value),
  );
}

/** With its light and its pin, if what is on it is sought. @param {Controller} game @param {Face} face */
export function tile({ art, scene, seeker }, face) {
  return sketch(art, new Rect(0, 0, 80), (brush, box) => {
    const [seats, floor] = [seekersAt(scene, "", [face.item ?? ""]), floorOf(art, face, box)];
    const own = seats.includes(seeker);
    paintGround(brush, face, box);
    if (own) brush.image(["beacon", seeker], floor.centre, box.width * 0.92);
    paintPrint(brush, face, box);
    if (seats.length) paintPin(brush, own ? seeker : seats[0], floor, own ? 30 : 22);
  });
}
