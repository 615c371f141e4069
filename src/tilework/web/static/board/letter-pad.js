/** The letters of a `FreeEditor`, so that a phone needs no keyboard of its own. */

import { TileButton } from "../tiles/tile.js";
import { Icon } from "../ui/icon.js";
import { attempt } from "../ui/toast.js";
import { useLayoutEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * Draw it whenever the editor is active, since the editor waits for it to finish each change.
 * @param {{editor: import("./free-editor.js").FreeEditor, values: Values}} props
 */
export function LetterPad({ editor, values }) {
  useLayoutEffect(() => editor.drawn());
  const { laysBlank } = editor;
  const letters = editor.letters.map((letter) => {
    const tile = laysBlank ? letter.toLowerCase() : letter;
    const isSpent = !laysBlank && !editor.left(letter);
    return h(TileButton, {
      tile,
      values,
      "aria-label": laysBlank ? `blank as ${letter}` : letter + (isSpent ? ", none left" : ""),
      "aria-disabled": isSpent,
      onClick: () => attempt(() => editor.tapLetter(letter)),
    });
  });
  const key = {
    class: "letter-pad-key",
    type: /** @type {const} */ ("button"),
    "data-repeats": true,
  };
  const onBlank = () => attempt(() => editor.toggleBlank());
  const blank = { "aria-pressed": laysBlank, "aria-disabled": !editor.left("?"), onClick: onBlank };
  const back = { "aria-label": "Take back a tile", onClick: () => editor.backspace() };
  const group = {
    role: /** @type {const} */ ("group"),
    "aria-label": "Letters",
    inert: !editor.active,
  };
  return h(
    "div",
    { class: "letter-pad dark-panel", ref: editor.rack, ...group },
    h(
      "div",
      { class: "letter-pad-keys" },
      letters,
      h("button", { ...key, ...blank }, "Blank"),
      h("button", { ...key, ...back }, h(Icon, { name: "backspace" })),
    ),
  );
}
