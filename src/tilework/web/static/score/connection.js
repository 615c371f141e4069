/** One scoresheet on the server: following it as other devices change it, and changing it. */

import { api, hasCode, tokenFor } from "../net/api.js";
import { Store } from "../ui/hooks.js";
import { errorText } from "../ui/toast.js";

const POLL_MS = 1000;

/** @typedef {ChangeSheet["change"]} Change */

export class SheetConnection extends Store {
  /** @type {SheetJson} set by `load` */
  sheet = /** @type {any} */ (null);
  receivedAt = 0;
  /** Why the sheet cannot be followed just now, if it cannot. */
  trouble = "";
  /** @type {string[]} what this page's latest change did, until another is made */
  said = [];
  /** @type {ChangeSheet | null} a request that may or may not have arrived */
  #unanswered = null;

  /**
   * @param {string} id
   * @param {AbortSignal} signal stops the polling
   */
  constructor(id, signal) {
    super();
    this.id = id;
    this.signal = signal;
  }

  get online() {
    return !this.trouble;
  }

  async load() {
    this.#show(await this.ask("GET /api/sheets/{sheet}"));
  }

  async follow() {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (this.signal.aborted) return;
      await this.#refresh();
    }
  }

  /**
   * A change that got no answer is sent again as the same request, so that it enters once.
   * @param {Change} change
   */
  async change(change) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const earlier = this.#unanswered;
    const isResend = earlier && JSON.stringify(earlier.change) === JSON.stringify(change);
    const body = isResend ? earlier : { id, revision: this.sheet.revision, change };
    this.#unanswered = null;
    try {
      const { said, sheet } = await this.ask("POST /api/sheets/{sheet}/changes", { body });
      this.#show(sheet, said);
    } catch (error) {
      if (hasCode(error, "offline")) this.#unanswered = body;
      if (hasCode(error, "stale")) await this.#refresh();
      throw error;
    }
  }

  /** @param {string} line of the typed language, for no turn in particular */
  run(line) {
    return this.change({ kind: "entry", line });
  }

  /**
   * @template {keyof HttpResponses} Route
   * @param {Route} route
   * @param {{params?: Record<string, string>, body?: HttpBody, signal?: AbortSignal}} [request]
   */
  ask(route, request = {}) {
    const params = { ...request.params, sheet: this.id };
    return api(route, { ...request, params, token: tokenFor(`score/${this.id}`) });
  }

  async #refresh() {
    const before = this.sheet;
    try {
      const params = { since: String(before.revision) };
      const reply = await this.ask("GET /api/sheets/{sheet}", { params });
      if (this.sheet !== before) return; // the answer to a change has overtaken it
      const isSame = reply.revision === before.revision;
      if (!isSame || reply.clocks || before.clocks || this.trouble)
        this.#show(reply, isSame ? this.said : []);
    } catch (error) {
      const isShutOut = hasCode(error, "unauthorized");
      this.trouble = isShutOut
        ? "This link no longer works. Scan the sheet’s QR code again."
        : errorText(error);
      this.notify();
    }
  }

  /** @type {(reply: SheetJson | SheetTimesJson, said?: string[]) => void} */
  #show(reply, said = []) {
    this.sheet = { ...this.sheet, ...reply };
    this.said = said;
    this.receivedAt = performance.now();
    this.trouble = "";
    this.notify();
  }
}
