/** The line that takes the typed language. Where there is a keyboard, it keeps the focus. */

import { Button } from "../ui/button.js";
import { Form, TextInput } from "../ui/form.js";
import { useChange, useElement, useKeys } from "../ui/hooks.js";
import { h } from "../vendor/preact.js";
import { showTypingHelp } from "./sheet-menu.js";

const WAITING_SHOWN = 3;

/** On a touch screen, taking the focus would bring up the system's keyboard. */
export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

/** @param {import("./sheet.js").SheetProps & {label: string, isLaying: boolean}} props */
export function EntryLine({ connection, entries, label, isLaying }) {
  const root = useElement();
  const input = () => root.current?.querySelector("input");
  const focus = () => {
    if (hasKeyboard() && !isLaying) input()?.focus({ preventScroll: true });
  };
  useChange(connection.said, () => connection.said.length && focus());
  useChange(isLaying, focus);
  useChange(entries.key, () => {
    focus();
    // So that a command, or another play, can be typed straight over the turn's own line.
    if (hasKeyboard() && !entries.isTyped) input()?.select();
  });
  useKeys((event) => {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[event.key];
    if (isLaying) return;
    if (step) {
      event.preventDefault();
      entries.choose(entries.number + step);
    } else if (event.key === "Escape") entries.cancel();
    else if (event.key.length === 1 || event.key === "Backspace") input()?.focus();
  });

  function onSubmit() {
    const text = entries.text.trim();
    const isHelp = /^(\/?help|\?)$/i.test(text);
    const turn = /^\d+$/.test(text) ? Number(text) : 0;
    if (!isHelp && !(turn > 0 && turn < connection.sheet.turns.length)) return entries.submit();
    entries.type("");
    entries.cancel();
    if (isHelp) showTypingHelp(connection.sheet);
    else entries.choose(turn);
  }

  /** @param {ClipboardEvent & {currentTarget: HTMLInputElement}} event */
  function onPaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!pasted.trim().includes("\n")) return;
    event.preventDefault();
    const { value, selectionStart: start, selectionEnd: end } = event.currentTarget;
    entries.submit(`${value.slice(0, start ?? 0)}${pasted}${value.slice(end ?? 0)}`.split(/\r?\n/));
  }

  const field = h(TextInput, {
    "aria-label": "Type a turn",
    "aria-invalid": !!entries.error,
    placeholder: hasKeyboard() ? "8G CAT, -UV, pass or /help" : "Or type 8G CAT",
    autocapitalize: "none",
    autocorrect: "off",
    value: entries.text,
    onChange: (text) => entries.type(text),
    onPaste,
  });
  const { waiting } = entries;
  const more = waiting.length > WAITING_SHOWN ? ` and ${waiting.length - WAITING_SHOWN} more` : "";
  const drop = h(Button, {
    label: "Drop them",
    look: "quiet",
    onClick: () => entries.dropWaiting(),
  });
  const queue = h(
    "small",
    { class: "grow" },
    `Typed next: ${waiting.slice(0, WAITING_SHOWN).join("; ")}${more}`,
  );
  return h(
    "div",
    { class: "entry-line", ref: root },
    h(
      Form,
      { class: "row", onSubmit },
      field,
      h(Button, { label, look: entries.isTyped ? "primary" : "" }),
    ),
    waiting.length > 0 && h("div", { class: "row" }, queue, drop),
  );
}
