/** Entering an exchange, a challenge or the ending by taps alone. */

import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Checkbox } from "../ui/form.js";
import { plural } from "../ui/text.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { RackPicker } from "./rack-picker.js";

/** @import { SheetConnection } from "./connection.js" */

const COUNTS = [1, 2, 3, 4, 5, 6, 7];
const BONUSES = [5, 10];

/**
 * A dialog that closes only once what it asks for is saved, so that an error loses nothing.
 * @template T
 * @param {string} title
 * @param {(value: T) => Promise<unknown>} save
 * @param {(submit: (value: T) => Promise<void>) => Children} content
 */
export function askAndSave(title, save, content) {
  return ask(title, (close) =>
    content(async (value) => {
      await save(value);
      close(null);
    }),
  );
}

/** @type {(sheet: SheetJson, number: number, enter: (line: string) => Promise<unknown>) => unknown} */
export function askExchange(sheet, number, enter) {
  const { seat, unseen } = sheet.turns[number - 1];
  return askAndSave("Exchange how many tiles?", enter, (submit) => {
    const counts = COUNTS.map((count) =>
      h(Button, {
        label: String(count),
        "aria-label": plural(count, "tile"),
        onClick: () => submit(`-${count}`),
      }),
    );
    const picker = h(RackPicker, {
      sheet,
      unseen,
      seats: [seat],
      verb: "Exchange these",
      submit: ([tiles]) =>
        submit(`-${tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join("")}`),
    });
    const known = h("details", null, h("summary", null, "Or say which tiles"), picker);
    return [h("div", { class: "pair" }, counts), known];
  });
}

/** @param {SheetConnection} connection */
export function askEnding(connection) {
  const { sheet } = connection;
  const { unseen, bag } = sheet.turns[sheet.turns.length - 1];
  const early = `By the count, the bag still holds ${plural(bag, "tile")}. If so, nobody has gone out.`;
  const save = (/** @type {string[][]} */ racks) => connection.change({ kind: "ending", racks });
  return askAndSave("Which tiles are left?", save, (submit) => [
    h("p", null, "Choose each player, and tap their tiles. Whoever went out has none."),
    bag > 0 && h("p", { class: "notice" }, early),
    h(RackPicker, {
      sheet,
      unseen,
      seats: [...sheet.players.keys()],
      verb: "End the game",
      submit,
    }),
  ]);
}

/** @param {SheetConnection} connection */
export function askChallenge(connection) {
  const { sheet } = connection;
  if (sheet.no_challenge) throw new Error(sheet.no_challenge);
  const save = (/** @type {string} */ line) => connection.run(line);
  return askAndSave("Challenge the last play", save, (submit) => h(Challenge, { sheet, submit }));
}

/** @param {{sheet: SheetJson, submit: (line: string) => Promise<void>}} props */
function Challenge({ sheet, submit }) {
  const [spared, setSpared] = useState(/** @type {string[]} */ ([]));
  const formed = [...new Set(sheet.open_words)];
  const words = formed.filter((word) => !spared.includes(word));
  const boxes = formed.map((word) =>
    h(Checkbox, {
      label: word,
      checked: words.includes(word),
      onChange: (checked) =>
        setSpared(checked ? spared.filter((each) => each !== word) : [...spared, word]),
    }),
  );
  /** @type {(label: string, line: string) => Children} */
  const ruling = (label, line) => h(Button, { label, onClick: () => submit(line) });
  const stands = [
    BONUSES.map((points) => ruling(`It gains ${points}`, `bonus ${points}`)),
    !sheet.is_over && ruling("Next turn is lost", "lost"),
  ];
  return [
    h("div", { class: "stack" }, boxes),
    h(Button, {
      label: "Ask the word list",
      look: "primary big",
      autofocus: true,
      whyNot: !words.length && "Choose a word to challenge.",
      onClick: () => submit(["challenge", ...(spared.length ? words : [])].join(" ")),
    }),
    h("h3", null, "Or record what the table decided"),
    h(
      "div",
      { class: "stack" },
      ruling("The play comes off", "off"),
      h("div", { class: "pair" }, stands),
    ),
  ];
}
