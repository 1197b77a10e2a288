// The requests that take the server's key.

import { request } from "../ui/api.js";
import { recall } from "../ui/storage.js";

/** Throws a Refusal. @param {string} method @param {string} path @param {object} [body] */
export function asOwner(method, path, body, key = recall("key")) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  return request(method, path, body, { headers });
}
