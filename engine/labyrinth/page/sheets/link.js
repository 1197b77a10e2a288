// A link, to be scanned, copied or typed as a code.

/** @import { Links } from "protocol" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { openSheet, tell } from "../ui/shell.js";
import { button, qrCode, select } from "../ui/widgets.js";

/** Which of the server's addresses is shown. */
let address = 0;

/** @param {Links} answer @param {string} caption @param {(url: string) => Child} beside Its button. */
export function linkView({ links, code }, caption, beside = () => null) {
  const { url, qr } = links[address] ?? links[0];
  const hosts = links.map((link) => new URL(link.url).hostname);
  const where = url.replace(/^https?:\/\/|\/?#.*/g, "");
  const tip = say("If a phone cannot connect, try another.");
  return [
    qrCode(qr, say("The link, as a QR code")),
    h("p", caption),
    h("div.row", button(say("Copy link"), copyLink, { sign: "copy" }), beside(url)),
    h("input", { readonly: true, value: url, "aria-label": say("Link") }),
    code && h("small", say("Or enter this code at {where} within ten minutes.", { where })),
    code && h("p.code", code),
    hosts.length > 1 && select(say("Address"), hosts, address, (n) => (address = n), tip),
  ];
}

/** @param {Controller} game @param {string} type Of the request. @param {string} title @param {string} caption */
export async function showLink(game, type, title, caption) {
  const answer = await game.ask(type, { seat: game.joined.seat });
  if (answer.type !== "links") return;
  openSheet({
    name: "link",
    title,
    view: () => h("div.stack.invitation", linkView(answer, caption)),
  });
}

/** `navigator.clipboard` is missing where a page comes by plain http. */
function copyLink() {
  const field = document.querySelector(".invitation input");
  if (field instanceof HTMLInputElement) field.select();
  const copied = document.execCommand("copy");
  tell(copied ? say("The link has been copied.") : say("Copy the link from the box."));
}
