/** What a game needs to draw a reviewed turn: its props, and a field for trying another move. */

import { Button } from "../ui/button.js";
import { Form, TextInput } from "../ui/form.js";
import { useChange } from "../ui/hooks.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * @typedef {object} Selection what the visitor is looking at
 * @property {number} number of the turn
 * @property {AnyReviewTurn} [tried] that turn, judged with a move of the visitor's own
 * @property {string | AnyAction} [move] the move that they tried
 * @property {string} [chosen] the move, or step of a line, that they have put on the board
 *
 * @typedef {object} PositionProps
 * @property {AnyReview} review
 * @property {AnyReviewTurn | undefined} turn undefined on the summary
 * @property {import("./turn.js").ShownMove | undefined} shown
 * @property {Selection} selection
 * @property {(move: string | AnyAction) => Promise<void>} onTry
 *
 * @typedef {(props: PositionProps) => Children} PositionView
 *   a game's own component, which draws a turn and lets the visitor try another move
 */

/** @param {PositionProps & {placeholder: string, laid?: AnyAction | null}} props */
export function TryMove({ turn, selection, onTry, placeholder, laid }) {
  const [value, onChange] = useState("");
  const [busy, setBusy] = useState(false);
  useChange(selection.tried ?? selection.number, () => onChange(""));
  const onSubmit = () => {
    const move = value.trim() || laid;
    if (!move) throw new Error(`${placeholder} first.`);
    setBusy(true);
    return onTry(move).finally(() => setBusy(false));
  };
  const input = h(TextInput, { value, onChange, placeholder, "aria-label": "A move to try" });
  const submit = h(Button, { label: "Try it", look: "primary", "aria-busy": busy });
  return turn?.playable && h(Form, { class: "row", onSubmit }, input, submit);
}
