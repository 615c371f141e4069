/** Setting up a scoresheet, or opening a GCG file as one. */

import { api } from "../net/api.js";
import { FileChooser, openRecord } from "../review/picker.js";
import { defaultSettings } from "../setup/catalogue.js";
import { RulesFields } from "../setup/rules.js";
import { PlayerList, SetupForm } from "../setup/setup.js";
import { Button } from "../ui/button.js";
import { Checkbox } from "../ui/form.js";
import { Page } from "../ui/page.js";
import { getStored, setStored } from "../ui/storage.js";
import { showError } from "../ui/toast.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { editCopy } from "./copy.js";
import { MinutesField } from "./forms.js";

const NAMES = "sheet.names";

export async function openSetup() {
  const catalogue = await api("GET /api/sheet-catalogue");
  return h(Page, { title: "Keep score" }, h(NewSheet, { catalogue }));
}

/** @param {{catalogue: CatalogueJson}} props */
function NewSheet({ catalogue }) {
  const [settings, setSettings] = useState(defaultSettings(catalogue, "scrabble"));
  const [names, setNames] = useState(getStored(NAMES, ["Player 1", "Player 2"]));
  const [checksWords, setChecksWords] = useState(false);
  const { presets, seats } = catalogue.games.scrabble;
  const problem = names.length < seats[0] && `A scoresheet needs ${seats[0]} players.`;

  async function onSubmit() {
    if (problem) return showError(problem);
    const body = { settings, players: names, checks_words: checksWords };
    const { sheet } = await api("POST /api/sheets", { body });
    setStored(NAMES, names);
    location.assign(`#/score/${sheet}`);
  }

  const preset = presets.find(({ name }) => name === settings.preset);
  const who = h(
    "section",
    { class: "card stack" },
    h("h2", { class: "caption" }, "Players, in order"),
    h(PlayerList, {
      catalogue,
      settings,
      problem,
      players: names.map((name) => ({ name })),
      onChange: (players) => setNames(players.flatMap((each) => ("name" in each ? each.name : []))),
    }),
    h(MinutesField, {
      value: String(settings.options?.clock ?? preset?.values.clock),
      onChange: (clock) => setSettings({ ...settings, options: { ...settings.options, clock } }),
    }),
    h(Checkbox, {
      label: "Check every word as it is entered",
      checked: checksWords,
      onChange: setChecksWords,
    }),
  );
  const file = h(FileChooser, {
    label: "Open a GCG file",
    help: "to correct it or carry on. The file itself is not changed",
    onFile: (chosen) => openRecord(chosen, editCopy, "That cannot be edited"),
  });
  const rules = h(RulesFields, { catalogue, settings, draws: false, onChange: setSettings });
  const start = h(Button, { label: "Start the sheet", look: "primary big", whyNot: problem });
  return h(
    SetupForm,
    { onSubmit },
    h("div", { class: "stack" }, who, file),
    h("section", { class: "card" }, rules),
    h("div", { class: "buttons" }, start),
  );
}
