/** Making a scoresheet from a record that the server has read. */

import { api } from "../net/api.js";
import { showDialog } from "../ui/dialog.js";
import { h } from "../vendor/preact.js";

/** @type {(source: string, turn?: number) => Promise<void>} */
export async function editCopy(source, turn = 0) {
  const { sheet, warnings } = await api("POST /api/records/{source}/sheet", { params: { source } });
  const paragraphs = warnings.map((warning) => h("p", null, warning));
  if (warnings.length) await showDialog("About that file", paragraphs);
  location.assign(`#/score/${sheet}${turn ? `/${turn}` : ""}`);
}
