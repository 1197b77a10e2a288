// How long is left of a turn, at a table with a timer.

/** @import { Follower } from "./follower.js" */
import { h, sign } from "../ui/dom.js";
import { say } from "../ui/say.js";
import { redraw } from "../ui/shell.js";
import { duration } from "../ui/times.js";

/** In seconds. Below the first it counts them, and below the second it warns. */
const [COUNTED, NEARLY_UP] = [600, 10];
let timer = 0;

/** @param {Follower} follower */
export function timeLeftView({ latest, heardAt }) {
  clearTimeout(timer);
  if (typeof latest.seconds_left !== "number") return null;
  const exact = Math.max(0, latest.seconds_left - (Date.now() - heardAt) / 1000);
  const left = Math.ceil(exact);
  if (left) timer = setTimeout(redraw, 1000 * (exact % (left > COUNTED ? 60 : 1)) + 20);
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h(
    "span.line.time-left",
    { role: "timer", "aria-label": say("Time left"), class: left <= NEARLY_UP && "warning" },
    sign("clock"),
    left > COUNTED ? duration(left, "short", 2) : clock,
  );
}
