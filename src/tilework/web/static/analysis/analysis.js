/**
 * The analysis board. `#/analysis` is an empty one, and `#/analysis/SOURCE/TURN/SETTINGS` starts
 * before a turn of a game. The settings, which may be left out, are the review's. Back leads to the
 * review, with its `room`; or with `from=score`, to the scoresheet.
 */

import { isTextField, useChange, useKeys, useStore } from "../ui/hooks.js";
import { Page } from "../ui/page.js";
import { announce, attempt } from "../ui/toast.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Actions } from "./actions.js";
import { Candidates, listing } from "./candidates.js";
import { MoveBox } from "./move-box.js";
import { Racks } from "./racks.js";
import { RemoteBoard } from "./remote-board.js";
import { Stage, useEditor } from "./stage.js";
import { Trail } from "./trail.js";

/** @type {OpenScreen} */
export async function open([source = "", turn = "1", query = ""], signal) {
  if (!/^\d{1,4}$/.test(turn)) throw new Error("There is no such turn.");
  const settings = new URLSearchParams(query);
  const hindsight = settings.get("hindsight") === "true";
  const remote = new RemoteBoard(source, signal);
  await remote.load({ turn: Number(turn), hindsight, lexicon: settings.get("lexicon") });
  const from = settings.get("from") === "score" ? "score" : "review";
  const origin = [from, source, turn, settings.get("room") ?? ""].filter(Boolean);
  const back = source ? `#/${origin.map(encodeURIComponent).join("/")}` : undefined;
  const title = source
    ? `Analysis of turn ${turn}${hindsight ? ", in hindsight" : ""}`
    : "Analysis";
  return h(Page, { title, back, look: "compact" }, h(AnalysisPage, { remote }));
}

/** @param {{remote: RemoteBoard}} props */
function AnalysisPage({ remote }) {
  useStore(remote);
  // A pasted position may use another alphabet, which needs editors of its own.
  return h(AnalysisScreen, { key: remote.status.letters.join(), remote, status: remote.status });
}

/** @param {{remote: RemoteBoard, status: AnalysisJson}} props */
function AnalysisScreen({ remote, status }) {
  const [isEditing, setEditing] = useState(false);
  const [picked, pick] = useState(/** @type {import("./candidates.js").Picked} */ ({}));
  const editor = useEditor(status, isEditing);
  const list = listing(status, picked);
  const { cgp, searching } = status;

  useChange(cgp, () => pick({}));
  useChange(searching, (was) => was && announce(`The search has ended. ${list.summary}`));
  useChange(status.depth, (was) => {
    if (was !== undefined) announce(status.variation[status.depth - 1] ?? "The start");
  });
  useKeys(({ key, target }) => {
    if (key === "u" && !isTextField(target)) attempt(() => remote.run("/undo"));
  });
  useLayoutEffect(() => {
    const onPaste = (/** @type {ClipboardEvent} */ { target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (text && !isTextField(target)) attempt(() => remote.run(`/cgp ${text}`));
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [remote]);

  /** While the board is being edited, tiles that are laid become part of it. */
  async function placeLaid() {
    const tiles = isEditing && editor.action?.tiles;
    if (tiles) await remote.change({ kind: "place", tiles });
  }
  async function toggleEditing() {
    await placeLaid();
    editor.recall();
    setEditing(!isEditing);
  }
  /** @param {import("./candidates.js").Picked} wanted */
  function onPick(wanted) {
    if (isEditing) attempt(toggleEditing);
    else editor.recall();
    pick(wanted);
  }

  const shared = { remote, status, isEditing, editor, placeLaid };
  return h(
    "div",
    { class: "analysis stack" },
    h(Actions, { ...shared, toggleEditing }),
    h(Racks, shared),
    h(Stage, { ...shared, shown: list.shown }),
    h(
      "div",
      { class: "analysis-study stack" },
      h(MoveBox, { ...shared, picked: list.option?.move, pick: picked, onPick }),
      h(Trail, shared),
      h(Candidates, { remote, status, list, onPick }),
    ),
  );
}
