/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { wayHome } from "../pages/welcome.js";
import { nameForm } from "../play/company.js";
import { muteField } from "../play/reactions.js";
import { notifyField } from "../ui/attention.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { closeSheet } from "../ui/shell.js";
import { soundIsOn, switchSound } from "../ui/sound.js";
import { aloudField } from "../ui/speech.js";
import { button, languageField, toggle } from "../ui/widgets.js";
import { showLink } from "./link.js";

/** @param {Controller} game @returns {Sheet} */
export function settingsSheet(game) {
  const plays = game.joined.seat !== null;
  /** @param {string} type @param {string} title @param {string} caption */
  const linking = (type, title, caption) =>
    button(title, !game.connection.lost && (() => showLink(game, type, title, caption)));
  const view = () => [
    plays && nameForm(game, closeSheet),
    toggle(say("Sound"), soundIsOn(), switchSound),
    plays && aloudField(),
    muteField(),
    plays && notifyField(),
    languageField(),
    plays &&
      linking(
        "seat-link",
        say("Play on another device"),
        say("This opens your seat and shows your secrets, so keep it to yourself."),
      ),
    plays &&
      (game.update.company?.guests.length ?? 0) > 1 &&
      linking(
        "asking-link",
        say("Let someone back in"),
        say("With this, a player who has lost their seat can ask for it."),
      ),
    anotherSeat(game),
    wayHome(),
  ];
  return { name: "settings", title: say("Settings"), view };
}

/** For two people with one browser. @param {Controller} game */
function anotherSeat({ connection, update }) {
  const offered = connection.invited && !connection.lost && Boolean(update.company?.empty.length);
  const link = { href: connection.anotherPlayersLink(), target: "_blank", onclick: closeSheet };
  return offered && h("a.button", link, sign("people"), say("Take another seat, in a new tab"));
}
