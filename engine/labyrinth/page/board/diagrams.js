// Small pictures of the steps of a turn, in a game's own tiles.

/** @import { StepInfo } from "protocol" */
/** @import { Art } from "./art.js" */
import { BLACK, sketch, WHITE } from "./brush.js";
import { between, Rect } from "./geometry.js";
import { bare } from "./scene.js";
import { paintGround, paintPin, paintPrint } from "./tiles.js";

const SIZE = 56;
const PLACES = { turn: 2.8, push: 5, slide: 3.7, walk: 3, choose: 1 };

/** @param {Art} art @param {StepInfo["kind"]} kind */
export function diagram(art, kind) {
  return sketch(art, new Rect(0, 0, SIZE * 5, SIZE * 1.3), (brush, area) => {
    const row = Rect.around(area.centre, SIZE * (PLACES[kind] ?? 1), SIZE);
    /** @param {number} place */
    const at = (place) => new Rect(row.x + place * SIZE, row.y, SIZE);
    /** @param {number} start @param {string[]} tiles */
    const lay = (start, ...tiles) =>
      tiles.forEach((sides, n) => paintGround(brush, bare(sides), at(start + n)));
    /** @param {number} place */
    const arrow = (place) => brush.image(["arrow", "open", "left"], at(place).centre, SIZE * 0.6);

    if (kind === "turn") {
      lay(0, "NE");
      brush.text("↻", at(0.9).centre, SIZE * 0.6, art.colors.accent);
      lay(1.8, "ES");
    } else if (kind === "push") {
      lay(0, "EW");
      arrow(0.85);
      lay(1.7, "ESW", "NW");
      paintGround(brush, bare("NS"), at(3.95), false, 0.45);
    } else if (kind === "slide") {
      arrow(-0.15);
      lay(0.7, "ESW", "NW");
      brush.panel(at(2.7).inset(2), "", 6, art.colors.faint, 2);
    } else if (kind === "walk") {
      lay(0, "ES", "EW", "NW");
      for (const share of [0.22, 0.36, 0.5, 0.64, 0.78]) {
        brush.panel(Rect.around(between(at(0).centre, at(2).centre, share), 7), WHITE, 7, BLACK);
      }
      brush.stretch(["beacon", 0], at(2));
      paintPrint(brush, { ...bare("NW"), item: Object.keys(art.appearance.items)[0] }, at(2));
      paintPin(brush, 0, at(2), SIZE * 0.55);
      brush.image(["pawn", 0], at(0).at(0.5, 0.42), SIZE * 0.9);
    } else brush.image(["pawn", 0], at(0).centre, SIZE * 1.2);
  });
}
