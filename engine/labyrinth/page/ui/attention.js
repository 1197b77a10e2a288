// Saying that a game waits for the player: on the icon, and by a notification if they have asked.

import { say } from "./say.js";
import { redraw, tell } from "./shell.js";
import { recall, remember } from "./storage.js";
import { toggle } from "./widgets.js";

/** @typedef {{table: string, name: string, call: string, url: string}} Waiting */

/** @type {string[]} */
let waiting = [];

/** A page that comes by plain http may not. */
const canNotify = () => isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const notifies = () => canNotify() && Notification.permission === "granted" && !!recall("notify");

/** @param {Waiting[]} games All that wait now. */
export function callAttention(games) {
  const [before, now] = [waiting, (waiting = games.map(({ table }) => table))];
  if (String(before) === String(now)) return;
  const icon = document.querySelector('link[rel="icon"]');
  icon?.setAttribute("href", now.length ? "icon-turn.png" : "icon.png");
  navigator.setAppBadge?.(now.length).catch(() => {});
  if (!notifies()) return;
  const news = games.filter(({ table }) => document.hidden && !before.includes(table));
  const over = before.filter((table) => !now.includes(table));
  void notify(news, over).catch(() => {}); // the icon has said it
}

/** @param {Waiting[]} games @param {string[]} over */
async function notify(games, over) {
  await navigator.serviceWorker.register("worker.js");
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications()) if (over.includes(shown.tag)) shown.close();
  for (const { table, name, call, url } of games) {
    const options = { body: name, tag: table, icon: "app-192.png", data: url };
    await worker.showNotification(call, options);
  }
}

/** Nothing where the browser would not allow one. */
export function notifyField() {
  /** @param {boolean} on */
  async function change(on) {
    const granted = on && (await Notification.requestPermission()) === "granted";
    remember("notify", granted ? "yes" : "");
    if (on && !granted) tell(say("The browser’s settings do not allow notifications here."));
    redraw();
  }
  const tip = say("While this page is open in a tab.");
  return canNotify() && toggle(say("Tell me when it is my turn"), notifies(), change, tip);
}
