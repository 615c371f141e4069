/** Passing messages: a toast on the screen, or an announcement for screen readers. */

import { playSound } from "./sound.js";

const TOAST_MS = 5000;
const ANNOUNCEMENTS_KEPT = 6;
const log = /** @type {HTMLElement} */ (document.querySelector("#announcer"));

/** @param {string} text */
export function announce(text) {
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = document.createElement("div");
  Object.assign(element, { className: "toast", textContent: text }).setAttribute("role", "alert");
  // A modal dialog covers everything outside it, and hides it from screen readers.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

export function clearMessages() {
  document.querySelector(".toast")?.remove();
  log.replaceChildren();
}

/** @param {unknown} error */
export function errorText(error) {
  // These two are bugs in the page, so keep their stack.
  if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error whether it only says that nobody wants the answer any more */
export function isAborted(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function showError(error) {
  if (isAborted(error)) return;
  playSound("refusal");
  toast(errorText(error));
}

/** @param {() => unknown} action something that a person asked for; any error is shown to them */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    showError(error);
  }
}
