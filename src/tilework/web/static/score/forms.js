/** A scoresheet's small forms: names, notes, fines, the clock and checking words. */

import { Button } from "../ui/button.js";
import { Field, Form, Select, TextInput } from "../ui/form.js";
import { plural } from "../ui/text.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { askAndSave } from "./dialogs.js";

/** @import { Controlled } from "../ui/form.js" */
/** @import { SheetConnection } from "./connection.js" */
/** @typedef {[first: string, draw: (controlled: Controlled) => Children]} Question */

const MINUTES = [0, 5, 10, 15, 20, 25, 30, 45, 60];
const FINES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

/** @param {Controlled} props */
export function MinutesField(props) {
  const label = (/** @type {number} */ count) =>
    count ? `${plural(count, "minute")} each` : "No clock";
  return h(Field, { label: "Clock" }, h(NumberSelect, { ...props, usual: MINUTES, label }));
}

/** @param {SheetConnection} connection */
export function askClock(connection) {
  const help = h("small", null, "Everyone gets this long, and the clock is stopped.");
  /** @type {Question} */
  const minutes = ["25", (controlled) => [h(MinutesField, controlled), help]];
  return askForm("Set the clock", "Set it", [minutes], ([value]) =>
    connection.run(`/clock ${value}`),
  );
}

/** @param {SheetConnection} connection */
export function askFines(connection) {
  const { players, fines } = connection.sheet;
  const label = (/** @type {number} */ points) => (points ? plural(points, "point") : "No fine");
  /** @type {Question[]} */
  const questions = players.map((name, seat) => [
    String(fines[seat]),
    (controlled) =>
      h(Field, { label: name }, h(NumberSelect, { ...controlled, usual: FINES, label })),
  ]);
  return askForm("Fines for time", "Save", questions, async (values) => {
    for (const [seat, points] of values.map(Number).entries()) {
      if (points !== connection.sheet.fines[seat])
        await connection.change({ kind: "fine", seat, points });
    }
  });
}

/** @param {SheetConnection} connection */
export function askNames(connection) {
  const questions = connection.sheet.players.map((name, seat) =>
    textQuestion(`Player ${seat + 1}`, name),
  );
  return askForm("Change the names", "Save", questions, (names) =>
    connection.change({ kind: "names", names }),
  );
}

/** @param {SheetConnection} connection */
export function askWords(connection) {
  const question = textQuestion("Words, with spaces between", "");
  return askForm("Check words", "Check", [question], ([words]) =>
    connection.run(`/judge ${words}`),
  );
}

/** @type {(connection: SheetConnection, turn: number) => unknown} */
export function askNote(connection, turn) {
  /** @type {Question} */
  const note = [
    connection.sheet.turns[turn - 1].note,
    ({ value, onChange }) =>
      h("textarea", {
        "aria-label": "Note",
        rows: 4,
        autofocus: true,
        value,
        onInput: (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) =>
          onChange(event.currentTarget.value),
      }),
  ];
  return askForm(`A note on turn ${turn}`, "Save", [note], ([text]) =>
    connection.change({ kind: "note", turn, text }),
  );
}

/** @type {(label: string, first: string) => Question} */
function textQuestion(label, first) {
  const attributes = { required: true, autofocus: true, autocorrect: "off" };
  return [
    first,
    (controlled) => h(Field, { label }, h(TextInput, { ...controlled, ...attributes })),
  ];
}

/** @param {Controlled & {usual: number[], label: (count: number) => string}} props */
function NumberSelect({ usual, label, ...controlled }) {
  const numbers = [...new Set([...usual, Number(controlled.value) || 0])].sort((a, b) => a - b);
  const choices = numbers.map((each) => ({ value: String(each), label: label(each) }));
  return h(Select, { choices, ...controlled });
}

/** @type {(title: string, verb: string, questions: Question[], save: (answers: string[]) => Promise<unknown>) => unknown} */
function askForm(title, verb, questions, save) {
  return askAndSave(title, save, (submit) => h(Questions, { verb, questions, submit }));
}

/** @param {{verb: string, questions: Question[], submit: (answers: string[]) => unknown}} props */
function Questions({ verb, questions, submit }) {
  const [answers, setAnswers] = useState(questions.map(([first]) => first));
  const fields = questions.map(([, draw], index) =>
    draw({
      value: answers[index],
      onChange: (to) => setAnswers(answers.map((each, n) => (n === index ? to : each))),
    }),
  );
  const button = h("div", { class: "buttons" }, h(Button, { label: verb, look: "primary" }));
  return h(Form, { onSubmit: () => submit(answers) }, fields, button);
}
