/** @import { Controller } from "../play/controller.js" */
/** @import { Sheet } from "../ui/shell.js" */
import { wayToTheLobby } from "../pages/welcome.js";
import { nameForm } from "../play/company.js";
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
    wayToTheLobby(),
  ];
  return { name: "settings", title: say("Settings"), view };
}
