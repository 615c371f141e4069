/** Choosing what to review: a finished game, or a record that is dropped, picked or pasted. */

import { fetchSavedGames } from "../home/saved.js";
import { api } from "../net/api.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialog.js";
import { Field, Form } from "../ui/form.js";
import { useElement } from "../ui/hooks.js";
import { Page } from "../ui/page.js";
import { capitalise, scoreText } from "../ui/text.js";
import { errorText, isAborted } from "../ui/toast.js";
import { h } from "../vendor/preact.js";
import { SummaryLink } from "./summary.js";

const GAMES_LISTED = 20;
const LARGEST_RECORD = 1024 * 1024;

/** @param {Blob & {name?: string}} file */
export function reviewFile(file) {
  const review = (/** @type {string} */ source) => location.assign(`#/review/${source}`);
  return openRecord(file, review, "That cannot be reviewed");
}

/**
 * @param {Blob & {name?: string}} file
 * @param {(source: string) => unknown} use called once the server has read it
 * @param {string} failure the title over any error
 */
export async function openRecord(file, use, failure) {
  try {
    if (file.size > LARGEST_RECORD) throw new Error("That file is too large to be a game record.");
    const params = { name: (file.name ?? "").slice(0, 200) };
    // Read first: a dropped folder would otherwise look like a server that does not answer.
    const content = await file.arrayBuffer().catch(() => {
      throw new Error("That could not be read. Drop one GCG or CGP file, not a folder.");
    });
    const { source } = await api("POST /api/records", { params, body: new Blob([content]) });
    await use(source);
  } catch (error) {
    if (isAborted(error)) return;
    // The error may name a line, so it stays until it is closed.
    showDialog(failure, h("p", null, errorText(error)));
  }
}

export async function openPicker() {
  const saved = await fetchSavedGames();
  const games = saved
    .filter((game) => game.finished || (game.is_scoresheet && game.turns))
    .slice(0, GAMES_LISTED);
  const links = games.map(({ id, game, players, scores }) => {
    const title = players.map((name, seat) => `${name} ${scoreText(scores[seat])}`).join(", ");
    const text = `${capitalise(game)}, game ${id}`;
    return h(SummaryLink, { title, text, href: `#/review/${id}` });
  });
  const list = links.length
    ? links
    : h("p", { class: "faint" }, "Games appear here once they are finished.");
  const played = h("section", { class: "card stack" }, h("h2", null, "Your games"), list);
  const cards = h("div", { class: "picker columns" }, played, h(RecordPicker, null));
  return h(Page, { title: "Review a game" }, cards);
}

/** @param {{label: string, help: string, onFile: (file: File) => Promise<unknown>}} props */
export function FileChooser({ label, help, onFile }) {
  const onChange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = "";
  };
  return h(
    "label",
    { class: "picker-drop stack centred" },
    h("input", { type: "file", class: "visually-hidden", onChange }),
    h("b", null, label),
    h("span", { class: "faint" }, help),
  );
}

function RecordPicker() {
  const root = useElement();
  const help = "or drop a GCG or CGP file anywhere on the page";
  const onSubmit = () =>
    reviewFile(new Blob([root.current?.querySelector("textarea")?.value ?? ""]));
  const pasted = h("textarea", { rows: 3, required: true, spellcheck: false });
  return h(
    "section",
    { class: "card stack", ref: root },
    h("h2", null, "A game from elsewhere"),
    h(FileChooser, { label: "Choose a record", help, onFile: reviewFile }),
    h(
      Form,
      { onSubmit },
      h(Field, { label: "Or paste a game or a position" }, pasted),
      h("div", { class: "buttons" }, h(Button, { label: "Review it" })),
    ),
  );
}
