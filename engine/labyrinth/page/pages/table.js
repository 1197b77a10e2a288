// A table, from knocking at its door until being turned away.

/** @import { Joined } from "protocol" */
/** @import { Page } from "../ui/shell.js" */
import { Connection } from "../play/connection.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw, show } from "../ui/shell.js";
import { button } from "../ui/widgets.js";
import { GamePage } from "./game.js";
import { doorstep, wayToTheLobby } from "./welcome.js";

/** @param {string} table @param {string} token @returns {Page} */
export function tableAt(table, token) {
  /** @type {Joined | undefined} */
  let joined;
  /** @type {GamePage | undefined} */
  let page;

  const connection = new Connection(table, token, {
    hear(message) {
      if (message.type === "joined") {
        // The theme or the server's release has changed meanwhile.
        if (joined && joined.art?.path !== message.art?.path) location.reload();
        joined = message;
        page?.rejoined();
      } else if (page) page.game.follower.take(message);
      else if (joined) show((page = new GamePage(connection, joined, message)));
    },
    changed: () => (connection.refusal ? show(outside) : redraw()),
  });

  /** @type {Page} */
  const outside = {
    title: () => "Labyrinth",
    view() {
      const { refusal, lost } = connection;
      const waiting = lost ? say("The table cannot be reached. Trying again…") : say("Joining…");
      const unseated = refusal?.code === "bad-token" && connection.invited;
      const again = button(say("Try again"), () => location.reload(), {
        class: !unseated && "primary",
      });
      const sit = button(say("Take a seat"), () => connection.useTheInvitation(), {
        class: "primary",
      });
      return doorstep(
        h("p", { role: "status" }, refusal?.message ?? waiting),
        unseated && [h("p", {}, say("Do you want to take an empty seat, if there is one?")), sit],
        refusal && h("div.row", {}, wayToTheLobby(), again),
      );
    },
  };
  return outside;
}
