/** The bag, and the tiles that a player has not seen: the bag and the other racks together. */

import { tileLabel } from "../tiles/tile.js";
import { showDialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { plural } from "../ui/text.js";
import { h } from "../vendor/preact.js";

/**
 * @typedef {Pick<ScrabbleJson, "bag" | "unseen" | "letters" | "vowels">} Tiles
 * @typedef {{game: Tiles & Partial<Pick<ScrabbleJson, "open_racks">>}} GameProps
 */

/** @param {GameProps} props */
export function BagPanel({ game }) {
  const count = [h(Icon, { name: "bag" }), h("b", null, game.bag), " in the bag"];
  const panel = { class: "bag card stack wide-only" };
  return h("section", panel, h("p", { class: "row" }, count), h(Unseen, { game }));
}

/** @param {GameProps} props */
export function BagButton({ game }) {
  const label = `${game.bag} in the bag`;
  const onClick = () => showDialog(label, h(Unseen, { game }));
  const content = [h(Icon, { name: "bag" }), h("b", null, game.bag)];
  return h("button", { class: "bag-button", "aria-label": label, onClick }, content);
}

/** @param {GameProps} props */
function Unseen({ game: { unseen, letters, vowels, open_racks } }) {
  const total = (/** @type {string[]} */ faces) =>
    faces.reduce((sum, face) => sum + (unseen[face] ?? 0), 0);
  const faces = [...letters, "?"];
  if (!total(faces)) return null;
  const cells = faces.map((face) => {
    const letter = h("b", { role: "img", "aria-label": tileLabel(face) }, face);
    const count = total([face]);
    return h("li", { class: "wrap", "data-count": count }, letter, h("small", null, count));
  });
  const consonants = total(letters) - total(vowels);
  const balance = `${plural(total(vowels), "vowel")}, ${plural(consonants, "consonant")}`;
  return [
    h("ul", { class: "bag-tally", "aria-label": "Unseen tiles" }, cells),
    h("small", null, `${open_racks ? "In the bag" : "Unseen"}: ${balance}`),
  ];
}
