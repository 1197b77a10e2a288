// Two ways to carry the same messages: a WebSocket, and plain requests where none can be opened.

import { request, untilShown } from "../ui/api.js";

/** @typedef {{ send(text: string): void, close(): void }} Wire */
/** Neither is called once the wire has been closed. @typedef {{ hear(message: any): void, broke(): void }} Ear */

/** In milliseconds. A browser has six requests to share among its tabs, so a hidden one holds none. */
const BETWEEN_LOOKS = 2000;
const MOST_AT_ONCE = 20;

/** @param {string} table @param {string} join @param {Ear} ear @returns {Wire} */
export function openSocket(table, join, ear) {
  const url = new URL(`api/tables/${table}/socket`, location.href);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.onopen = () => socket.send(join);
  socket.onmessage = (event) => ear.hear(JSON.parse(event.data));
  socket.onclose = () => ear.broke();
  return {
    send: (text) => socket.send(text),
    close: () => Object.assign(socket, { onclose: null, onmessage: null }).close(),
  };
}

/** @param {string} table @param {string} join @param {Ear} ear @returns {Wire} */
export function openLine(table, join, ear) {
  const [path, stop] = [`tables/${table}/line`, new AbortController()];
  const options = { signal: stop.signal, headers: { "Labyrinth-Line": "" } };
  const broke = () => stop.signal.aborted || ear.broke();
  /** @type {string[]} */
  const unsent = [];
  let sending = false;

  async function listen() {
    let answer = await request("POST", path, join, { signal: stop.signal });
    options.headers["Labyrinth-Line"] = answer.line;
    for (;;) {
      for (const message of answer.messages) if (!stop.signal.aborted) ear.hear(message);
      if (answer.closed) return;
      if (document.hidden) await untilShown(BETWEEN_LOOKS);
      answer = await request("GET", document.hidden ? `${path}?wait=no` : path, undefined, options);
    }
  }

  /** One request at a time, so that the messages keep their order. */
  async function flush() {
    for (sending = true; unsent.length;) {
      await request("PUT", path, unsent.splice(0, MOST_AT_ONCE).join("\n"), options);
    }
    sending = false;
  }

  function close() {
    stop.abort();
    removeEventListener("pagehide", close);
    const { headers } = options;
    if (!headers["Labyrinth-Line"]) return;
    request("DELETE", path, undefined, { headers, keepalive: true }).catch(() => {});
  }

  addEventListener("pagehide", close);
  listen().then(broke, broke);
  return {
    send(text) {
      unsent.push(text);
      if (!sending) flush().catch(broke);
    },
    close,
  };
}
