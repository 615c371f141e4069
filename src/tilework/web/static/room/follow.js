/** A phone that is on some other screen keeps listening to its table, and is called back to it. */

import { joinedRoom } from "../net/api.js";
import { getStored, setStored } from "../ui/storage.js";
import { h, render } from "../vendor/preact.js";
import { RoomConnection } from "./connection.js";

/** @param {StateMessage} state a change in this needs the player's attention */
export function placeAtTable({ game, you }) {
  return game ? `${game.id} ${you.playing}` : "";
}

/** @param {StateMessage} state whether the game needs a move or an answer from this phone */
function isAwaited({ game, you }) {
  if (!game || game.ending || game.paused) return false;
  const asked = game.undo ?? (game.pending === "word" ? game.question : null);
  return you.playing.some((seat) => (asked ? asked.waiting.includes(seat) : seat === game.mover));
}

/** @param {AbortSignal} signal stops the listening */
export function followTable(signal) {
  const { room: id, token } = joinedRoom();
  const room = new RoomConnection(id, token, signal);
  if (signal.aborted) return;
  const banner = document.createElement("div");
  Object.assign(banner, { className: "room-turn" }).setAttribute("role", "status");
  document.body.prepend(banner);
  signal.addEventListener("abort", () => banner.remove());
  room.subscribe(() => {
    const { state } = room;
    if (signal.aborted || !state) return;
    render(isAwaited(state) && h("a", { href: `#/room/${id}` }, "Your turn. Tap to play"), banner);
    // After a spell in the lobby, even the same game is news.
    if (!state.game) return setStored("seen", "");
    const seen = getStored("seen", "");
    const isNewGame = seen.split(" ")[0] !== state.game.id;
    const hasNewSeat = state.you.playing.length > 0 && seen !== placeAtTable(state);
    if (isNewGame || hasNewSeat) location.assign(`#/room/${id}`);
  });
}
