/** What the word tools show. Any word shown can be pressed, to look it up. */

import { isPlayedBlank, TileRow } from "../tiles/tile.js";
import { Button } from "../ui/button.js";
import { useChange, useElement } from "../ui/hooks.js";
import { plural } from "../ui/text.js";
import { attempt } from "../ui/toast.js";
import { h } from "../vendor/preact.js";

/** @typedef {{lookUp: (word: string) => unknown}} LookUp */

const CHANGES = {
  allow: "Allow it in this house",
  ban: "Ban it in this house",
  forget: "Leave it to the word list",
};

/** @param {LookUp & {report: WordReportJson, changeHouse?: (edit: HouseEdit) => unknown}} props */
export function Report({ report, lookUp, changeHouse }) {
  const { word, valid, definition, house, can_allow: canAllow } = report;
  const section = useElement();
  useChange(report, (previous) => {
    // The hook that was pressed has gone with the previous word.
    const lostFocus = previous && document.activeElement === document.body;
    if (lostFocus) section.current?.querySelector("h2")?.focus();
    section.current?.scrollIntoView({ block: "nearest" });
  });
  const hooks = [
    ...report.front_hooks.map((hook) => [hook.toLowerCase(), word]),
    ...report.back_hooks.map((hook) => [word, hook.toLowerCase()]),
  ];
  const change = house ? "forget" : valid ? "ban" : "allow";
  const listed = valid ? "A good word" : "Not in the word list";
  return h(
    "section",
    { class: "word-results-report stack", ref: section },
    h("h2", { tabIndex: -1, "aria-label": word }, h(TileRow, { tiles: [...word] })),
    h("strong", { class: valid ? "good" : "bad" }, house ? `A house word: ${house}` : listed),
    valid &&
      h("p", { class: definition ? "" : "faint" }, definition ?? "There is no definition for it."),
    h(WordGroup, { key: word, title: "Hooks", words: hooks, lookUp }),
    changeHouse &&
      (change !== "allow" || canAllow) &&
      h(Button, { label: CHANGES[change], onClick: () => changeHouse({ change, words: [word] }) }),
  );
}

/** @param {FoundWordsJson} found */
export function foundText({ total, words }) {
  const part = total > words.length ? `The first ${words.length} of ` : "";
  return total ? part + plural(total, "word") : "No word fits.";
}

/** @param {LookUp & {found: FoundWordsJson}} props */
export function SearchResults({ found, lookUp }) {
  const all = found.words.map(({ tiles }) => tiles);
  const groups = [...new Set(all.map((tiles) => tiles.length))].map((length) => {
    const words = all.filter((tiles) => tiles.length === length);
    return h(WordGroup, { key: length, title: `${length} letters`, words, lookUp });
  });
  const count = h("p", { class: "faint" }, foundText(found));
  return h("section", { class: "stack", "aria-label": "Words found" }, count, groups);
}

/** @param {LookUp & {house: HouseWordsJson}} props */
export function HouseLists({ house, lookUp }) {
  return h(
    "section",
    { class: "word-results-house stack" },
    h("h2", null, "House words"),
    h("small", null, "Check any word to allow or ban it in every game on this computer."),
    h(WordGroup, { title: "Allowed", words: house.allowed.map((word) => [word]), lookUp }),
    h(WordGroup, { title: "Banned", words: house.banned.map((word) => [word]), lookUp }),
  );
}

/** @param {LookUp & {title: string, words: string[][]}} props parts in lower case are underlined */
function WordGroup({ title, words, lookUp }) {
  const buttons = words.map((parts) => {
    const word = parts.join("").toUpperCase();
    const text = parts.map((part) =>
      isPlayedBlank(part) ? h("b", null, part.toUpperCase()) : part,
    );
    const onClick = () => attempt(() => lookUp(word));
    return h("button", { class: "outlined pressable", "aria-label": word, onClick }, text);
  });
  const heading = h("h3", null, title);
  return words.length > 0 && h("div", { class: "word-results-group wrap" }, heading, buttons);
}
