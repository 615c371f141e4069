/** The word list of a game that is about to start, unless it is Tilework's own. */

import { h } from "../vendor/preact.js";

/** @param {{note?: ListNote | null}} props */
export function WordListNote({ note }) {
  if (!note) return null;
  const { text, warning } = note;
  const look = warning ? "list-note notice" : "list-note faint";
  return h("p", { class: look }, text, warning && [" ", h("strong", null, warning)]);
}
