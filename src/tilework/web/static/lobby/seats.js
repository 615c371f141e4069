/** Who is playing on what, and the host's ways to change that in the middle of a game. */

import { chooseComputer } from "../setup/computer.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialog.js";
import { useStore } from "../ui/hooks.js";
import { PlayerRow } from "../ui/player.js";
import { h } from "../vendor/preact.js";
import { Invitation } from "./invite.js";

/** @param {RoomProps & {seat: number, children?: Children}} props */
export function SeatRow({ room, seat, children }) {
  const { name, at, online, level } = room.state.room.chairs[seat];
  const places = {
    phone: online ? "On a phone" : "Phone asleep or away",
    screen: "At the table’s screen",
    computer: `Computer, ${level}`,
    nobody: "Needs a phone",
  };
  const note = room.state.you.seats.includes(seat) ? "On this device" : places[at];
  const icon = at === "nobody" ? "person" : at;
  return h(PlayerRow, { seat, icon, name, note, look: "seats-row" }, children);
}

/** @param {RoomConnection} room */
export async function showSeats(room) {
  await showDialog("Seats and phones", h(Seats, { room }), "wide");
  // An invitation to somebody's seat must not stay open once it is out of sight.
  if (typeof room.state.invite?.seat === "number") room.ask("invite").catch(() => {});
}

/** @param {RoomProps} props */
function Seats({ room }) {
  useStore(room);
  const { game, invite } = room.state;
  const rows = game?.order.map((seat) =>
    h(SeatRow, { key: seat, room, seat }, h(SeatButtons, { room, seat })),
  );
  const purpose = typeof invite?.seat === "number" ? `play as ${room.name(invite.seat)}` : "watch";
  const joining = invite
    ? [h("strong", { role: "status" }, `Scan to ${purpose}`), h(Invitation, { room, invite })]
    : h(Button, { label: "Let phones watch", icon: "phone", onClick: () => room.ask("invite") });
  const list = h("ul", { class: "stack" }, rows);
  return h("div", { class: "seats columns" }, list, h("div", { class: "stack centred" }, joining));
}

/** @param {RoomProps & {seat: number}} props */
function SeatButtons({ room, seat }) {
  const { at, name } = room.state.room.chairs[seat];
  if (at === "computer") return null;
  const toComputer = async () => {
    const chosen = await chooseComputer(room.game.game, `A computer plays for ${name}`);
    if (chosen) await room.ask("computer", { level: chosen.level, seat });
  };
  const toPhone = at === "phone" ? "To another phone" : "To a phone";
  const toScreen = () => room.ask("bring", { seat });
  return h(
    "div",
    { class: "pair", role: "group", "aria-label": `Move ${name}’s seat` },
    h(Button, { label: toPhone, onClick: () => room.ask("invite", { seat }) }),
    at !== "screen" && h(Button, { label: "To this screen", onClick: toScreen }),
    !room.game.ending && h(Button, { label: "To a computer", onClick: toComputer }),
  );
}
