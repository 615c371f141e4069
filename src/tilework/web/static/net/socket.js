/** A WebSocket that sends a heartbeat, and reconnects with backoff after any break. */

import { ServerError } from "./api.js";

const PING_MS = 3000;
const TIMEOUT_MS = 7000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
/** Bad hello, bad token, forbidden, not found, and replaced by a newer tab: no use trying again. */
const FINAL_CLOSES = [4400, 4401, 4403, 4404, 4409];

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message hears all but errors and pongs
 * @property {(online: boolean) => void} status
 * @property {(error: ServerError) => void} closed the server has closed the socket for good
 */

export class ReconnectingSocket {
  online = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #retry = 0;
  /** When the oldest unanswered ping was sent, or 0. */
  #waitingSince = 0;
  #error = { code: "closed", message: "The server closed the connection." };
  #path;
  #hello;
  #listener;
  #lifetime = new AbortController();

  /**
   * @param {string} path
   * @param {() => object} hello the first message of every connection
   * @param {Listener} listener
   * @param {AbortSignal} signal closes it
   */
  constructor(path, hello, listener, signal) {
    this.#path = path;
    this.#hello = hello;
    this.#listener = listener;
    const lifetime = this.#lifetime;
    signal.addEventListener("abort", () => lifetime.abort());
    const heartbeat = setInterval(() => this.#ping(), PING_MS);
    lifetime.signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#disconnect();
    });
    const wake = () => {
      if (document.hidden) return;
      if (this.#socket) this.#ping();
      else this.#connect();
    };
    document.addEventListener("visibilitychange", wake, { signal: lifetime.signal });
    addEventListener("online", wake, { signal: lifetime.signal });
    if (signal.aborted) lifetime.abort();
    else this.#connect();
  }

  /**
   * @param {object} message
   * @returns {boolean} whether it was sent
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #connect() {
    this.#disconnect();
    const socket = new WebSocket(`ws://${location.host}${this.#path}`);
    this.#socket = socket;
    this.#waitingSince = Date.now();
    socket.onopen = () => this.send(this.#hello());
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSES.includes(code)) return this.#retryLater();
      this.#lifetime.abort();
      this.#listener.closed(new ServerError(this.#error));
    };
  }

  /** @param {any} message */
  #receive(message) {
    this.#waitingSince = 0;
    if (message.type === "error") this.#error = message.error;
    if (message.type === "error" || message.type === "pong") return;
    this.#listener.message(message);
    if (this.online) return;
    this.online = true;
    this.#failures = 0;
    this.#listener.status(true);
  }

  #ping() {
    if (!this.#socket) return;
    if (this.#waitingSince && Date.now() - this.#waitingSince > TIMEOUT_MS)
      return this.#retryLater();
    this.#waitingSince ||= Date.now();
    this.send({ type: "ping" });
  }

  #retryLater() {
    this.#disconnect();
    this.online = false;
    this.#listener.status(false);
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #disconnect() {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening logs an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
