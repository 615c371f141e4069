/** Saving a file that the server or the page has made. */

import { h } from "../vendor/preact.js";
import { showDialog } from "./dialog.js";

/**
 * @param {{text: string | Blob, remarks: string[]}} file
 * @param {{label: string, name: string, signal: AbortSignal}} about `signal` frees its memory
 */
export function saveFile({ text, remarks }, { label, name, signal }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  if (!remarks.length) return;
  showDialog(`${label} file saved`, [
    h("p", null, "It is with your downloads, and Tilework reads it correctly."),
    h("h3", null, "Only if you open it in another program"),
    remarks.map((remark) => h("small", null, remark)),
  ]);
}
