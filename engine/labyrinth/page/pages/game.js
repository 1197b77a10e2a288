// A game in play.

/** @import { Joined, OwnGame, Update } from "protocol" */
/** @import { Connection } from "../play/connection.js" */
import { BoardView } from "../play/board_view.js";
import { nameForm, questionOnASheet, questionView } from "../play/company.js";
import { Controller } from "../play/controller.js";
import { Fit } from "../play/fit.js";
import { Focus, moveFocus } from "../play/focus.js";
import { handView } from "../play/hand.js";
import { Leader } from "../play/leader.js";
import { ownGames } from "../play/own_games.js";
import { pointAt, pointingHand, wayTo } from "../play/pointing_hand.js";
import { raceNews } from "../play/race_view.js";
import { reactionsSheet } from "../play/reactions.js";
import { seatsView } from "../play/seats.js";
import { bannerView, headline, promptOf, statusView, verbButtons } from "../play/turn.js";
import { VerbRow } from "../play/verb_row.js";
import { guestsSheet } from "../sheets/guests.js";
import { logSheet } from "../sheets/log.js";
import { resultsSheet } from "../sheets/results.js";
import { rulesSheet } from "../sheets/rules.js";
import { settingsSheet } from "../sheets/settings.js";
import { callAttention } from "../ui/attention.js";
import { h } from "../ui/dom.js";
import { input } from "../ui/input.js";
import { knowNames } from "../ui/names.js";
import { joined, say } from "../ui/say.js";
import { closeSheet, offerSheet, openSheet, redraw, sheetName, tell } from "../ui/shell.js";
import { allowSounds, playSound } from "../ui/sound.js";
import { readAloud } from "../ui/speech.js";
import { personal, player, recall } from "../ui/storage.js";
import { button } from "../ui/widgets.js";
import { nextGameButton } from "./game_list.js";
import { Lesson } from "./lesson.js";

export class GamePage {
  /** What a screen reader is told. */
  #news = "";
  #hasMoved = false;
  #verbs = new VerbRow();
  #focus = new Focus();
  #fit = new Fit();
  /** Another of this browser's games, which waits for its player. @type {OwnGame | undefined} */
  #next;

  /** @param {Connection} connection @param {Joined} admitted @param {Update} update */
  constructor(connection, admitted, update) {
    this.game = new Controller(connection, admitted, update, {
      shown: (before) => this.#shown(before),
      frame: () => this.lesson.board || this.board.paint(),
    });
    knowNames(update.view.names);
    this.board = new BoardView(this.game);
    this.leader = new Leader(this.game);
    this.lesson = new Lesson(this.game);
    this.game.art.dress();
    allowSounds();
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("visibilitychange", () => {
      void this.game.catchUp();
      redraw();
    });
    queueMicrotask(() => this.#arrive());
  }

  #arrive() {
    const { game } = this;
    if (game.view.outcome) openSheet(this.#results());
    else if (game.joined.owner && game.update.awaited) offerSheet(guestsSheet(game));
    const unsaved = say("You play on against bots. This game is not saved.");
    tell(game.connection.isATrial ? unsaved : game.joined.notice);
    void this.#lookForOtherGames();
  }

  /** It also puts this seat in the server's cookie. */
  async #lookForOtherGames() {
    const [{ table }, { token, seat }] = [this.game.connection, this.game.joined];
    const own = seat === null ? null : await ownGames({ table, token, player }).catch(() => null);
    this.#next = own?.games.find((game) => game.waits && game.table !== table);
    redraw();
  }

  rejoined() {
    this.game.rejoined();
    this.lesson.rejoined();
    void this.#lookForOtherGames();
    // Pictures that were asked for while the server was away.
    for (const image of document.images) {
      if (image.complete && !image.naturalWidth) image.setAttribute("src", image.src);
    }
  }

