/** The word on the table: the one that this player is spelling, or one offered for objections. */

import { ScoreParts } from "../game/latest.js";
import { tileText } from "../tiles/draft.js";
import { TileButton, TileRow, tileLabel } from "../tiles/tile.js";
import { h } from "../vendor/preact.js";

/** @import { WordEditor } from "./word-editor.js" */

/** @param {RoomProps & {editor: WordEditor, preview?: Preview | null}} props */
export function Spelling({ room, editor, preview }) {
  const tiles = editor.draft.laid.map((tile) =>
    h(TileButton, {
      key: tile.id,
      id: tile.id,
      tile: tileText(tile),
      values: room.game.values,
      look: "trial",
      tabIndex: -1,
      "aria-label": `Take back ${tileLabel(tileText(tile))}`,
      onClick: () => editor.tap(tile),
    }),
  );
  const { seat, seats } = room.state.you;
  const title = seat !== null && seats.length > 1 ? `${room.name(seat)}’s word` : "Your word";
  const area = {
    class: "spelling row",
    role: "group",
    "aria-label": "Your word",
    style: { "--letters": Math.max(7, tiles.length) },
    ref: editor.area,
    ...editor.dragHandlers(),
  };
  return [
    h("h2", { class: "spelling-title caption clip" }, title),
    h("div", area, tiles.length ? tiles : h("p", null, "Tap or type your letters to spell a word")),
    h(
      "div",
      { class: "spelling-score wrap" },
      preview?.parts.length ? h(ScoreParts, preview) : null,
      preview?.warning && h("p", null, preview.warning),
    ),
  ];
}

/** @param {{name: string, word: string}} props */
export function OfferedWord({ name, word }) {
  // Without values, since any of these letters may be a joker.
  const tiles = h(TileRow, { tiles: [...word], look: "fresh" });
  return [
    h("h2", { class: "caption clip" }, `${name} offers`),
    h("div", { class: "spelling-offer centred", style: { "--letters": word.length } }, tiles),
  ];
}
