/**
 * Which turn is being entered, and what has been typed for it. The line is free again as soon as
 * Enter is pressed, and nothing is lost: a refused line comes back, with any typed after it waiting
 * behind it, and all of them outlast a reload.
 */

import { Store } from "../ui/hooks.js";
import { getStored, setStored } from "../ui/storage.js";
import { errorText, isAborted } from "../ui/toast.js";

/**
 * @typedef {{turn: number | null, replacing: boolean}} Target with no `turn`, the next
 * @typedef {{line: string, target: Target, key: string}} Sent
 * @typedef {{target: Target, drafts: Record<string, string>, waiting: string[]}} Unentered
 */

/** @type {Target} */
const NEXT = { turn: null, replacing: false };
const NEXT_KEY = "next";

export class Entries extends Store {
  /** Why the line was refused, until it is changed. */
  error = "";
  #connection;
  /** @type {Unentered} */
  #state;
  /** @type {Sent[]} */
  #sending = [];

  /** @param {import("./connection.js").SheetConnection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
    this.#state = getStored(`sheet.${connection.id}`, { target: NEXT, drafts: {}, waiting: [] });
  }

  /** Another device may have removed the turn that was chosen. */
  get target() {
    const { target } = this.#state;
    return (target.turn ?? 0) < this.#connection.sheet.turns.length ? target : NEXT;
  }

  /** Of the turn chosen, or else of the next. */
  get number() {
    return this.target.turn ?? this.#connection.sheet.turns.length;
  }

  /** Names the target. A half-made correction belongs to the turn as it then read. */
  get key() {
    const { turn, replacing } = this.target;
    return turn === null ? NEXT_KEY : `${replacing ? "edit" : "insert"} ${turn} ${this.#offered}`;
  }

  get text() {
    return this.#state.drafts[this.key] ?? this.#offered;
  }

  get isTyped() {
    return !!this.text.trim() && this.text !== this.#offered;
  }

  get waiting() {
    return this.#state.waiting;
  }

  get #offered() {
    return this.target.replacing ? this.#connection.sheet.turns[this.number - 1].line : "";
  }

  /** @param {string} text */
  type(text) {
    this.#state.drafts[this.key] = text;
    this.error = "";
    this.#changed();
  }

  /** @param {number} turn to correct, or to put a turn in front of; past the last, the next */
  choose(turn, replacing = true) {
    const isNext = turn >= this.#connection.sheet.turns.length;
    this.#state.target = isNext ? NEXT : { turn: Math.max(1, turn), replacing };
    this.error = "";
    this.#changed();
  }

  /** Give up a correction, and go back to the next turn. */
  cancel() {
    if (this.target.turn) delete this.#state.drafts[this.key];
    this.choose(Number.POSITIVE_INFINITY);
  }

  dropWaiting() {
    this.#state.waiting = [];
    this.#changed();
  }

  /** @param {string[]} [lines] by default, the one typed */
  submit(lines = [this.text]) {
    const { target, key } = this;
    const [first, ...more] = lines.filter((line) => line.trim());
    const wasIdle = !this.#sending.length;
    delete this.#state.drafts[key];
    if (first) this.#sending.push({ line: first, target, key }, ...more.map(asNext));
    else this.#takeWaiting();
    this.choose(Number.POSITIVE_INFINITY);
    if (wasIdle) this.#send();
  }

  async #send() {
    while (this.#sending.length) {
      const [{ line, target }] = this.#sending;
      try {
        await this.#connection.change({ kind: "entry", line, ...target });
        this.#sending.shift();
        if (!this.#sending.length) this.#takeWaiting();
      } catch (error) {
        this.#state = this.#unentered();
        this.#sending = [];
        this.error = isAborted(error) ? "" : errorText(error);
      }
      this.#changed();
    }
  }

  #takeWaiting() {
    const { drafts, waiting } = this.#state;
    if (!drafts[NEXT_KEY] && waiting.length) [drafts[NEXT_KEY]] = waiting.splice(0, 1);
  }

  /** @returns {Unentered} as it would be if every line under way were refused */
  #unentered() {
    const [first, ...later] = this.#sending;
    if (!first) return this.#state;
    const { [first.key]: since, ...drafts } = this.#state.drafts;
    const waiting = [...later.map(({ line }) => line), since, ...this.waiting].filter(Boolean);
    return { target: first.target, drafts: { ...drafts, [first.key]: first.line }, waiting };
  }

  #changed() {
    const kept = this.#unentered();
    const isEmpty = !kept.waiting.length && !Object.values(kept.drafts).some(Boolean);
    setStored(`sheet.${this.#connection.id}`, isEmpty ? null : kept);
    this.notify();
  }
}

/** @type {(line: string) => Sent} */
const asNext = (line) => ({ line, target: NEXT, key: NEXT_KEY });
