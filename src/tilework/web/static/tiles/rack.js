/** A player's tiles. Each is a button that keeps its place, as a gap, while it is laid out. */

import { useChange } from "../ui/hooks.js";
import { dropIn } from "../ui/motion.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { TileButton, tileLabel } from "./tile.js";

/** @import { PlayArea, TileEditor } from "./editor.js" */

const DEALING_GAP_MS = 60;

/** @param {{editor: TileEditor & PlayArea, values: Values}} props */
export function Rack({ editor, values }) {
  const { tiles } = editor.draft;
  const [focusedId, setFocusedId] = useState(0);
  const tabStop = tiles.find((tile) => tile.id === focusedId) ?? tiles[0];

  const slotAt = (/** @type {number} */ place) =>
    /** @type {HTMLElement | undefined} */ (editor.rack.current?.children[place]);
  useLayoutEffect(() => editor.drawn());
  useChange(tiles, (previous = []) => {
    const dealt = editor.isLive ? tiles.filter((tile) => !previous.includes(tile)) : [];
    dealt.forEach((tile, order) => {
      const element = slotAt(tiles.indexOf(tile))?.firstElementChild;
      if (element) dropIn(element, order * DEALING_GAP_MS);
    });
  });

  /** @type {(event: KeyboardEvent, place: number) => void} */
  function step(event, place) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const focus = () => slotAt(place + by)?.focus({ preventScroll: true });
    if (!event.shiftKey) return focus();
    editor.afterDrawing(focus);
    editor.move(() => editor.draft.reorder(tiles[place], place + by));
  }

  const slots = tiles.map((tile, place) =>
    h(TileButton, {
      key: tile.id,
      id: tile.id,
      tile: tile.face,
      values,
      empty: tile.square !== null,
      tabIndex: tile === tabStop ? 0 : -1,
      "aria-label": tileLabel(tile.face, values) + (tile.square === null ? "" : ", laid out"),
      "aria-pressed": tile === editor.selected,
      onClick: () => editor.tap(tile),
      onFocus: () => setFocusedId(tile.id),
      onKeyDown: (event) => step(event, place),
    }),
  );
  const handlers = { ref: editor.rack, inert: !editor.active, ...editor.dragHandlers() };
  return h(RackFrame, { role: "toolbar", "aria-label": "Your tiles", ...handlers }, slots);
}

/** @param {import("preact").HTMLAttributes<HTMLElement>} props the rack's look, around anything */
export function RackFrame(props) {
  return h("div", { ...props, class: "rack dark-panel wrap" });
}
