/** The sheet itself: a line for each turn, challenge and count, with whatever is odd about it. */

import { useChange, useElement } from "../ui/hooks.js";
import { Icon } from "../ui/icon.js";
import { PlayerName } from "../ui/player.js";
import { classes, scoreText, signed } from "../ui/text.js";
import { h } from "../vendor/preact.js";

const HEADINGS = ["Turn", "Player", "Rack", "Move", "Score", "Total"];

/** @param {{sheet: SheetJson, target: import("./entries.js").Target, onChoose: (turn: number) => void}} props */
export function TurnTable({ sheet, target, onChoose }) {
  const root = useElement();
  useChange(
    sheet.rows.length,
    () => target.turn || root.current?.scrollTo(0, root.current.scrollHeight),
  );
  useChange(target.turn, () => {
    // Only where the table scrolls by itself: on a phone, it is the board that must stay in view.
    const frame = root.current;
    if (frame && frame.scrollHeight > frame.clientHeight) {
      frame.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    }
  });
  const hasRacks = sheet.rows.some((row) => row.rack);
  const lines = sheet.rows.map((row) => {
    const isChosen = row.number === target.turn && row.is_turn;
    const look = classes(
      "turn-table-line",
      row.problem && "misfit",
      isChosen && !target.replacing && "inserting",
    );
    const onClick = row.number ? () => onChoose(row.number) : undefined;
    const attributes = { class: look, "aria-current": isChosen || undefined, onClick };
    return h("tbody", attributes, cells(sheet, row), remarks(row));
  });
  const head = h(
    "tr",
    null,
    HEADINGS.map((text) => h("th", { scope: "col" }, text)),
  );
  const notices = sheet.notices.map((notice) => h("p", null, notice));
  return h(
    "section",
    {
      class: classes("turn-table outlined", hasRacks && "racked"),
      "aria-label": "The sheet",
      tabIndex: 0,
      ref: root,
    },
    h("table", null, h("thead", null, head), lines),
    !lines.length &&
      h("p", { class: "faint centred" }, "Each turn is saved here as it is entered."),
    notices.length > 0 && h("div", { class: "turn-table-notices notice" }, notices),
  );
}

/** @type {(sheet: SheetJson, row: SheetRowJson) => Children} */
function cells(sheet, row) {
  const { number, seat, rack, score, true_score: trueScore } = row;
  // The arrow keys reach every turn, so none needs a stop of the Tab key.
  const choose = h("button", { "aria-label": `Turn ${number}`, tabIndex: -1 }, number);
  const name = h(PlayerName, { tag: "div", class: "seat-colour", name: sheet.players[seat] });
  const worth = trueScore !== null && h("small", { class: "subtitle bad" }, `true ${trueScore}`);
  return h(
    "tr",
    { "data-seat": seat },
    h("td", null, row.is_turn && choose),
    h("td", null, name),
    h("td", null, rack),
    h("td", null, row.move, rack && h("small", { class: "turn-table-rack subtitle" }, rack)),
    h("td", null, row.is_turn ? scoreText(score) : signed(score), worth),
    h("td", null, scoreText(row.total)),
  );
}

/** @type {(row: SheetRowJson) => Children} */
function remarks({ problem, warnings, notes }) {
  const mark = h(Icon, { name: "warning" });
  const lines = [
    ...(problem ? [h("p", { class: "bad" }, mark, h("b", null, " Does not fit. "), problem)] : []),
    ...warnings.map((warning) => h("p", null, h(Icon, { name: "warning" }), " ", warning)),
    ...notes.map((note) => h("p", { class: "faint" }, h(Icon, { name: "pencil" }), " ", note)),
  ];
  const cell = h("td", { colSpan: HEADINGS.length }, lines);
  return lines.length > 0 && h("tr", { class: "turn-table-remarks" }, cell);
}
