/** Modal dialogs: centred on a large screen, and a bottom sheet on a phone. */

import { h, render } from "../vendor/preact.js";
import { Button, IconButton } from "./button.js";
import { classes } from "./text.js";

/** @typedef {"wide" | "prominent"} Look */

/**
 * Open a dialog and wait for its answer. Escape, Close and a press outside it all answer null.
 * @template T
 * @param {string} title
 * @param {(answer: (value: T | null) => void) => Children} content
 * @param {Look} [look]
 * @returns {Promise<T | null>}
 */
export function ask(title, content, look) {
  return new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const answer = (/** @type {T | null} */ value) => {
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(value);
    };
    const dismiss = () => answer(null);
    dialog.className = classes("dialog", look);
    dialog.setAttribute("aria-label", title);
    dialog.addEventListener("close", dismiss);
    dialog.addEventListener("mousedown", (event) => event.target === dialog && dismiss());
    const close = h(IconButton, { label: "Close", icon: "close", onClick: dismiss });
    const head = h("div", { class: "dialog-head row" }, h("h2", { class: "grow" }, title), close);
    render([head, h("div", { class: "dialog-body stack", tabIndex: 0 }, content(answer))], dialog);
    dialog.showModal();
  });
}

/** @type {(title: string, content: Children, look?: Look) => Promise<unknown>} */
export const showDialog = (title, content, look) => ask(title, () => content, look);

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb on the button that goes ahead
 */
export async function confirm(title, text, verb, { danger = false } = {}) {
  const look = danger ? "danger" : "primary";
  const agreed = await ask(title, (answer) => {
    const no = h(Button, { label: "Cancel", autofocus: danger, onClick: () => answer(null) });
    const yes = h(Button, { label: verb, look, autofocus: !danger, onClick: () => answer(true) });
    return [h("p", null, text), h("div", { class: "buttons", onKeyDown: shunTyping }, no, yes)];
  });
  return agreed === true;
}

/**
 * Someone typing a word has not seen the question, so their next Space or Enter must not agree.
 * @param {KeyboardEvent & {currentTarget: HTMLElement}} event
 */
function shunTyping({ key, currentTarget }) {
  if (/^\p{L}$/u.test(key)) currentTarget.querySelector("button")?.focus();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
