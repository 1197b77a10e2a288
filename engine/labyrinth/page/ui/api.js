// Plain requests to the server.

import { language, say } from "./say.js";
import { recall } from "./storage.js";

export class Refusal extends Error {
  /** @param {import("protocol").Failure} failure */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @typedef {{headers?: Record<string, string>, signal?: AbortSignal, keepalive?: boolean}} Options */

/** @returns {never} */
function unreachable() {
  throw new Refusal({ code: "unreachable", message: say("The server cannot be reached.") });
}

/** @param {string} method @param {string} path @param {object | string} [body] @param {Options} options */
async function answerTo(method, path, body, { headers, ...options } = {}) {
  const url = new URL(`api/${path}`, location.href);
  url.searchParams.set("language", language);
  const answer = await fetch(url, {
    method,
    headers: { "Content-Type": "application/json", ...headers },
    body: typeof body === "object" ? JSON.stringify(body) : body,
    referrerPolicy: "same-origin", // or older browsers give their origin as null
    cache: "no-store", // or one that waits would hold up others to the same address
    ...options,
  }).catch(unreachable);
  if (!answer.ok) throw new Refusal(await answer.json().catch(unreachable));
  return answer;
}

/**
 * Throws a Refusal. A body that is not text goes as JSON.
 * @param {string} method @param {string} path @param {object | string} [body] @param {Options} [options]
 */
export async function request(method, path, body, options) {
  return (await answerTo(method, path, body, options)).json().catch(unreachable);
}

/** With the server's key. @param {string} method @param {string} path @param {object} [body] */
export function asOwner(method, path, body, key = recall("key")) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  return request(method, path, body, { headers });
}

/** Each line of JSON in the answer, as it comes. @param {string} path @param {object} body @param {Options} options */
export async function* lines(path, body, options) {
  const answer = await answerTo("POST", path, body, options);
  const [reader, decoder] = [answer.body?.getReader() ?? unreachable(), new TextDecoder()];
  for (let rest = "", part; !(part = await reader.read()).done;) {
    const whole = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) yield JSON.parse(line);
  }
}

/** Waits so long, or less if the tab is hidden or shown meanwhile. @param {number} milliseconds */
export function untilShown(milliseconds) {
  return new Promise((then) => {
    const end = () => then(removeEventListener("visibilitychange", end));
    addEventListener("visibilitychange", end);
    setTimeout(end, milliseconds);
  });
}
