/** Saying which of the unseen tiles are on one or more racks. */

import { TileButton, tileLabel } from "../tiles/tile.js";
import { Button } from "../ui/button.js";
import { Form } from "../ui/form.js";
import { PlayerName } from "../ui/player.js";
import { showError } from "../ui/toast.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * @param {object} props
 * @param {SheetJson} props.sheet
 * @param {Record<string, number>} props.unseen
 * @param {number[]} props.seats
 * @param {string} props.verb
 * @param {(racks: string[][]) => unknown} props.submit
 */
export function RackPicker({ sheet, unseen, seats, verb, submit }) {
  const { players, letters, values } = sheet;
  const [racks, setRacks] = useState(seats.map(() => /** @type {string[]} */ ([])));
  const [chosen, setChosen] = useState(Math.max(0, seats.indexOf(sheet.turns.at(-1)?.seat ?? 0)));
  /** @type {(index: number, rack: string[]) => void} */
  const change = (index, rack) => setRacks(racks.map((each, n) => (n === index ? rack : each)));

  const rows = seats.map((seat, index) => {
    const rack = racks[index];
    const tiles = rack.map((tile, place) =>
      h(TileButton, {
        tile,
        values,
        "aria-label": `Take back ${tileLabel(tile)}`,
        onClick: () =>
          change(
            index,
            rack.filter((_, n) => n !== place),
          ),
      }),
    );
    const radio = h("input", {
      type: "radio",
      name: "rack",
      checked: index === chosen,
      onChange: () => setChosen(index),
    });
    const name = h(PlayerName, { tag: "strong", name: players[seat] });
    const label = h("label", { class: "row grow" }, radio, name);
    return h("div", { class: "rack-picker-rack outlined wrap" }, label, tiles);
  });
  const keys = [...letters, "?"]
    .filter((face) => unseen[face])
    .map((tile) => {
      const isSpent = racks.flat().filter((each) => each === tile).length >= unseen[tile];
      const onClick = () =>
        isSpent
          ? showError(`There is no other ${tileLabel(tile)} left.`)
          : change(chosen, [...racks[chosen], tile]);
      return h(TileButton, {
        tile,
        values,
        "aria-label": tileLabel(tile),
        "aria-disabled": isSpent,
        onClick,
      });
    });
  const whyNot = !racks.flat().length && "Tap some tiles first.";
  return h(
    Form,
    { class: "rack-picker stack", onSubmit: () => submit(racks) },
    rows,
    h(
      "div",
      { class: "rack-picker-tiles wrap", role: "group", "aria-label": "Unseen tiles" },
      keys,
    ),
    h("div", { class: "buttons" }, h(Button, { label: verb, look: "primary", whyNot })),
  );
}
