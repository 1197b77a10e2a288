// Plain requests to the server.

import { language, say } from "./say.js";

export class Refusal extends Error {
  /** @param {import("protocol").Failure} failure */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * Throws a Refusal. A body that is not text goes as JSON.
 * @param {string} method @param {string} path @param {object | string} [body]
 * @param {{headers?: Record<string, string>, signal?: AbortSignal, keepalive?: boolean}} options
 */
export async function request(method, path, body, { headers, ...options } = {}) {
  let answer, content;
  try {
    const url = new URL(`api/${path}`, location.href);
    url.searchParams.set("language", language);
    answer = await fetch(url, {
      method,
      headers: { "Content-Type": "application/json", ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : body,
      referrerPolicy: "same-origin", // or older browsers give their origin as null
      cache: "no-store", // or one that waits would hold up others to the same address
      ...options,
    });
    content = await answer.json();
  } catch {
    throw new Refusal({ code: "unreachable", message: say("The server cannot be reached.") });
  }
  if (!answer.ok) throw new Refusal(content);
  return content;
}

/** Waits so long, or less if the tab is hidden or shown meanwhile. @param {number} milliseconds */
export function untilShown(milliseconds) {
  return new Promise((then) => {
    const end = () => then(removeEventListener("visibilitychange", end));
    addEventListener("visibilitychange", end);
    setTimeout(end, milliseconds);
  });
}
