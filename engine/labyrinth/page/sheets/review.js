// Under the replay of a finished game: who stood better, and the turning points.

/** @import { Reviewed, TurningPoint } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
import { figure } from "../play/figures.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { button, select } from "../ui/widgets.js";

/** In milliseconds. */
const BETWEEN_ASKINGS = 300;

export class Review {
  /** @type {Reviewed | null} */
  #review = null;
  /** @type {TurningPoint | null} */
  point = null;
  #seat = 0;
  #stopped = false;
  #game;
  #watch;

  /**
   * @param {Controller} game @param {() => number | null} which As `review` takes the game.
   * @param {(point: TurningPoint, better: boolean) => void} watch Plays it on the board.
   */
  constructor(game, which, watch) {
    this.#game = game;
    this.#watch = watch;
    void this.#follow(which);
  }

  stop() {
    this.#stopped = true;
  }

  /** @param {() => number | null} which */
  async #follow(which) {
    while (!this.#stopped) {
      const answer = await this.#game.ask("review", { game: which() });
      if (answer.type === "review") {
        if (!this.#review) this.#seat = answer.seats[0];
        this.#review = answer;
        this.#stopped ||= answer.judged === answer.total;
      } else this.#stopped ||= !this.#game.connection.lost;
      redraw();
      await new Promise((done) => setTimeout(done, BETWEEN_ASKINGS));
    }
  }

  /** Of the turning point that is being watched there, if one is. @param {number} at */
  startOf(at) {
    const { start = at, end = at, better_end: other = 0 } = this.point ?? {};
    return start <= at && at <= Math.max(end, other ?? 0) ? start : at;
  }

  get #points() {
    return this.#review?.points.filter(({ seat }) => seat === this.#seat) ?? [];
  }

  /** @param {Element} slider It lies over the graph. */
  graph(slider) {
    const { art, joined } = this.#game;
    const lines = this.#review?.lines ?? [];
    /** Sides that stand equal are drawn side by side. @param {number[]} place @param {number} seat */
    const at = ([x, y], seat) => {
      const number = lines.findIndex(({ seats }) => seats.includes(seat));
      return [100 * x, 100 * (1 - y) + (number - (lines.length - 1) / 2) * (16 / lines.length)];
    };
    /** @param {number[]} place */
    const style = ([x, y]) => `left: ${x}%; top: ${y}%`;
    const paths = lines.map(({ seats: [seat], places }) =>
      h("path", {
        d: `M${places.map((place) => at(place, seat)).join("L")}`,
        stroke: joined.info.appearance.pawns[seat].color,
      }),
    );
    const pawns = lines.flatMap(({ seats, places }) =>
      seats.map((seat) => {
        const place = `${style(at(places[places.length - 1], seat))}; --seat: ${seat}`;
        return h("span.end", { style: place }, figure(art, "pawn", seat));
      }),
    );
    const marks = this.#points.map((point, n) =>
      h("b", { class: kindOf(point), style: style(at(point.place, point.seat)) }, n + 1),
    );
    const svg = h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, paths);
    return h(
      "div.graph",
      { style: `--margin: ${20 + 10 * pawns.length}px` },
      h("small", say("Who stood better")),
      h("div.plot", { "aria-hidden": true }, svg, pawns, marks),
      slider,
    );
  }

  view() {
    const [review, point] = [this.#review, this.point];
    if (!review || review.judged < review.total) {
      const progress = { value: review?.judged ?? 0, max: review?.total ?? 1 };
      const label = say("Looking for the turning points…");
      return h("div.points", !this.#stopped && h("label", label, h("progress", progress)));
    }
    const { seats } = review;
    const names = seats.map((seat) => this.#game.view.names[seat]);
    /** @param {number} n */
    const choose = (n) => ([this.#seat, this.point] = [seats[n], null]);
    const tabs = this.#points.map((each) =>
      button(each.title, () => this.#watch((this.point = each), false), {
        key: each.number,
        class: kindOf(each),
        "aria-pressed": each === point,
      }),
    );
    const prompt = tabs.length
      ? say("Pick a turning point to see it.")
      : say("No slips in this game. Well played!");
    return h(
      "div.points",
      seats.length > 1 && select(say("Player"), names, seats.indexOf(this.#seat), choose),
      h("div.row", tabs),
      h("p", { role: "status" }, point?.text ?? prompt),
      h(
        "div.row",
        { key: "watch" },
        point && button(say("As played"), () => this.#watch(point, false), { sign: "play" }),
        Boolean(point?.better_end) &&
          button(say("The better turn"), point && (() => this.#watch(point, true)), {
            class: "primary",
            sign: "bulb",
          }),
      ),
    );
  }
}

/** @param {TurningPoint} point */
const kindOf = (point) => (point.better_end ? "slip" : "praise");
