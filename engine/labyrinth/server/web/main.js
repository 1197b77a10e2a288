// What follows the # decides the page: a table's link, the server's key, or nothing.

import { Lobby } from "./pages/lobby.js";
import { tableAt } from "./pages/table.js";
import { welcome } from "./pages/welcome.js";
import { show } from "./ui/shell.js";
import { recall, remember } from "./ui/storage.js";

const fragment = location.hash.slice(1).replace(/[.,)>]+$/, "");
const link = /^([a-z2-7]{16})\.([a-z0-9_-]+)$/.exec(fragment.toLowerCase());

if (fragment.startsWith("key=")) {
  remember("key", fragment.slice("key=".length));
  history.replaceState(history.state, "", location.pathname); // or it would be shared by mistake
}

if (link) show(tableAt(link[1], link[2]));
else if (fragment && !fragment.startsWith("key=")) show(welcome("broken-link"));
else show(recall("key") ? new Lobby() : welcome("no-link"));

addEventListener("hashchange", () => location.reload());
