// Painting the maze, as the window does.

/** @import { Brush } from "./brush.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Face, Scene } from "./scene.js" */
import { joined } from "../ui/say.js";
import { BLACK, DARK_INK, WHITE } from "./brush.js";
import { between, Rect } from "./geometry.js";
import { cellAt, columnOf, isCell, lineOf, rowOf, sideOf } from "./notation.js";
import { bare, isDim, seekersAt, thingsOn, tokensOn } from "./scene.js";
import * as tiles from "./tiles.js";

/** Of a tile, and how much larger the player's own is. */
const [PAWN, OWN_PAWN] = [0.86, 1.14];
/** How far down its picture a pawn's feet are. */
const FEET = 0.85;
/** @type {Point[]} */
const CORNERS = [
  [0.15, 0.22],
  [0.85, 0.22],
  [0.15, 0.8],
  [0.85, 0.8],
];
const FEW_TARGETS = 3;
const UNREACHED = 0.36;
/** @type {Point} */
const IN_PLACE = [0, 0];

export class Painter {
  /**
   * @param {Brush} brush @param {Layout} layout
   * @param {number | null} seeker Whose pawn and targets stand out.
   * @param {number | null} active Whose pawn is in the light.
   */
  constructor(brush, layout, seeker, active) {
    this.brush = brush;
    this.layout = layout;
    this.art = brush.art;
    this.seeker = seeker;
    this.active = active;
  }

  /** @param {Scene} scene @param {string} cell */
  floor(scene, cell) {
    return tiles.floorOf(this.art, scene.faces.get(cell), this.layout.box(cell));
  }

  /** With the names of the lines, which hints and advice use. @param {Scene} scene */
  rim({ view }) {
    const { brush, layout } = this;
    const color = this.art.look.frame;
    brush.panel(layout.whole, color, layout.rim * 0.4);
    brush.panel(layout.whole, "", layout.rim * 0.4, WHITE, 1.5, 0.2);
    brush.fill(layout.tiles.inset(-Math.min(2, layout.rim / 4)), BLACK, 0.65);
    const tops = view.board[0].map((_, column) => `top ${cellAt(0, column)[0]}`);
    for (const entry of [...tops, ...view.board.map((_, row) => `left ${row + 1}`)]) {
      const [box, size] = [layout.arrow(entry), Math.min(13, layout.rim * 0.55)];
      const aside = tops.includes(entry) ? box.at(0.13, 0.5) : box.at(0.5, 0.13);
      const centre = view.entries.includes(entry) ? aside : box.centre;
      brush.text(lineOf(entry), centre, size, brush.inkOn(color), 0.6);
    }
  }

  /** @param {string} entry */
  arrow(entry, { opacity = 1, banned = false, pointed = false }) {
    const name = ["arrow", banned ? "banned" : "open", sideOf(entry)];
    const box = this.layout.arrow(entry);
    if (pointed) this.brush.panel(box.inset(1), WHITE, 6, "", 0, 0.35);
    this.brush.image(name, box.centre, this.layout.rim * (pointed ? 1.05 : 0.88), opacity);
  }

  /** Brackets at the corners leave the paths in sight. @param {string} cell @param {string} color */
  movedMark(cell, color) {
    const box = this.layout.box(cell).inset(this.layout.cell * 0.03);
    const [long, thin] = [box.width * 0.22, Math.max(2, box.width * 0.055)];
    const bars = CORNERS.flatMap((corner) => {
      const [right, down] = corner.map(Math.round);
      /** @param {number} w @param {number} h */
      const bar = (w, h) =>
        new Rect(box.x + right * (box.width - w), box.y + down * (box.height - h), w, h);
      return [bar(long, thin), bar(thin, long)];
    });
    for (const bar of bars) this.brush.fill(bar.inset(-1), DARK_INK);
    for (const bar of bars) this.brush.fill(bar, color);
  }