  /** @param {Update} before */
  #shown(before) {
    const { game } = this;
    const { update, view } = game;
    knowNames(view.names);
    const [moved, ours] = [update.revision !== before.revision, update.actions.length > 0];
    const turnHasCome = ours && !before.actions.length;
    this.leader.shown(before);
    this.lesson.called = turnHasCome || (this.lesson.called && ours);
    // A race waits for nobody, and the results belong over their own board.
    const starts = update.race?.count && !before.race?.count;
    if (starts || (view.outcome && !before.view.outcome)) this.lesson.close();
    this.#hasMoved ||= view.turn !== before.view.turn && before.view.turn_seat === game.joined.seat;
    if (update.race?.title) this.#news = raceNews(before, update) || this.#news;
    else if (moved || turnHasCome) {
      const events = update.events.map((event) => event.text);
      this.#news = joined(" ", [...events, ours && `${headline(update)}. ${promptOf(game)}`]);
    }
    if (sheetName() === "results") offerSheet(null); // they stay, unless the end has been undone
    if (turnHasCome) playSound("turn");
    if (!ours && before.actions.length && !update.race) void this.#lookForOtherGames();
    if (before.undo_asked && !update.undo_asked && update.mover === null) {
      tell(moved ? say("The move has been taken back.") : say("The move stands."));
    }
    if (update.deal !== before.deal) tell(say("A rematch has begun."));
    if (update.stalled && !before.stalled) tell(update.stalled);
    if (before.awaited && !update.awaited && sheetName() === "guests") offerSheet(null);
    if (view.outcome && !before.view.outcome) {
      playSound(view.outcome.winners.length ? "win" : "push");
      offerSheet(this.#results({ celebrate: true }));
    }
  }

