/** A field for trying another move in a reviewed turn. */

import { Button } from "../ui/button.js";
import { Form, TextInput } from "../ui/form.js";
import { useChange } from "../ui/hooks.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @typedef {{placeholder: string, laid?: import("../protocol.js").AnyAction | null}} MoveSource */

/** @param {import("./review.js").PositionProps & MoveSource} props */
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
