/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { wayToTheLobby } from "../pages/welcome.js";
import { nameForm } from "../play/company.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { closeSheet } from "../ui/shell.js";
import { soundIsOn, switchSound } from "../ui/sound.js";
import { languageField, toggle } from "../ui/widgets.js";

/** @param {Controller} game @returns {Sheet} */
export function settingsSheet(game) {
  const view = () => [
    game.joined.seat !== null && nameForm(game, closeSheet),
    toggle(say("Sound"), soundIsOn(), switchSound),
    languageField(),
    anotherSeat(game),
    wayToTheLobby(),
  ];
  return { name: "settings", title: say("Settings"), view };
}

/** For two people with one browser. @param {Controller} game */
function anotherSeat({ connection, update }) {
  const offered = connection.invited && !connection.lost && Boolean(update.company?.empty.length);
  const link = { href: connection.anotherPlayersLink, target: "_blank", onclick: closeSheet };
  return offered && h("a.button", link, sign("people"), say("Take another seat, in a new tab"));
}
