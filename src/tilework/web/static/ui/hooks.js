/** Hooks that join components to things outside Preact. */

import { useLayoutEffect, useReducer, useRef, useState } from "../vendor/hooks.js";
import { attempt } from "./toast.js";

/** Mutable state that components follow with `useStore`. */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  notify() {
    for (const listener of this.#listeners) listener();
  }
}

/** @param {Store} store the component is drawn again whenever this changes */
export function useStore(store) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(null)), [store]);
}

/**
 * Call `react` once the component is drawn, and again whenever `value` has changed.
 * @template T
 * @param {T} value
 * @param {(previous: T | undefined) => unknown} react
 */
export function useChange(value, react) {
  const seen = useRef(/** @type {{value: T} | null} */ (null));
  useLayoutEffect(() => {
    const previous = seen.current;
    seen.current = { value };
    if (!previous || previous.value !== value) react(previous?.value);
  });
}

/** @param {() => unknown} react called once, when the component is first drawn */
export function useMount(react) {
  useChange(null, react);
}

/** @param {(event: KeyboardEvent) => void} handler hears keys wherever the focus is */
export function useKeys(handler) {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => {
      if (!isKeyTaken(event)) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** @param {KeyboardEvent} event whether it belongs to the browser, a dialog or a focused button */
export function isKeyTaken(event) {
  // AltGr and a Mac's Option key type accented letters; any other chord is a shortcut.
  const accented = event.getModifierState("AltGraph") || /^[^\0-~]$/u.test(event.key);
  const chord = event.metaKey || ((event.ctrlKey || event.altKey) && !accented);
  const onControl = event.target instanceof Element && event.target.closest("button, a");
  const presses = onControl && [" ", "Enter"].includes(event.key);
  return chord || presses || event.defaultPrevented || document.querySelector("dialog[open]");
}

/**
 * Wrap what a press does, so that an error is shown and a press during an earlier one is ignored.
 * @param {(() => unknown) | undefined} action
 */
export function useAction(action) {
  const busy = useRef(false);
  return async () => {
    if (busy.current || !action) return;
    busy.current = true;
    await attempt(action);
    busy.current = false;
  };
}

/**
 * For requests of which only the newest matters. `run` rejects with an `AbortError`, which is never
 * shown, as soon as it is called again, `cancel` is called, or the component goes.
 */
export function useNewestRequest() {
  const [running, setRunning] = useState(false);
  const newest = useRef(new AbortController());
  const cancel = () => {
    newest.current.abort();
    setRunning(false);
  };
  useLayoutEffect(() => () => newest.current.abort(), []);

  /** @type {<T>(request: (signal: AbortSignal) => Promise<T>) => Promise<T>} */
  const run = (request) => {
    newest.current.abort();
    newest.current = new AbortController();
    const { signal } = newest.current;
    setRunning(true);
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      request(signal)
        .finally(() => signal.aborted || setRunning(false))
        .then(resolve, reject);
    });
  };
  return { run, cancel, running };
}

/** @param {string} title */
export function useTitle(title) {
  useLayoutEffect(() => {
    document.title = `${title} · Tilework`;
  }, [title]);
}

/** A ref for an HTML element. */
export function useElement() {
  return useRef(/** @type {HTMLElement | null} */ (null));
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target instanceof Element && target.matches("input:not([type]), textarea");
}