  /** Of the present game. */
  #results(options = {}) {
    return resultsSheet(this.game, this.game.update.earlier.length, options);
  }

  question() {
    return questionOnASheet(this.game);
  }

  wayBack() {
    return this.lesson.board && (() => this.lesson.close());
  }

  /** @param {string} label */
  #lessonButton(label, classes = "") {
    const open = () => {
      closeSheet();
      this.lesson.open();
    };
    return button(label, !this.game.connection.lost && open, { sign: "cap", class: classes });
  }

  title() {
    const { connection, follower, info } = this.game;
    const state = connection.lost ? say("No connection") : headline(follower.latest);
    return `${follower.latest.actions.length ? "▶ " : ""}${state} · ${info.name}`;
  }

  view() {
    const { game, board, lesson } = this;
    if (lesson.board) return lesson.view(lesson.board);
    const verbs = game.view.outcome
      ? [
          button(say("Results"), () => openSheet(this.#results()), {
            class: "primary",
            sign: "cup",
          }),
        ]
      : verbButtons(game);
    if (!verbs.length && this.#next && !game.busy && !game.update.actions.length) {
      verbs.push(nextGameButton(this.#next));
    }
    const begun = this.#hasMoved || game.update.race?.running;
    const { seat } = game.joined;
    const waits = seat !== null && game.update.awaited > 0;
    const named =
      seat === null || game.connection.isATrial || game.update.company?.named.includes(seat);
    const unnamed = !named && !recall(personal("name")) && !begun && !game.update.young;
    const latest = game.update.recent[0]?.text ?? "";
    const told = game.racer.lane || game.scene.lines.some((line) => line.text === latest);
    const news = !told && latest;
    return h(
      "main.stack.game",
      {
        key: "game",
        class: [game.update.race && "race", input.kind === "keyboard" && "by-keys"],
        style: `--ratio: ${board.ratio}`,
        "aria-busy": game.busy,
        "data-revision": game.update.revision,
        onkeydown: !game.racer.lane && moveFocus,
      },
      questionView(game) ||
        bannerView(game, waits && this.#lessonButton(say("Learn"), "primary learn")),
      board.view(),
      h(
        "div.stack.panel",
        { key: "panel" },
        handView(game),
        board.race.view(),
        this.#verbs.view(verbs),
        !verbs.length &&
          !unnamed &&
          news &&
          h("div.verbs.news", { key: "news" }, h("p.well.faint", news)),
        seatsView(game, unnamed && nameForm(game), statusView(game)),
      ),
      // On a short screen they are scrolled to, and what they do shows at the top.
      h(
        "nav.tools",
        { key: "tools", "aria-label": say("Tools"), onclick: () => scrollTo(0, 0) },
        this.#tools().map(toolButton),
      ),
      h("p.unseen", { key: "news", "aria-live": "polite" }, this.#news),
      game.update.young && pointingHand(game.art),
    );
  }

  drawn() {
    const covered = Boolean(sheetName() || this.lesson.board) || document.hidden;
    if (this.lesson.board) {
      this.lesson.drawn(this.lesson.board);
      this.#focus = new Focus(); // it has to find the game's board again
    } else this.#gameDrawn();
    this.game.racer.pause(covered);
    this.leader.keep(covered);
    const { connection, follower, info } = this.game;
    const own = {
      table: connection.table,
      name: info.name,
      call: say("Your turn"),
      url: location.href,
    };
    if (!follower.latest.past) callAttention(follower.latest.actions.length ? [own] : []);
    const missed = this.game.endings.missed(this.game.update);
    if (missed !== null && !sheetName()) openSheet(resultsSheet(this.game, missed));
  }

  #gameDrawn() {
    const [{ game }, { update }] = [this, this.game];
    this.#fit.keep();
    this.board.drawn();
    this.#focus.keep(game);
    pointAt(update.young && !sheetName() ? wayTo(game, game.hinted) : null);
    // Only the step's own prompt is the same for every seat. That of a choice may give it away.
    const concerns = update.actions.length > 0 || update.awaited || update.view.outcome;
    if (!game.busy) readAloud(concerns ? [headline(update), update.prompt] : []);
  }

  /** @returns {Tool[]} */
  #tools() {
    const { game, board } = this;
    const [plays, { undo, hints }] = [game.joined.seat !== null, game.update];
    const hint = hints
      ? () => game.askForAHint()
      : () => tell(say("There are no hints at this table."));
    const hasCompany = game.info.seats.filter(({ bot }) => !bot).length > 1;
    /** @type {(Tool | false)[]} */
    const tools = [
      game.connection.isATrial && ["", "home", say("Back"), () => game.connection.goTo()],
      plays && [
        "u",
        "undo",
        say("Undo"),
        Boolean(undo) && !game.busy && (() => game.change("undo")),
      ],
      plays && ["h", "bulb", say("Hint"), game.ready && hint],
      board.canZoom && [
        "z",
        "zoom",
        board.zoomed ? say("Fit") : say("Zoom"),
        () => board.toggleZoom(),
      ],
      plays && hasCompany && ["e", "smile", say("React"), () => openSheet(reactionsSheet(game))],
      ["l", "list", say("Log"), () => openSheet(logSheet(game))],
      [
        "?",
        "book",
        say("Rules"),
        () => openSheet(rulesSheet(game, () => this.#lessonButton(say("Learn to play")))),
      ],
      game.joined.owner && ["g", "people", say("Guests"), () => openSheet(guestsSheet(game))],
      ["", "sliders", say("Settings"), () => openSheet(settingsSheet(game))],
    ];
    return tools.filter((tool) => tool !== false);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [{ game }, { key, target, shiftKey, ctrlKey, metaKey, altKey }] = [this, event];
    if (sheetName() || target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
    if (this.lesson.board) return this.lesson.key(event);
    if (this.board.race.key(event)) return;
    const letter = key.toLowerCase();
    const press = this.#tools().find(([shortcut]) => shortcut === letter)?.[3];
    if (press) press();
    else if (letter === "r") game.turnSpare(shiftKey ? -1 : 1);
    else if (key === "Escape" && game.update.past) game.follower.skip();
    else if (key === "Escape") game.back();
    else game.pressShortcut(letter);
  }
}

/** Its key, its sign, its label and what it does. @typedef {[string, string, string, false | (() => unknown)]} Tool */

/** @param {Tool} tool */
function toolButton([shortcut, sign, label, press]) {
  return button(label, press, {
    key: sign,
    sign,
    title: label,
    "aria-keyshortcuts": shortcut || null,
  });
}
