/** An edition's keys, from a real keyboard or from one drawn under the screen. */

import { classes } from "../ui/text.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @typedef {(key: string) => void} OnKey */

const ROWS = [
  [..."1234567890"],
  [..."qwertyuiop"],
  [..."asdfghjkl*"],
  [..."-zxcvbnm:", "backspace"],
  ["shift", " ", "enter"],
];
/** @type {Record<string, string>} */
const NAMED = { Enter: "enter", Backspace: "backspace", Delete: "backspace" };
/** @type {Record<string, string>} */
const SPOKEN = { "*": "star", "-": "minus", ":": "colon", backspace: "Delete" };

/** @param {{theme: string, enterLabel: string, onKey: OnKey}} props */
export function Keyboard({ theme, enterLabel, onKey }) {
  const [shifted, setShifted] = useState(false);
  /** @type {Record<string, string>} */
  const labels = { backspace: "←", shift: "Shift", " ": "Space", enter: enterLabel };
  // The BBC Micro starts with Caps Lock on.
  const typed = (/** @type {string} */ key) =>
    shifted || theme === "teletext" ? key.toUpperCase() : key;

  /** @param {string} key */
  function press(key) {
    if (key === "shift") return setShifted(!shifted);
    if (key in labels) return onKey(key);
    onKey(typed(key));
    setShifted(false);
  }

  const button = (/** @type {string} */ key) => {
    const aria = {
      "aria-label": SPOKEN[key],
      "aria-pressed": key === "shift" ? shifted : undefined,
    };
    const props = {
      ...aria,
      "data-key": key,
      "data-repeats": true,
      tabIndex: -1,
      onClick: () => press(key),
    };
    return h("button", props, labels[key] ?? typed(key));
  };
  const rows = ROWS.map((row) => h("div", null, row.map(button)));
  const group = { class: classes("keyboard", theme), role: "group", "aria-label": "Keyboard" };
  return h("div", group, rows);
}

/**
 * A hidden field to hold the focus. Without one, a screen reader would take the letters as its own
 * shortcuts, and accented letters could not be composed.
 * @param {{onKey: OnKey, onPaste: (text: string) => void}} props
 */
export function KeyInput({ onKey, onPaste }) {
  const send = (/** @type {Event} */ event) => {
    if (event instanceof InputEvent && event.isComposing) return;
    const field = /** @type {HTMLInputElement} */ (event.target);
    const typed = [...field.value];
    field.value = "";
    if (typed.length === 1) onKey(typed[0]);
    else if (typed.length) onPaste(typed.join(""));
  };
  return h("input", {
    class: "visually-hidden",
    "aria-label": "Type your keys here",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    inputMode: matchMedia("(pointer: coarse)").matches ? "none" : "text",
    onInput: send,
    onCompositionEnd: send,
  });
}

/** @type {(event: KeyboardEvent, onKey: OnKey) => void} */
export function readKey(event, onKey) {
  const key = NAMED[event.key] ?? ([...event.key].length === 1 ? event.key : "");
  if (!key || event.isComposing) return;
  event.preventDefault();
  // A key held down must not answer the next question too.
  if (!event.repeat || key === "backspace") onKey(key);
}
