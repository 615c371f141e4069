/** Dialogs made of tiles: a letter for a blank, and tiles to give up. */

import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { useChange, useElement } from "../ui/hooks.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { RackFrame } from "./rack.js";
import { TileButton, tileLabel } from "./tile.js";

/**
 * @typedef {object} TileChoice
 * @property {string} verb
 * @property {readonly string[]} tiles
 * @property {Values} values
 * @property {boolean} [several]
 * @property {readonly string[]} [marked] chosen to begin with
 */

/**
 * Ask which letter a blank or joker stands for. With no answer, it goes back to the rack.
 * No on-screen keyboard appears, but a real one works.
 * @param {import("./editor.js").TileEditor} editor
 * @param {DraftTile} blank
 * @param {readonly string[]} letters
 */
export async function chooseLetter(editor, blank, letters) {
  const letter = await ask(`Which letter is the ${tileLabel(blank.face)}?`, (answer) => {
    const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
      const typed = event.key.toUpperCase();
      if (event.repeat || event.key.length > 1 || event.metaKey || !letters.includes(typed)) return;
      event.preventDefault();
      answer(typed);
    };
    const buttons = letters.map((tile, n) =>
      h(TileButton, { tile, autofocus: n === 0, onClick: () => answer(tile) }),
    );
    return h("div", { class: "choosers-letters wrap", onKeyDown }, buttons);
  });
  editor.move(() => {
    if (letter && blank.square !== null) blank.letter = letter;
    else editor.takeBack(blank);
  });
}

/** @type {(choice: TileChoice) => Promise<string[] | null>} */
export function chooseTiles(choice) {
  const title = `${choice.verb} which ${choice.several ? "tiles" : "tile"}?`;
  return ask(title, (answer) => h(TileChooser, { ...choice, answer }));
}

/** @param {TileChoice & {answer: (tiles: string[]) => void}} props */
function TileChooser({ verb, tiles, values, several, marked = [], answer }) {
  /** @type {(places: number[], face: string) => number[]} */
  const plusOne = (places, face) => [
    ...places,
    tiles.findIndex((tile, n) => tile === face && !places.includes(n)),
  ];
  const [chosen, setChosen] = useState(marked.reduce(plusOne, []));
  const [keysTyped, setKeysTyped] = useState(0);
  const choose = (/** @type {number[]} */ places) => setChosen(several ? places : places.slice(-1));
  const root = useElement();

  // Typing a letter chooses one more such tile or, if there is none, lets them all go.
  const onKeyDown = (/** @type {KeyboardEvent} */ { key, repeat }) => {
    const face = key.toUpperCase();
    if (repeat || !tiles.includes(face)) return;
    const more = plusOne(chosen, face);
    choose(more.includes(-1) ? chosen.filter((n) => tiles[n] !== face) : more);
    setKeysTyped(keysTyped + 1);
  };
  useChange(keysTyped, () => {
    /** @type {HTMLElement | null | undefined} */ (
      root.current?.querySelector("[autofocus]")
    )?.focus();
  });

  const buttons = tiles.map((tile, n) => {
    const isChosen = chosen.includes(n);
    const onClick = () => choose(isChosen ? chosen.filter((other) => other !== n) : [...chosen, n]);
    const autofocus = n === 0 && !chosen.length;
    return h(TileButton, { tile, values, autofocus, "aria-pressed": isChosen, onClick });
  });
  const all = h(Button, { label: "Choose all", onClick: () => choose([...tiles.keys()]) });
  const done = h(Button, {
    label: several && chosen.length ? `${verb} ${chosen.length}` : verb,
    look: "primary",
    whyNot: !chosen.length && "Choose a tile first.",
    autofocus: chosen.length > 0,
    onClick: () => answer(chosen.map((n) => tiles[n])),
  });
  return h(
    "div",
    { class: "choosers-tiles stack", ref: root, onKeyDown },
    h(RackFrame, null, buttons),
    h("div", { class: "buttons" }, several && all, done),
  );
}
