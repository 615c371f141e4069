/** The list of every move, the latest first. */

import { classes, scoreText, signed } from "../ui/text.js";
import { attempt } from "../ui/toast.js";
import { h } from "../vendor/preact.js";
import { showMeanings } from "./lookups.js";

/** @param {RoomProps} props */
export function MovesPanel({ room }) {
  const scroller = { class: "moves-scroller", tabIndex: 0, role: "group", "aria-label": "Moves" };
  const list = h("div", scroller, h(MoveList, { room }));
  return h("section", { class: "moves card" }, h("h2", { class: "caption" }, "Moves"), list);
}

/**
 * A word here shows its meaning to a pointer only; the keyboard gets that from the board.
 * @param {RoomProps} props
 */
export function MoveList({ room }) {
  const { history, tools } = room.game;
  if (!history.length) return h("p", { class: "faint" }, "None yet.");
  const rows = history.map(({ seat, text, words, move, score, total }, key) => {
    const look = classes("clip", words.length ? "moves-word" : "faint");
    const onClick = () => attempt(() => showMeanings(room, words));
    return h(
      "li",
      { key, "data-seat": seat, title: text },
      h("span", { class: "moves-player seat-colour clip" }, room.name(seat)),
      tools && words.length
        ? h("button", { class: look, tabIndex: -1, onClick }, move)
        : h("span", { class: look }, move),
      h("b", null, score ? signed(score) : ""),
      h("span", { class: "faint" }, score ? scoreText(total) : ""),
    );
  });
  return h("ol", { class: "moves-list", reversed: true }, rows.reverse());
}
