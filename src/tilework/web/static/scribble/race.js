/** The race to the target: a lane for each player, with their hand beside it. */

import { isHighlighted, seatStatus } from "../game/scores.js";
import { TileRow } from "../tiles/tile.js";
import { useChange, useElement } from "../ui/hooks.js";
import { dropIn } from "../ui/motion.js";
import { classes, plural, scoreText } from "../ui/text.js";
import { h } from "../vendor/preact.js";

/** @typedef {RoomProps & {game: ScribbleJson}} Props */

/** @param {Props} props */
export function Race({ room, game }) {
  const lanes = game.order.map((seat) => h(Lane, { key: seat, room, game, seat }));
  const look = classes("race stack", lanes.length > 3 && "crowded");
  const label = `The race to ${game.options.target}`;
  return h("ol", { class: look, "aria-label": label, tabIndex: 0 }, lanes);
}

/** @param {Props & {seat: number}} props */
function Lane({ room, game, seat }) {
  const { scores, hands, values, options, shuffles_left: shuffles, ending } = game;
  const tiles = hands[seat];
  const root = useElement();
  useChange(tiles.length, (before) => {
    const taken = before === tiles.length - 1 && root.current?.querySelector(".tile:last-child");
    if (taken) dropIn(taken);
  });
  const shufflesLeft = shuffles && !ending ? plural(shuffles[seat], "shuffle") : "";
  const head = [
    h("strong", { class: "clip" }, room.name(seat)),
    h("small", { class: "grow clip" }, seatStatus(room, seat) || shufflesLeft),
    h("b", { class: "seat-colour" }, scoreText(scores[seat])),
    h("small", null, `/ ${options.target}`),
  ];
  const width = `${Math.max(0, Math.min(1, scores[seat] / options.target)) * 100}%`;
  const look = classes("race-lane card stack", isHighlighted(room, seat) && "lit");
  return h(
    "li",
    { class: look, "data-seat": seat, ref: root },
    h("header", { class: "row" }, head),
    h("div", { class: "race-track" }, h("div", { style: { width } })),
    seat !== room.activeSeat && h(TileRow, { tiles, values }),
  );
}
