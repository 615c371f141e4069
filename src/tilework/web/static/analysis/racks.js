/** The players: who is to play, and each one's rack and score. */

import { Button } from "../ui/button.js";
import { TextInput } from "../ui/form.js";
import { useChange } from "../ui/hooks.js";
import { PlayerName } from "../ui/player.js";
import { attempt, showError } from "../ui/toast.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {import("./stage.js").PartProps} props */
export function Racks({ remote, status }) {
  const rows = status.seats.map(({ name, written, score }, seat) => {
    const isMover = seat === status.turn;
    const mover = h("input", {
      type: "radio",
      name: "mover",
      checked: isMover,
      "aria-label": `${name} to play`,
      onChange: () => attempt(() => remote.change({ kind: "turn", seat })),
    });
    const rack = h(SavedInput, {
      value: written,
      label: `Rack of ${name}`,
      placeholder: "unknown",
      save: (text) => remote.change({ kind: "rack", seat, text }),
    });
    const points = h(SavedInput, {
      value: String(score),
      label: `Score of ${name}`,
      save(text) {
        const scores = remote.status.seats.map((each, n) => (n === seat ? text : each.score));
        return remote.run(`/scores ${scores.join(" ")}`);
      },
    });
    const onClick = () => remote.run("/deal");
    const deal = isMover && !status.has_whole_rack && h(Button, { label: "Deal", onClick });
    return h(
      "div",
      { class: "racks-seat" },
      h("label", { class: "row" }, mover, h(PlayerName, { name })),
      h("div", { class: "row" }, rack, deal),
      points,
    );
  });
  const headings = ["To play", "Rack (? is a blank)", "Score"].map((text) =>
    h("small", null, text),
  );
  const head = h("div", { class: "racks-seat", "aria-hidden": true }, headings);
  return h("div", { class: "racks", role: "group", "aria-label": "Players" }, head, rows);
}

/**
 * Saved on Enter or on leaving it. Text that is refused stays, and Escape puts the value back.
 * @param {{value: string, label: string, placeholder?: string, save: (text: string) => Promise<void>}} props
 */
function SavedInput({ value, label, placeholder, save }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [refused, setRefused] = useState("");
  const sent = useRef(/** @type {string | null} */ (null));
  useChange(value, () => setTyped(null));

  async function commit() {
    if (typed === null || typed === sent.current) return;
    sent.current = typed;
    try {
      await save(typed);
      setTyped((now) => (now === typed ? null : now));
    } catch (error) {
      setRefused(typed);
      showError(error);
    }
    sent.current = null;
  }
  return h(TextInput, {
    value: typed ?? value,
    placeholder,
    autocapitalize: "characters",
    enterKeyHint: "done",
    "aria-label": label,
    "aria-invalid": !!typed && typed === refused,
    onChange: setTyped,
    onBlur: commit,
    onKeyDown({ key }) {
      if (key === "Enter") commit();
      if (key === "Escape") setTyped(null);
    },
  });
}
