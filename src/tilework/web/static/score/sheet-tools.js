/** The buttons under the board: for the next turn, for a turn that is chosen, or for the end. */

import { Tools } from "../game/tools.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../vendor/preact.js";
import { askChallenge, askEnding, askExchange } from "./dialogs.js";
import { askNote } from "./forms.js";

/** @import { Tool } from "../game/tools.js" */

/** @param {import("./sheet.js").SheetProps} props */
export function SheetTools({ connection, entries }) {
  const { sheet } = connection;
  const { target, number } = entries;
  const run = (/** @type {string} */ line) => () => connection.run(line);

  /** @param {string} line */
  async function enter(line) {
    await connection.change({ kind: "entry", line, ...target });
    entries.cancel();
  }
  async function pass() {
    const text = `It is now ${sheet.turns[number - 1].line}.`;
    const isSure =
      !target.replacing || (await confirm(`Make turn ${number} a pass?`, text, "Pass"));
    if (isSure) await enter("pass");
  }
  async function remove() {
    await connection.run(`/remove ${number}`);
    entries.cancel();
  }

  /** @type {Tool[]} */
  const scoreless = [
    { label: "Pass", icon: "pass", onClick: pass },
    { label: "Exchange", icon: "exchange", onClick: () => askExchange(sheet, number, enter) },
  ];
  /** @type {Tool[]} */
  const chosen = [
    {
      label: "Insert",
      icon: "recall",
      title: "Put a turn in front of this one",
      onClick: () => entries.choose(number, false),
    },
    { label: "Remove", icon: "trash", onClick: remove },
    { label: "Note", icon: "pencil", onClick: () => askNote(connection, number) },
  ];
  /** @type {Tool[]} */
  const ending = sheet.is_over
    ? [
        { label: "Review", icon: "hint", look: "primary", href: `#/review/${sheet.id}` },
        { label: "Reopen", icon: "play", title: "Remove the ending", onClick: run("/remove end") },
      ]
    : [
        {
          label: "Count the tiles left",
          icon: "trophy",
          look: "primary",
          onClick: () => askEnding(connection),
        },
      ];
  /** @type {Tool[]} */
  const always = [
    {
      label: "Challenge",
      icon: "flag",
      usable: !sheet.no_challenge,
      onClick: () => askChallenge(connection),
    },
    { label: "Undo", icon: "undo", usable: sheet.can_undo, onClick: run("/undo") },
    { label: "Redo", icon: "redo", usable: sheet.can_redo, onClick: run("/redo") },
  ];
  const hasEnded = sheet.is_over || sheet.awaits_racks;
  const tools = target.turn
    ? [...scoreless, ...(target.replacing ? chosen : [])]
    : [...(hasEnded ? ending : scoreless), ...always];
  return h(Tools, { tools });
}
