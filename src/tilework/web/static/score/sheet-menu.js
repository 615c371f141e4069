/** Everything about a scoresheet that is not needed on every turn. */

import { showPhoneLink } from "../lobby/phone-link.js";
import { hostToken } from "../net/api.js";
import { confirm, showDialog } from "../ui/dialog.js";
import { saveFile } from "../ui/download.js";
import { Definitions, openMenu } from "../ui/menu.js";
import { toggleTheme } from "../ui/page.js";
import { isMuted, toggleMute } from "../ui/sound.js";
import { h } from "../vendor/preact.js";
import { askEnding } from "./dialogs.js";
import { askClock, askFines, askNames, askWords } from "./forms.js";

/** @import { SheetConnection } from "./connection.js" */

const KEYS = [
  ["↑ ↓", "choose a turn to see or correct; or type its number"],
  ["Esc", "go back to the next turn"],
  ["Enter", "enter the line; several lines can be pasted at once"],
];

/** @param {SheetConnection} connection */
export function showSheetMenu(connection) {
  const { id, is_over: isOver, checks_words: checks, lexicon, turns } = connection.sheet;
  const go = (/** @type {string} */ address) => () => location.assign(address);
  const toggleChecks = () => connection.run(`/check ${checks ? "off" : "on"}`);
  openMenu(
    [
      !!hostToken() && ["Use a phone", "phone", () => sharePhoneLink(connection)],
      ["Check words", "tick", () => askWords(connection)],
      [checks ? "Check only when asked" : "Check every word", "book", toggleChecks],
      ["Set the clock", "clock", () => askClock(connection)],
      ["Fines for time", "flag", () => askFines(connection)],
      ["Change the names", "people", () => askNames(connection)],
      [
        isOver ? "Count the tiles again" : "Count the tiles left",
        "trophy",
        () => askEnding(connection),
      ],
      !isOver && ["Stop early", "pause", () => stop(connection)],
      turns.length > 1 && ["Review", "hint", go(`#/review/${id}`)],
      !isOver && [
        "Analyse this position",
        "zoom",
        go(`#/analysis/${id}/${turns.length}/from=score`),
      ],
      ["Save as GCG", "recall", () => saveRecord(connection)],
      ["How to type", "help", () => showTypingHelp(connection.sheet)],
      isMuted() ? ["Turn sound on", "sound", toggleMute] : ["Mute", "muted", toggleMute],
      ["Light or dark", "theme", toggleTheme],
    ],
    `Every entry is saved.${lexicon && ` Word list: ${lexicon}.`}`,
  );
}

/** @param {SheetJson} sheet */
export function showTypingHelp({ help }) {
  const rows = [...help, ...KEYS].map(([typed, effect]) => [h("b", null, typed), effect]);
  showDialog("How to type", h(Definitions, { rows }), "wide");
}

/** @param {SheetConnection} connection */
function sharePhoneLink(connection) {
  return showPhoneLink({
    grants: "keep this sheet and study its game",
    fetch: (params) => connection.ask("POST /api/sheets/{sheet}/link", { params }),
    revoke: () => connection.ask("DELETE /api/sheets/{sheet}/link"),
  });
}

/** @param {SheetConnection} connection */
async function stop(connection) {
  const text = "The scores stand as they are, and no tiles are counted.";
  if (await confirm("Stop the game here?", text, "Stop the game")) await connection.run("stop");
}

/** @param {SheetConnection} connection */
async function saveRecord(connection) {
  const { sheet, signal } = connection;
  const file = await connection.ask("GET /api/sheets/{sheet}/record");
  saveFile(file, { label: "GCG", name: `${sheet.players.join(" v ")}.gcg`, signal });
}
