/** Choosing a computer player. */

import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Field, Form, RadioCards, Select } from "../ui/form.js";
import { capitalise } from "../ui/text.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { fetchCatalogue, lastLevel } from "./catalogue.js";

/** @typedef {{catalogue: CatalogueJson, onChange: (to: NewComputer) => void}} ComputerProps */

/** @type {(game: string, title: string, vocabulary?: boolean) => Promise<NewComputer | null>} */
export async function chooseComputer(game, title, withVocabulary = false) {
  const props = { catalogue: await fetchCatalogue(), game, withVocabulary };
  return ask(title, (onChange) => h(ComputerForm, { ...props, onChange }), "wide");
}

/** @param {ComputerProps & {game: string, withVocabulary: boolean}} props */
function ComputerForm({ catalogue, game, withVocabulary, onChange }) {
  /** @type {NewComputer} */
  const usual = { level: lastLevel(catalogue, game) };
  const [computer, setComputer] = useState(usual);
  const choices = levelChoices(catalogue, game);
  const setLevel = (/** @type {string} */ level) => setComputer({ ...computer, level });
  const vocabulary = h(VocabularySelect, { catalogue, computer, onChange: setComputer });
  return h(
    Form,
    { onSubmit: () => onChange(computer) },
    h(RadioCards, { legend: "Level", choices, value: computer.level, onChange: setLevel }),
    withVocabulary && h(Field, { label: "Words it knows" }, vocabulary),
    h("div", { class: "buttons" }, h(Button, { label: "Seat the computer", look: "primary" })),
  );
}

/** @param {ComputerProps & {computer: NewComputer, label?: string}} props */
export function VocabularySelect({ catalogue, computer, onChange, label }) {
  const named = catalogue.vocabularies.map((value) => ({
    value,
    label: `${capitalise(value)} vocabulary`,
  }));
  return h(Select, {
    label,
    choices: [{ value: "", label: "Its usual words" }, ...named],
    value: computer.vocabulary ?? "",
    onChange: (name) => onChange({ ...computer, vocabulary: name || null }),
  });
}

/**
 * @param {CatalogueJson} catalogue
 * @param {string} game
 */
export function levelChoices(catalogue, game, suffix = "") {
  const { levels } = catalogue.games[game];
  return levels.map(({ name, help }) => ({ value: name, label: capitalise(name) + suffix, help }));
}
