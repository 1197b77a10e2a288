// What follows the # decides the page: a table's link, the server's key, or nothing.

import { enterWith, Lobby } from "./pages/lobby.js";
import { tableAt } from "./pages/table.js";
import { welcome } from "./pages/welcome.js";
import { loadWords } from "./ui/say.js";
import { show } from "./ui/shell.js";
import { recall } from "./ui/storage.js";

const fragment = location.hash.slice(1).replace(/[.,)>]+$/, "");
/** With no token, it is for the seat that this browser holds there. */
const link = /^([a-z2-7]{16})(?:\.([a-z0-9_-]+))?$/.exec(fragment.toLowerCase());

loadWords().then(() => {
  if (link) show(tableAt(link[1], link[2] ?? ""));
  else if (fragment.startsWith("key=")) void enterWith(fragment.slice("key=".length));
  else if (fragment) show(welcome("broken-link"));
  else show(recall("key") ? new Lobby() : welcome("no-link"));
});

addEventListener("hashchange", () => location.reload());