  /** @param {Scene} scene @param {string[]} cells @returns {[string, Face, Rect][]} */
  #placed(scene, cells, shift = IN_PLACE) {
    return cells.flatMap((cell) => {
      const face = scene.faces.get(cell);
      return face ? [[cell, face, this.layout.box(cell).moved(shift)]] : [];
    });
  }

  /** @param {Scene} scene @param {string[]} cells */
  grounds(scene, cells, shift = IN_PLACE) {
    for (const [cell, face, box] of this.#placed(scene, cells, shift)) {
      tiles.paintGround(this.brush, face, box, scene.view.fixed.includes(cell));
    }
  }

  /**
   * Homes, items, marks, tokens and barriers, and the light under what is sought.
   * @param {Scene} scene @param {string[]} cells
   * @param {{shift?: Point, without?: string[], reached?: Set<string>}} [options]
   */
  contents(scene, cells, { shift = IN_PLACE, without = [], reached = new Set() } = {}) {
    const { brush, seeker } = this;
    const placed = this.#placed(scene, cells, shift);
    for (const [cell, face, box] of placed) {
      const loose = tokensOn(scene, cell).filter((item) => !without.includes(item));
      const floor = tiles.floorOf(this.art, face, box);
      const lit = seekersAt(scene, cell, [face.item ?? "", ...loose]).includes(seeker ?? -1);
      const shaded = reached.size > 0 && !reached.has(cell);
      if (shaded && lit) brush.fill(box, BLACK, UNREACHED);
      if (lit) {
        const strength = this.#hasMany(scene, seeker) ? 0.7 : 1;
        brush.image(["beacon", seeker ?? 0], floor.centre, box.width * 0.92, strength);
      }
      this.#things(scene, cell, face, box, loose);
      if (shaded && !lit) brush.fill(box, BLACK, UNREACHED);
    }
    this.#cuts(scene, cells);
    for (const [, face, box] of placed) tiles.paintFacing(brush, face, box);
  }

  /**
   * They make way for a pawn, and for each other.
   * @param {Scene} scene @param {string} cell @param {Face} face @param {Rect} box
   * @param {string[]} loose
   */
  #things(scene, cell, face, box, loose) {
    const { items, starts_at_home: startsAtHome } = this.art.appearance;
    const [floor, occupied] = [tiles.floorOf(this.art, face, box), scene.pawns.includes(cell)];
    scene.view.homes.forEach((home, seat) => {
      if (home === cell && (startsAtHome || scene.sought.has(`cell ${cell}`))) {
        this.brush.image(["home", seat], floor.centre, box.width * 0.46);
      }
    });
    tiles.paintPrint(this.brush, face, box, 1, !occupied);
    const seen = loose.filter(
      (i) => !(i in items) || scene.sought.has(`item ${i}`) || !isDim(face),
    );
    const crowded = occupied || face.item || seen.length > 1;
    (occupied && face.item ? [face.item, ...seen] : seen).forEach((item, count) => {
      if (crowded) this.token(item, floor.at(...CORNERS[count % 4]), item in items ? 0.44 : 0.54);
      else this.token(item, floor.centre);
    });
  }

  /** @param {Scene} scene @param {string[]} cells */
  #cuts(scene, cells) {
    const { brush, layout } = this;
    for (const pair of [...scene.barriers, ...scene.oneWays]) {
      const [one, two] = pair;
      if (!cells.includes(one) || !cells.includes(two)) continue;
      const middle = between(layout.box(one).centre, layout.box(two).centre, 0.5);
      const angle = Math.atan2(columnOf(two) - columnOf(one), rowOf(one) - rowOf(two));
      brush.turned(middle, (angle / Math.PI) * 2, () => {
        const bar = Rect.around(middle, layout.cell * 0.44, layout.cell * 0.12);
        if (scene.oneWays.includes(pair)) brush.image(["one-way"], middle, layout.cell * 0.36);
        else brush.panel(bar, "#12101a", bar.height / 2, "#ffb3a8", 1.3);
      });
    }
  }

  /** @param {string} item @param {Point} centre */
  token(item, centre, share = 0.66) {
    tiles.paintToken(this.brush, item, centre, this.layout.cell * share);
  }

  /** @param {Scene} scene @param {number | null} seat */
  #hasMany(scene, seat) {
    return [...scene.sought.values()].filter((s) => s.includes(seat ?? -1)).length > FEW_TARGETS;
  }

  /**
   * If a pawn stands in front of what the seeker wants, that shows in the pin.
   * @param {Scene} scene @param {string[]} cells
   */
  pins(scene, cells, shift = IN_PLACE) {
    const tile = this.layout.cell;
    for (const cell of cells) {
      const seats = seekersAt(scene, cell);
      if (!seats.length) continue;
      const seat = seats.find((seeker) => seeker === this.seeker) ?? seats[0];
      const [own, occupied] = [seat === this.seeker, scene.pawns.includes(cell)];
      const wanted = thingsOn(scene, cell).find((i) => seekersAt(scene, "", [i]).includes(seat));
      const hidden = own && occupied && wanted;
      let size = own ? Math.max(tile * 0.62, Math.min(30, tile * 1.2)) : tile * 0.36;
      size *= (this.#hasMany(scene, seat) ? 0.68 : 1) * (hidden ? 1.35 : 1);
      const floor = this.floor(scene, cell).moved(shift);
      const head = tiles.paintPin(this.brush, seat, floor.moved([+occupied * tile * 0.2, 0]), size);
      if (hidden) this.token(hidden, head, (size * 0.52) / tile);
    }
  }

  /** Flags in one place share an outline and a label. @param {Scene} scene */
  flags({ view }) {
    const { brush, layout } = this;
    const flags = view.marks.filter((mark) => mark.kind === "flag");
    for (const at of new Set(flags.map((mark) => mark.at ?? ""))) {
      if (!isCell(at) && !view.entries.includes(at)) continue;
      const marks = flags.filter((mark) => mark.at === at);
      const box = isCell(at) ? layout.box(at) : layout.arrow(at);
      const color = tiles.markColor(this.art, marks[0], this.art.colors.accent);
      brush.outline(box.inset(2), color);
      const sides = marks.find((mark) => mark.tile)?.tile;
      const tile = Rect.around(box.centre, Math.min(box.width, box.height, layout.cell * 0.6) - 6);
      if (sides) tiles.paintGround(brush, bare(sides), tile);
      const seats = [...new Set(marks.flatMap((mark) => mark.seat ?? []))];
      seats.forEach((seat, count) => {
        const [x, y] = [box.x + layout.cell * (0.08 + 0.22 * count), box.y + layout.cell * 0.1];
        const size = layout.cell * 0.4;
        brush.image(["pawn", seat], [Math.max(x, size * 0.3), Math.max(y, size / 2)], size);
      });
      const text = joined(", ", [...new Set(marks.map((mark) => mark.text))]);
      const [widest, { width, height }] = [Math.max(box.width, 52), layout.whole];
      const x = Math.max(widest / 2, Math.min(width - widest / 2, box.centre[0]));
      const y = Math.min(height - 6, box.y + box.height + (isCell(at) ? -7 : 3));
      if (text) brush.tag(text, [x, y], Math.min(12, layout.cell * 0.21), color, widest);
    }
  }

  /** Those that share a tile stand in a ring on its path. @param {Scene} scene */
  feet(scene) {
    return scene.pawns.map((cell, seat) => {
      const sharing = scene.pawns.flatMap((at, other) => (at === cell ? [other] : []));
      const angle = Math.PI * ((2 * sharing.indexOf(seat)) / sharing.length + 1.12);
      const spread = sharing.length > 1 ? 0.2 : 0;
      return this.spot(scene, cell, spread * Math.cos(angle), spread * 0.55 * Math.sin(angle));
    });
  }

  /** @param {Scene} scene @param {string} cell */
  spot(scene, cell, right = 0, down = 0) {
    const raised = tiles.towerTop(this.art, scene.faces.get(cell), this.layout.box(cell));
    return this.floor(scene, cell).at(0.5 + right, 0.5 + down + (raised ? 0.1 : 0.23));
  }

  /** From the back to the front, but the seeker's is never hidden. @param {Point[]} feet */
  stand(feet) {
    const { brush, active, seeker } = this;
    const usual = this.layout.cell * PAWN;
    const larger = Math.max(usual * OWN_PAWN, Math.min(40, usual * 1.4));
    if (active !== null) brush.image(["spotlight", active], feet[active], larger * 0.9);
    const order = [...feet.keys()];
    order.sort((a, b) => +(a === seeker) - +(b === seeker) || feet[a][1] - feet[b][1]);
    for (const seat of order) {
      const [[x, y], size] = [feet[seat], seat === seeker ? larger : usual];
      brush.image(["pawn", seat], [x, y - size * (FEET - 0.5)], size);
    }
    if (active === null) return;
    const [x, y] = feet[active];
    // On the rim it would hide a push arrow, or be taken for one.
    const upwards = y - larger * 0.96 < this.layout.tiles.y;
    /** @type {Point} */
    const centre = [x, y + larger * (upwards ? 0.4 : -0.96)];
    const paint = () => brush.image(["pointer", active], centre, larger * 0.42);
    brush.turned(centre, upwards ? 2 : 0, paint);
  }

  /**
   * Colour, and a dot for those who cannot see the colour.
   * @param {Scene} scene @param {Iterable<string>} cells @param {number} seat
   */
  tint(scene, cells, seat) {
    const { brush, layout } = this;
    for (const cell of cells) {
      const [face, box] = [scene.faces.get(cell), layout.box(cell)];
      const top = tiles.towerTop(this.art, face, box);
      if (top) {
        brush.fill(top, this.art.colorOf(seat), 0.3);
        brush.panel(top, "", 2, this.art.colorOf(seat), layout.cell * 0.045);
      } else if (face) brush.stretch(["corridor", face.sides, seat], box);
      const dot = Rect.around((top ?? box).centre, layout.cell * 0.17);
      brush.panel(dot, WHITE, layout.cell, DARK_INK, 1.2);
    }
  }

  /** @param {Scene} scene @param {string[]} path @param {string} color */
  trail(scene, path, color, opacity = 0.9) {
    const size = Math.max(3, this.layout.cell * 0.12);
    const points = path.map((cell) => this.floor(scene, cell).centre);
    for (let step = 1; step < points.length; step++) {
      for (const share of [0, 1 / 3, 2 / 3]) {
        const dot = Rect.around(between(points[step - 1], points[step], share), size);
        this.brush.panel(dot, color, size, BLACK, 0.8, opacity);
      }
    }
  }
}
