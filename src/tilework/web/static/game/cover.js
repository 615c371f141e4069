/** What hides the rack while a shared screen changes hands. The page has been sent no tiles. */

import { RackFrame } from "../tiles/rack.js";
import { Button } from "../ui/button.js";
import { useChange, useElement } from "../ui/hooks.js";
import { PlayerName } from "../ui/player.js";
import { DOUBLE_TAP_MS } from "../ui/presses.js";
import { clearMessages } from "../ui/toast.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {RoomProps & {onUncovered: () => void}} props */
export function Cover({ room, onUncovered }) {
  const { next } = room.state.you;
  const root = useElement();
  // Inert at first, or a second Enter, meant for Play, would uncover the next player's rack.
  const [inert, setInert] = useState(true);
  useLayoutEffect(() => {
    clearMessages(); // previews, hints and look-ups would give the last rack away
    const timer = setTimeout(() => setInert(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  useChange(inert, () => {
    if (next !== null) root.current?.querySelector("button")?.focus({ preventScroll: true });
  });

  /** @type {(seat: number, label: string, look?: string) => Children} */
  const uncoverButton = (seat, label, look) =>
    h(Button, { label, look, onClick: () => room.ask("uncover", { seat }).then(onUncovered) });
  const content =
    next === null
      ? room.state.you.playing.map((seat) => uncoverButton(seat, `${room.name(seat)}’s tiles`))
      : [
          h(
            "strong",
            { class: "grow" },
            h("small", null, "Hand to "),
            h(PlayerName, { tag: "div", name: room.name(next) }),
          ),
          uncoverButton(next, "Show my tiles", "primary"),
        ];
  return h("div", { class: "cover", inert, ref: root }, h(RackFrame, null, content));
}
