/** Seats that are waiting for a phone, and phones that are asking for a seat. */

import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { getStored, setStored } from "../ui/storage.js";
import { listText } from "../ui/text.js";
import { h } from "../vendor/preact.js";
import { showSeats } from "./seats.js";

const MOST_NAMES_SHOWN = 2;

/**
 * @param {RoomConnection} room
 * @returns {{text: string, buttons: Children[]}[]}
 */
export function seatNotices(room) {
  if (room.game.ending) return [];
  return room.state.you.host ? hostNotices(room) : [...movedNotices(room), ...guestNotices(room)];
}

/** @param {RoomConnection} room stored, so that a phone that slept through a move is told too */
export function rememberSeats(room) {
  const seats = [...new Set([...seatsHeld(room), ...room.state.you.seats])];
  setStored("held", { room: room.state.room.id, game: room.game.id, seats });
}

/** @param {RoomConnection} room every seat that this device has had in this game */
function seatsHeld({ game, state }) {
  const held = getStored("held", { room: "", game: "", seats: /** @type {number[]} */ ([]) });
  return held.room === state.room.id && held.game === game.id ? held.seats : [];
}

/** @param {RoomConnection} room */
function movedNotices(room) {
  if (room.state.claims.length) return [];
  const held = seatsHeld(room);
  const moved = room.state.room.chairs.filter((chair, seat) => held.includes(seat) && !chair.here);
  return moved.map(({ name, at }) => {
    const place =
      at === "screen"
        ? "to the table’s screen"
        : at === "phone"
          ? "to another phone"
          : "off this phone";
    return { text: `${name}’s seat has moved ${place}. The host can give it back.`, buttons: [] };
  });
}

/** @param {RoomConnection} room the people still playing whose phone is not connected */
function awaySeats({ game, state }) {
  const isAway = (/** @type {number} */ seat) => !state.room.chairs[seat].online;
  const isOnPhone = (/** @type {number} */ seat) => state.room.chairs[seat].at !== "screen";
  return game.order.filter((seat) => isAway(seat) && isOnPhone(seat) && !game.left.includes(seat));
}

/** @param {RoomConnection} room */
function hostNotices(room) {
  const claims = room.state.claims.map(({ id, seat }) => {
    const answer = (/** @type {boolean} */ allow) => room.ask("answer_claim", { claim: id, allow });
    const buttons = [
      h(Button, { key: `no ${id}`, label: "Refuse", onClick: () => answer(false) }),
      h(Button, { key: id, label: "Give the seat", look: "primary", onClick: () => answer(true) }),
    ];
    return { text: `A phone asks to play as ${room.name(seat)}.`, buttons };
  });
  const { mover, question } = room.game;
  const awaited = awaySeats(room).filter((s) => s === mover || question?.waiting.includes(s));
  if (claims.length || !awaited.length) return claims.slice(0, 1);
  const names = listText(awaited.map((seat) => `${room.name(seat)}’s`));
  const move = h(Button, { label: "Move a seat", onClick: () => showSeats(room) });
  return [{ text: `Waiting for ${names} phone.`, buttons: [move] }];
}

/** @param {RoomConnection} room */
function guestNotices(room) {
  const { you, claims } = room.state;
  const { chairs } = room.state.room;
  if (claims.length) {
    const cancel = h(Button, { label: "Never mind", onClick: () => room.ask("claim") });
    const text = `The host has been asked to give you ${room.name(claims[0].seat)}’s seat.`;
    return [{ text, buttons: [cancel] }];
  }
  const lent = chairs.find((chair) => chair.here && chair.lent);
  if (lent) {
    const text = `A computer is playing for ${lent.name}. The host can give the seat back.`;
    return [{ text, buttons: [] }];
  }
  const free = you.seats.length ? [] : awaySeats(room);
  if (!free.length) return [];
  const claim = (/** @type {number} */ seat) => room.ask("claim", { seat });
  const choose = async () => {
    const seat = await ask("Who are you?", (answer) => nameButtons(room, free, answer));
    if (seat !== null) await claim(seat);
  };
  const buttons =
    free.length > MOST_NAMES_SHOWN
      ? [h(Button, { label: "Choose my seat", onClick: choose })]
      : nameButtons(room, free, claim);
  return [{ text: "You are watching. Is one of the seats yours?", buttons }];
}

/** @type {(room: RoomConnection, seats: number[], choose: (seat: number) => unknown) => Children[]} */
function nameButtons(room, seats, choose) {
  return seats.map((seat) =>
    h(Button, { key: seat, label: `I’m ${room.name(seat)}`, onClick: () => choose(seat) }),
  );
}
