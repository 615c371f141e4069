/** The list of moves, and the searches that compare them. */

import { MoveTable, shownMove } from "../review/turn.js";
import { Button } from "../ui/button.js";
import { attempt } from "../ui/toast.js";
import { h } from "../vendor/preact.js";

/**
 * @typedef {object} Picked what the visitor has put on the board
 * @property {string} [move] with none, it is the first once a search has ranked the list
 * @property {string} [step] of that move's endgame
 */

const MORE_MOVES = 12;

/**
 * The list as the review's table takes it, with the line of the picked move alone.
 * @param {AnalysisJson} status
 * @param {Picked} picked
 */
export function listing({ columns, options }, { move, step }) {
  const isSearched = columns.some(({ key }) => key === "win" || key === "result");
  const place = options.findIndex((each) => each.move === move);
  const focus = place < 0 && isSearched ? 0 : place;
  const option = /** @type {BoardOptionJson | undefined} */ (options[focus]);
  const [lines, placed] = [option?.line ? [option.line] : [], option?.placed ?? []];
  const table = { columns, options, focus, placed, lines, asides: [], note: "" };
  const summary = options.length ? `${columns[0].cells[0]} is first.` : "";
  return { table, option, summary, shown: option && shownMove(table, step) };
}

/**
 * @typedef {object} CandidatesProps
 * @property {import("./remote-board.js").RemoteBoard} remote
 * @property {AnalysisJson} status
 * @property {ReturnType<typeof listing>} list
 * @property {(picked: Picked) => void} onPick
 */

/** @param {CandidatesProps} props */
export function Candidates({ remote, status, list, onPick }) {
  const { options, searching } = status;
  const notes = status.notes.map((note) => h("p", { class: "notice" }, note));
  if (!options.length) return notes;

  const names = status.columns[0].cells;
  const onChoose = (/** @type {string} */ key) => {
    const option = options[names.indexOf(key)];
    onPick(option ? { move: option.move } : { move: list.option?.move, step: key });
  };
  const tick = (/** @type {number} */ place) => {
    const { move, chosen } = options[place];
    const box = h("input", {
      type: "checkbox",
      checked: chosen,
      "aria-label": `Simulate ${names[place]}`,
      onChange: ({ currentTarget: { checked } }) =>
        attempt(() => remote.change({ kind: "choose", move, chosen: checked })),
    });
    return h("label", { class: "row" }, box);
  };
  /** @type {(label: string, command: string) => Children} */
  const search = (label, command) => {
    const onClick = () => remote.run(command).then(() => onPick({}));
    return h(Button, { label, onClick });
  };
  const searches = searching
    ? [
        h(Button, { label: "Stop", onClick: () => remote.run("/stop") }),
        h("progress", { class: "grow", "aria-label": "Searching" }),
      ]
    : [
        search(`Simulate ${options.filter(({ chosen }) => chosen).length} ticked`, "/simulate"),
        status.is_endgame ? search("Solve", "/solve") : search("Find best", "/best"),
      ];
  const more = () => remote.run(`/moves ${options.length + MORE_MOVES}`);
  const extra = { heading: "Sim", cell: tick };
  return [
    h("div", { class: "candidates row" }, searches),
    notes,
    h(MoveTable, { turn: list.table, shown: list.shown, onChoose, extra }),
    status.has_more && h(Button, { label: "More moves", look: "quiet", onClick: more }),
  ];
}
