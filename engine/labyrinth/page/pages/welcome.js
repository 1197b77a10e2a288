// For a visitor with no table.

/** @import { Child } from "../ui/dom.js" */
/** @import { Page } from "../ui/shell.js" */
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { recall } from "../ui/storage.js";
import { textForm } from "../ui/widgets.js";

export function logo() {
  return h("h1.logo", {}, h("img", { src: "logo.webp", alt: "Labyrinth" }));
}

/** @param {Child[]} children */
export function doorstep(...children) {
  return h("main.doorstep", { key: "doorstep" }, logo(), ...children);
}

export function wayToTheLobby() {
  return recall("key") && h("a.button", { href: "./" }, sign("home"), say("Lobby"));
}

/** @param {"no-link" | "broken-link" | "bad-key" | "unreachable"} why @returns {Page} */
export function welcome(why) {
  const text = {
    "no-link": say(
      "To play, open the link that you were sent, or point your camera at the host’s QR code.",
    ),
    "broken-link": say("That is not a link to a table. Copy all of it, with the part after the #."),
    "bad-key": say("That is not this server’s key."),
    unreachable: say("The server cannot be reached."),
  }[why];
  /** @param {string} key */
  const enter = (key) => location.replace(`#key=${key.replace(/^.*#key=/, "")}`);
  const form = textForm(say("The server’s key"), say("Enter"), enter, { type: "password" });
  const summary = h("summary", {}, say("I run this server"));
  return {
    title: () => "Labyrinth",
    view: () =>
      doorstep(
        h("p", {}, text),
        why === "broken-link" && wayToTheLobby(),
        h("details", { open: why === "bad-key" }, summary, form),
      ),
  };
}
