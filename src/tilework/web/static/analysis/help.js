/** The analysis board's keys and typed commands. */

import { showDialog } from "../ui/dialog.js";
import { Definitions } from "../ui/menu.js";
import { h } from "../vendor/preact.js";

const KEYS = [
  ["Letters", "lay tiles from the square that was clicked; Shift lays a blank"],
  ["Space", "turn between across and down; while editing, lift a tile"],
  ["Enter", "add the tiles laid to the list, or with no list play them; while editing, place them"],
  ["← → or , .", "step back and forward along the variation"],
  ["< >", "go to its start or its end"],
  ["U", "undo, when the board does not have the keyboard"],
  ["/", "type a command"],
  ["Paste", "load a CGP position"],
];

/** @param {AnalysisJson} status */
export function showHelp({ help, lexicon }) {
  const content = [
    h("p", null, "Add puts your own move in the list. Play steps down a variation."),
    h("h3", null, "Keys"),
    h(Definitions, { rows: KEYS }),
    h("h3", null, "In the move box"),
    h(Definitions, { rows: help }),
    h("small", null, `The word list is ${lexicon}. Nothing here changes a saved game.`),
  ];
  showDialog("The analysis board", content, "wide");
}
