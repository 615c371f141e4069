/** How to play, the keys, and this table's own rules. */

import { showDialog } from "../ui/dialog.js";
import { capitalise } from "../ui/text.js";
import { h } from "../vendor/preact.js";

/**
 * @typedef {object} Help
 * @property {string} opening shown until the first move
 * @property {string[]} paragraphs
 * @property {[keys: string, effect: string][]} keys
 */

/** @type {(room: RoomConnection, help: Help) => void} */
export function showHelp({ game }, { paragraphs, keys }) {
  const options = Object.entries(game.options).map(([name, value]) => {
    const text = typeof value === "boolean" ? (value ? "on" : "off") : String(value);
    return [capitalise(name), text.replaceAll(",", ", ")];
  });
  const rules = h(Definitions, { rows: [["Word list", game.lexicon], ...options] });
  const content = [
    paragraphs.map((text) => h("p", null, text)),
    h("h3", null, "Keys"),
    h(Definitions, { rows: keys.map(([key, effect]) => [h("kbd", null, key), effect]) }),
    h("details", null, h("summary", null, `This table’s rules: ${game.preset}`), rules),
  ];
  showDialog(`How to play ${capitalise(game.game)}`, content, "wide");
}

/** @param {{rows: Children[][]}} props */
function Definitions({ rows }) {
  const pairs = rows.map(([term, text]) => [h("dt", null, term), h("dd", null, text)]);
  return h("dl", { class: "help" }, pairs);
}
