/** A reviewed Scribble turn: its pool and hands. Tapping a letter of the pool tries taking it. */

import { TryMove } from "../review/position.js";
import { RackFrame } from "../tiles/rack.js";
import { TileButton, TileRow, tileLabel } from "../tiles/tile.js";
import { scoreText } from "../ui/text.js";
import { attempt } from "../ui/toast.js";
import { h } from "../vendor/preact.js";

/** @param {import("../review/position.js").PositionProps} props */
export function Position(props) {
  const { review, turn, onTry } = props;
  const { players, values } = review;
  if (turn?.game !== "scribble") return null;
  const pool = turn.pool.map((tile) => {
    const onClick = () => attempt(() => onTry(tile));
    return h(TileButton, { tile, values, "aria-label": `Try taking ${tileLabel(tile)}`, onClick });
  });
  const hands = turn.hands.map((tiles, seat) => {
    const owner = `${players[seat].name} ${scoreText(turn.scores[seat])}`;
    const hand = h(TileRow, { tiles, values, look: seat === turn.seat ? "fresh" : "" });
    return h("div", null, h("h3", { class: "clip" }, owner), hand);
  });
  const title = h("h2", { class: "caption" }, "Pool");
  return [
    h("div", { class: "review-pool card stack" }, title, h(RackFrame, null, pool), hands),
    h(TryMove, { ...props, placeholder: "A letter, word or shuffle" }),
  ];
}
