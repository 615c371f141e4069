/** Scoresheets. `#/score` sets one up, and `#/score/ID/TURN` opens one, with or without a turn. */

import { h } from "../vendor/preact.js";
import { SheetConnection } from "./connection.js";
import { SheetScreen } from "./sheet.js";

/** @type {OpenScreen} */
export async function open([id, turn], signal) {
  if (!id) return (await import("./new-sheet.js")).openSetup();
  const connection = new SheetConnection(id, signal);
  await connection.load();
  return h(SheetScreen, { connection, start: Number(turn) });
}
