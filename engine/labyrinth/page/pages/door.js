// For someone with a link and no seat: which one to take, or which to ask for.

/** @import { DoorSeat, Doorway } from "protocol" */
/** @import { Connection } from "../play/connection.js" */
import { Art } from "../board/art.js";
import { figure } from "../play/figures.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { button, ifMeant } from "../ui/widgets.js";

/** @param {Connection} connection @param {Doorway} door @param {string} message The server's. */
export function doorView(connection, door, message) {
  const { name, appearance, seats, asked } = door;
  const art = new Art({ art: door.art, info: { appearance, plain: {} } });
  const [empty, held] = [true, false].map((wanted) => seats.filter((s) => s.empty === wanted));

  /** @param {DoorSeat} each */
  const row = ({ seat, name, empty, handicap }) =>
    h(
      "button.line.door-seat",
      { key: seat, onclick: ifMeant(() => connection.knock(empty ? { seat } : { ask: seat })) },
      figure(art, "pawn", seat),
      h(
        "span",
        h("b", name),
        handicap.map((line) => h("small", line)),
      ),
      sign("right"),
    );

  const said = connection.denied ? say("The others have said no.") : message;
  const status = h("p", { key: "status", role: "status" }, said);
  if (asked) {
    return [
      h("h2", name),
      status,
      h("p", say("Tell them this number, so that they know it is you.")),
      h("p.code", asked.number),
      button(say("Cancel"), () => connection.knock({ withdraw: true })),
    ];
  }
  const lost = say("Did you have one of these seats? Tap it, and the others can let you back in.");
  const toAskFor = held.length > 0 && [
    h("p", { class: empty.length > 0 && "faint" }, lost),
    h("div.door-seats.held", { key: "held" }, held.map(row)),
  ];
  const toTake = h("div.door-seats", { key: "empty" }, empty.map(row));
  const parts = empty.length ? [status, toTake, toAskFor] : [toAskFor, status];
  return [h("h2", name), ...parts.flat()];
}
