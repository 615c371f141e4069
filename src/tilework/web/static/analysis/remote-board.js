/** One analysis board on the server: changing it, following a search, and recovering it. */

import { api, hasCode, tokenFor } from "../net/api.js";
import { Store } from "../ui/hooks.js";
import { getStored, setStored } from "../ui/storage.js";
import { attempt, toast } from "../ui/toast.js";

/** @typedef {BoardChange["change"]} Change */

const POLL_MS = 300;
const POSITIONS_KEPT = 12;
const RECOVERED = "The server had closed this board. The position is back, without its variation.";

export class RemoteBoard extends Store {
  /** @type {AnalysisJson} set by `load` */
  status = /** @type {any} */ (null);
  /** @type {Promise<unknown>} requests go one at a time, so that they arrive as they were made */
  #latest = Promise.resolve();
  #isPolling = false;

  /**
   * @param {string} source the game that it starts from, or ""
   * @param {AbortSignal} signal stops the polling, and any search
   */
  constructor(source, signal) {
    super();
    this.source = source;
    this.signal = signal;
    signal.addEventListener("abort", () => {
      if (!this.status?.searching) return;
      const change = /** @type {const} */ ({ kind: "line", text: "/stop" });
      this.#ask("POST /api/boards/{board}", { change }).catch(() => {}); // it ends by itself too
    });
  }

  /** @param {NewBoard} start used unless this entry of the browser's history has a board already */
  async load(start) {
    const id = history.state?.board;
    if (!savedPositions().some(([saved]) => saved === id)) return this.#open(start);
    this.status = /** @type {AnalysisJson} */ ({ id, version: -1 });
    await this.#inTurn(() => this.#refresh());
  }

  /** @param {Change} change */
  change(change) {
    return this.#inTurn(async () => {
      this.#show(await this.#ask("POST /api/boards/{board}", { change }));
    });
  }

  /** @param {string} text in the typed language */
  run(text) {
    return this.change({ kind: "line", text });
  }

  /** As SVG. */
  async picture() {
    return (await this.#inTurn(() => this.#ask("GET /api/boards/{board}/picture"))).text;
  }

  /** @type {<T>(request: () => Promise<T>) => Promise<T>} */
  #inTurn(request) {
    const answer = this.#latest.then(request).catch(async (error) => {
      const saved = Object.fromEntries(savedPositions())[this.status.id];
      if (!hasCode(error, "not_found") || !saved) throw error;
      await this.#open(saved);
      toast(RECOVERED);
      return request();
    });
    this.#latest = answer.catch(() => {}); // its caller is told
    return answer;
  }

  /** @param {NewBoard} start */
  async #open(start) {
    const status = await this.#ask("POST /api/boards", start);
    history.replaceState({ board: status.id }, "");
    this.#show(status);
  }

  async #refresh() {
    const reply = await this.#ask("GET /api/boards/{board}", undefined, this.status.version);
    if ("id" in reply) this.#show(reply);
  }

  async #poll() {
    this.#isPolling = true;
    try {
      while (this.status.searching) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        this.signal.throwIfAborted();
        // A phone that slept, or lost the Wi-Fi for a moment, carries on.
        await this.#inTurn(() => this.#refresh()).catch((error) => {
          if (!hasCode(error, "offline")) throw error;
        });
      }
    } finally {
      this.#isPolling = false;
    }
  }

  /**
   * @template {keyof HttpResponses} Route
   * @param {Route} route
   * @param {HttpBody} [body]
   */
  #ask(route, body, since = -1) {
    const params = { source: this.source, board: this.status?.id ?? "", since: String(since) };
    const token = tokenFor(this.source ? `score/${this.source}` : "analysis");
    return api(route, { params, body, token });
  }

  /** @param {AnalysisJson} status */
  #show(status) {
    const { id, cgp, lexicon, seats, turn } = status;
    const names = seats.map(({ name }) => name);
    const position = { cgp, lexicon, names, seat: turn };
    const others = savedPositions().filter(([saved]) => saved !== id);
    setStored("boards", [...others, [id, position]].slice(-POSITIONS_KEPT));
    this.status = status;
    this.notify();
    if (!this.#isPolling) attempt(() => this.#poll());
  }
}

/** @type {() => [id: string, position: NewBoard][]} the latest last */
const savedPositions = () => getStored("boards", []);
