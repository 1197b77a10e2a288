// A table, from knocking at its door until being turned away.

/** @import { Joined } from "protocol" */
/** @import { Page } from "../ui/shell.js" */
import { Connection } from "../play/connection.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw, show } from "../ui/shell.js";
import { button } from "../ui/widgets.js";
import { doorView } from "./door.js";
import { GamePage } from "./game.js";
import { doorstep, wayHome } from "./welcome.js";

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
      } else if (message.type === "reaction") page?.game.reactions.show(message);
      else if (page) page.game.follower.take(message);
      else if (joined) show((page = new GamePage(connection, joined, message)));
    },
    changed: () => (connection.refusal ? show(outside) : redraw()),
  });

  /** @type {Page} */
  const outside = {
    title: () => "Labyrinth",
    view() {
      const { refusal, lost } = connection;
      const cutOff = say(
        "That is not a link to a table. Copy all of it, with the part after the #.",
      );
      const why = !token && !joined && refusal?.code === "bad-token" ? cutOff : refusal?.message;
      const waiting = lost ? say("The table cannot be reached. Trying again…") : say("Joining…");
      const unseated = refusal?.code === "bad-token" && connection.invited;
      const again = button(say("Try again"), () => location.reload(), {
        class: !unseated && !refusal?.door && "primary",
      });
      const sit = button(say("Take a seat"), () => connection.useTheInvitation(), {
        class: "primary",
      });
      return doorstep(
        refusal?.door
          ? doorView(connection, refusal.door, lost ? waiting : refusal.message)
          : h("p", { role: "status" }, why ?? waiting),
        unseated && [h("p", say("Do you want to take an empty seat, if there is one?")), sit],
        refusal && refusal.code !== "pick-a-seat" && h("div.row", wayHome(), again),
      );
    },
  };
  return outside;
}
