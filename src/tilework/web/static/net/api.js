/** Requests over HTTP, and the tokens that this browser holds. */

import { getStored, setStored } from "../ui/storage.js";

/** An error from the server, or one with the code `offline` if it could not be reached. */
export class ServerError extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @type {(error: unknown, code: string) => boolean} */
export const hasCode = (error, code) => error instanceof ServerError && error.code === code;

export const hostToken = () => getStored("host", "");

/** @type {(token: string | null) => void} */
export const setHostToken = (token) => setStored("host", token);

/** The room that this browser last joined as a guest. */
export const joinedRoom = () => getStored("guest", { room: "", token: "" });

export const forgetJoinedRoom = () => setStored("guest", null);

/** @type {() => Record<string, string>} by screen, such as `score/3`, the tokens from links */
export const linkTokens = () => getStored("links", {});

/** @type {(screen: string, token: string | null) => void} the latest is kept last */
export function setLinkToken(screen, token) {
  const { [screen]: _, ...others } = linkTokens();
  setStored("links", token ? { ...others, [screen]: token } : others);
}

/** @type {(screen: string) => string} for a screen that a link may have opened to this phone */
export const tokenFor = (screen) => hostToken() || linkTokens()[screen] || joinedRoom().token;

let screen = new AbortController();
addEventListener("hashchange", () => {
  screen.abort();
  screen = new AbortController();
});

/**
 * Rejects with an `AbortError` if the visitor has gone to another screen meanwhile, so that a late
 * reply cannot take them anywhere or open a dialog there.
 * @template {keyof HttpResponses} Route
 * @param {Route} route
 * @param {object} [request]
 * @param {Record<string, string>} [request.params] the route's `{names}`, then the query
 * @param {HttpBody | Blob} [request.body] a file is sent as it is, anything else as JSON
 * @param {string} [request.token]
 * @param {AbortSignal} [request.signal] cancels the request
 * @returns {Promise<HttpResponses[Route]>}
 */
export async function api(route, { params = {}, body, token = hostToken(), signal } = {}) {
  const askedFrom = screen.signal;
  const [method, template] = route.split(" ");
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(params[name]));
  const query = Object.entries(params).filter(([name]) => !template.includes(`{${name}}`));
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, {
    method,
    signal,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  askedFrom.throwIfAborted();
  signal?.throwIfAborted();
  if (response?.ok && answer) return answer;
  const message = "Tilework is not answering. Check that it is running, then try again.";
  throw new ServerError(answer?.error ?? { code: "offline", message });
}

/** @param {JoinRoom} body a QR code's invitation, or a typed code, to trade for a room's id */
export async function join(body) {
  const joined = await api("POST /api/join", { body, token: joinedRoom().token });
  setStored("guest", joined);
  return joined.room;
}
