/** Where a move or a command is typed, and what is done with the tiles laid on the board. */

import { Button } from "../ui/button.js";
import { Form, TextInput } from "../ui/form.js";
import { isTextField, useChange, useElement, useKeys } from "../ui/hooks.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { showHelp } from "./help.js";
import { showCgp } from "./sharing.js";

/**
 * @typedef {object} BoxProps
 * @property {string} [picked] the move of the list that is on the board
 * @property {import("./candidates.js").Picked} pick a new one takes the place of a typed move
 * @property {(picked: import("./candidates.js").Picked) => void} onPick
 */

/** @param {import("./stage.js").PartProps & BoxProps} props */
export function MoveBox({ remote, status, isEditing, editor, placeLaid, picked, pick, onPick }) {
  const [value, onChange] = useState("");
  const field = useElement();
  const text = value.trim();
  const laid = isEditing ? null : editor.action;
  // With no rack there is no list to add to. A command and a position both have a slash.
  const onlyPlays = !status.options.length && !isEditing && !text.includes("/");
  useKeys((event) => {
    // The slash itself then goes into the box.
    if (event.key === "/" && !isTextField(event.target))
      field.current?.querySelector("input")?.focus();
  });
  useChange(pick, () => pick.move && pick.move !== status.added && onChange(""));
  // More may have been typed while the server answered.
  const clear = () => onChange((now) => (now.startsWith(value) ? now.slice(value.length) : now));

  async function onSubmit() {
    if (!text && !editor.action) throw new Error("Lay tiles on the board, or type a move, first.");
    const before = status.cgp;
    await placeLaid();
    if (/^(\/?help|\?)$/i.test(text)) showHelp(status);
    else if (/^\/cgp$/i.test(text)) showCgp(remote);
    else if (onlyPlays) return play();
    else if (text) await remote.run(text);
    else if (laid) await remote.change({ kind: "add", move: laid });
    else editor.finish();
    clear();
    const isAdded = !text.includes("/") && (text || laid) && remote.status.cgp === before;
    if (isAdded && remote.status.added) onPick({ move: remote.status.added });
  }
  async function play() {
    const move = text || laid || picked;
    if (!move) throw new Error("Pick a move from the list, lay tiles or type a move first.");
    await remote.change({ kind: "play", move });
    clear();
  }

  const input = h(TextInput, {
    value,
    onChange,
    autocapitalize: "off",
    placeholder: "8G CAT, or /help",
    "aria-label": "A move or a command",
  });
  const label = text.includes("/") ? "Run" : isEditing && !text ? "Place" : "Add";
  const form = h(
    Form,
    { class: "row", onSubmit },
    input,
    !onlyPlays && h(Button, { label, look: isEditing ? "primary" : "" }),
    !isEditing &&
      h(Button, { label: "Play", look: "primary", onClick: onlyPlays ? undefined : play }),
  );
  return h("div", { ref: field }, form);
}
