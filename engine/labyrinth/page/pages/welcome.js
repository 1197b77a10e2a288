// For a visitor with no table's link: their own games, if they have any, and the ways in.

/** @import { Child } from "../ui/dom.js" */
/** @import { Page } from "../ui/shell.js" */
import { request } from "../ui/api.js";
import { notifyField } from "../ui/attention.js";
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { tell } from "../ui/shell.js";
import { recall } from "../ui/storage.js";
import { languageField, textForm } from "../ui/widgets.js";
import { GameList } from "./game_list.js";

export function logo() {
  return h("h1.logo", h("img", { src: "logo.webp", alt: "Labyrinth" }));
}

/** @param {Child[]} children */
export function doorstep(...children) {
  return h("main.stack.doorstep", { key: "doorstep" }, logo(), ...children);
}

export function wayHome() {
  return h(
    "a.button",
    { href: "./" },
    sign("home"),
    recall("key") ? say("Lobby") : say("My games"),
  );
}

/** A link will do too, since a page on a home screen has no address bar. */
export function codeForm() {
  /** @param {string} code */
  async function enter(code) {
    if (code.includes("#")) return location.assign(code.slice(code.indexOf("#")));
    await request("POST", "code", { code }).then(
      ({ table, token }) => location.assign(`#${table}.${token}`),
      (refusal) => tell(refusal.message),
    );
  }
  const props = { autocapitalize: "characters", autocomplete: "off", spellcheck: "false" };
  const help = say(
    "Your other device gives a code under Settings. If you have lost your seat, another player can give you one there.",
  );
  return h(
    "details",
    { key: "code" },
    h("summary", say("I have a code, or have lost my seat")),
    h("p.faint", help),
    textForm(say("Code"), say("Join"), enter, props),
  );
}

/** @param {"no-link" | "broken-link" | "bad-key"} why @returns {Page} */
export function welcome(why, list = new GameList()) {
  const text = {
    "no-link": say(
      "To play, open the link that you were sent, or point your camera at the host’s QR code.",
    ),
    "broken-link": say("That is not a link to a table. Copy all of it, with the part after the #."),
    "bad-key": say("That is not this server’s key."),
  }[why];
  /** @param {string} key */
  const enter = (key) => location.replace(`#key=${key.replace(/^.*#key=/, "")}`);
  function view() {
    const form = textForm(say("The server’s key"), say("Enter"), enter, { type: "password" });
    const summary = h("summary", say("I run this server"));
    const [games, noGames] = [list.view(), list.games?.length === 0 || (!list.games && list.lost)];
    return doorstep(
      (why !== "no-link" || noGames) && h("p", text),
      why === "broken-link" && recall("key") && wayHome(),
      games,
      h(
        "footer",
        { key: "footer" },
        games && notifyField(),
        codeForm(),
        h("details", { key: "key", open: why === "bad-key" }, summary, form),
        languageField(),
      ),
    );
  }
  return { title: () => list.titled("Labyrinth"), view };
}
