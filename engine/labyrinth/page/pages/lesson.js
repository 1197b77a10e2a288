// The lesson, in place of a table's game for a while. The server plays it, as it does any game.

/** @import { Joined, Update } from "protocol" */
/** @import { Answer } from "../play/connection.js" */
import { BoardView } from "../play/board_view.js";
import { questionView } from "../play/company.js";
import { Controller } from "../play/controller.js";
import { figure } from "../play/figures.js";
import { Focus, moveFocus } from "../play/focus.js";
import { handView } from "../play/hand.js";
import { pointAt, pointingHand, wayTo } from "../play/pointing_hand.js";
import { timeLeftView } from "../play/time_left.js";
import { headline } from "../play/turn.js";
import { h, sign } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { joined, say } from "../ui/say.js";
import { redraw, tell } from "../ui/shell.js";
import { playSound } from "../ui/sound.js";
import { aloudField, readAloud } from "../ui/speech.js";
import { button } from "../ui/widgets.js";

/** In milliseconds, after a stage that was won and after one that was lost. */
const [PAUSE, PAUSE_TO_SEE_WHY] = [1300, 2100];

export class Lesson {
  /** The stage on screen. With none, the table's game is. @type {BoardView | null} */
  board = null;
  /** Whether the player's turn at the table has come meanwhile. */
  called = false;
  /** The stage that is wanted. @type {number | null} */
  #stage = null;
  #cameEarly = false;
  #timer = 0;
  #focus = new Focus();

  /** @param {Controller} table */
  constructor(table) {
    this.table = table;
  }

  open() {
    [this.#cameEarly, this.called] = [this.table.update.awaited > 0, false];
    this.#focus = new Focus();
    void this.#begin(0);
  }

  close() {
    clearTimeout(this.#timer);
    this.board = this.#stage = null;
    redraw();
  }

  /** The server forgets a lesson with its connection. */
  rejoined() {
    if (this.#stage !== null) void this.#begin(this.#stage);
  }

  /** @param {number} stage */
  async #begin(stage) {
    clearTimeout(this.#timer);
    const { connection } = this.table;
    const answer = await connection.ask({ type: "lesson", stage: (this.#stage = stage) });
    if (this.#stage !== stage) return;
    if (answer.type !== "lesson") {
      if (!this.board) this.close();
      return tell(answer.type === "refused" ? answer.message : "");
    }
    const [admitted, update] = /** @type {[Joined, Update]} */ (answer.messages);
    const apart = Object.create(connection, {
      ask: { value: (/** @type {object} */ request) => this.#ask(game, request) },
      seen: { value: -1, writable: true },
    });
    /** @type {Controller} */
    const game = new Controller(apart, admitted, update, {
      shown: () => this.board?.game === game && this.#shown(game, stage),
      frame: () => this.board?.paint(),
    });
    this.board = new BoardView(game);
    redraw();
  }

  /** @param {Controller} game @param {object} request @returns {Promise<Answer>} */
  async #ask(game, request) {
    const asked = { type: "lesson", request: { ...request, id: 0 } };
    const answer = await this.table.connection.ask(asked);
    if (answer.type === "refused" && answer.code === "stale") this.rejoined();
    if (answer.type !== "lesson") return answer;
    for (const each of answer.messages) if (each.type === "update") game.follower.take(each);
    return /** @type {Answer} */ (answer.messages.at(-1));
  }

  /** @param {Controller} game @param {number} stage */
  #shown(game, stage) {
    const { done, stages } = progress(game);
    if (done > stage) playSound("win");
    if (!game.view.outcome || done === stages) return;
    this.#timer = setTimeout(() => this.#begin(done), done > stage ? PAUSE : PAUSE_TO_SEE_WHY);
  }

  /** @param {KeyboardEvent} event */
  key({ key, shiftKey }) {
    if (key === "Escape") this.close();
    else if (key.toLowerCase() === "r") this.board?.game.turnSpare(shiftKey ? -1 : 1);
  }

  /** @param {BoardView} board */
  view(board) {
    const [{ game }, { done, stages }] = [board, progress(board.game)];
    const steps = Array.from({ length: stages }, (_, n) =>
      h("span", { class: n < done ? "done" : n === done && "now" }, n < done && sign("tick")),
    );
    const label = say("{page} of {pages}", { page: Math.min(done + 1, stages), pages: stages });
    return h(
      "main.stack.game.lesson",
      {
        key: "lesson",
        class: input.kind === "keyboard" && "by-keys",
        style: `--ratio: ${board.ratio}`,
        "aria-busy": game.busy,
        onkeydown: moveFocus,
      },
      questionView(this.table) ||
        h(
          "header.line.banner",
          { key: "banner" },
          figure(game.art, "pawn", 0),
          h("div", h("h1", say("Learn to play")), h("p", { role: "status" }, game.update.prompt)),
        ),
      board.view(),
      h(
        "div.stack.panel",
        { key: "panel" },
        handView(game) ?? h("div.hand", { key: "hand" }),
        h("div.stages", { key: "stages", role: "img", "aria-label": label }, steps),
        aloudField(),
      ),
      this.#wayBack(done === stages),
      pointingHand(game.art),
    );
  }

  /** How things stand at the table is always in sight. @param {boolean} finished */
  #wayBack(finished) {
    const { update, follower } = this.table;
    const begun = this.#cameEarly && !update.awaited;
    const urgent = begun || update.actions.length > 0;
    return h(
      "footer.line.way-back",
      { key: "back", class: urgent && "urgent" },
      h(
        "p",
        { role: "status" },
        joined(" ", [begun && say("The game has begun."), headline(update)]),
      ),
      timeLeftView(follower),
      button(say("Back to the game"), () => this.close(), {
        class: (urgent || finished) && "primary",
        sign: "play",
      }),
    );
  }

  /** @param {BoardView} board */
  drawn(board) {
    const [{ game }, { done, stages }] = [board, progress(board.game)];
    board.drawn();
    this.#focus.keep(game);
    const ways = game.info.lesson?.actions.map((action) => wayTo(game, action)) ?? [];
    const leaving = this.called || done === stages;
    pointAt(leaving ? document.querySelector(".way-back .button") : (ways.find(Boolean) ?? null));
    if (!game.busy) readAloud([this.called ? headline(this.table.update) : game.update.prompt]);
  }
}

/** @param {Controller} game */
function progress({ info, view }) {
  const { stage = 0, stages = 0 } = info.lesson ?? {};
  return { done: stage + (view.outcome?.winners.length ?? 0), stages };
}
