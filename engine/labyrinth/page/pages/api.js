// The requests that take the server's key.

import { language, say } from "../ui/say.js";
import { recall } from "../ui/storage.js";

export class Refusal extends Error {
  /** @param {import("protocol").Failure} failure */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** Throws a Refusal. @param {string} method @param {string} path @param {object} [body] */
export async function request(method, path, body, key = recall("key")) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  let answer, content;
  try {
    const url = new URL(`api/${path}`, location.href);
    url.searchParams.set("language", language);
    answer = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    content = await answer.json();
  } catch {
    throw new Refusal({ code: "unreachable", message: say("The server cannot be reached.") });
  }
  if (!answer.ok) throw new Refusal(content);
  return content;
}
