// For someone with a link and no seat: which one to take, or which to ask for.

/** @import { DoorSeat, Doorway } from "protocol" */
/** @import { Connection } from "../play/connection.js" */
import { Art } from "../board/art.js";
import { figure } from "../play/figures.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { ifMeant } from "../ui/widgets.js";

/** @param {Connection} connection @param {Doorway} door @param {string} message The server's. */
export function doorView(connection, door, message) {
  const { name, appearance, seats, asked } = door;
  const art = new Art({ art: door.art, info: { appearance, plain: {} } });
  const [empty, held] = [true, false].map((wanted) => seats.filter((s) => s.empty === wanted));

  /** @param {DoorSeat} each */
  const row = ({ seat, name, empty, handicap }) =>
    h(
      "button.door-seat",
      { key: seat, onclick: ifMeant(() => connection.knock(empty ? { seat } : { ask: seat })) },
      figure(art, "pawn", seat),
      h(
        "span",
        {},
        h("b", {}, name),
        handicap.map((line) => h("small", {}, line)),
      ),
      sign("right"),
    );

  const status = connection.denied ? say("The others have said no.") : message;
  const lost = say("Did you have one of these seats? Tap it, and the others can let you back in.");
  return [
    h("h2", {}, name),
    h("p", { role: "status" }, status),
    asked && [
      h("p", {}, say("Tell them this number, so that they know it is you.")),
      h("p.code", {}, asked.number),
    ],
    !asked && empty.length > 0 && h("div.door-seats", { key: "empty" }, empty.map(row)),
    !asked && held.length > 0 && h("p.faint", {}, lost),
    !asked && held.length > 0 && h("div.door-seats", { key: "held" }, held.map(row)),
  ].flat();
}
