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
export async function reviewFile(file) {
  try {
    if (file.size > LARGEST_RECORD) throw new Error("That file is too large to be a game record.");
    const params = { name: (file.name ?? "").slice(0, 200) };
    // Read first: a dropped folder would otherwise look like a server that does not answer.
    const content = await file.arrayBuffer().catch(() => {
      throw new Error("That could not be read. Drop one GCG or CGP file, not a folder.");
    });
    const { source } = await api("POST /api/records", { params, body: new Blob([content]) });
    location.assign(`#/review/${source}`);
  } catch (error) {
    if (isAborted(error)) return;
    // The error may name a line, so it stays until it is closed.
    showDialog("That cannot be reviewed", h("p", null, errorText(error)));
  }
}

export async function openPicker() {
  const games = (await fetchSavedGames()).filter((game) => game.finished).slice(0, GAMES_LISTED);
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

function RecordPicker() {
  const root = useElement();
  const onChange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) await reviewFile(input.files[0]);
    input.value = "";
  };
  const onSubmit = () =>
    reviewFile(new Blob([root.current?.querySelector("textarea")?.value ?? ""]));
  const pasted = h("textarea", { rows: 3, required: true, spellcheck: false });
  return h(
    "section",
    { class: "card stack", ref: root },
    h("h2", null, "A game from elsewhere"),
    h(
      "label",
      { class: "picker-drop stack centred" },
      h("input", { type: "file", class: "visually-hidden", onChange }),
      h("b", null, "Choose a record"),
      h("span", { class: "faint" }, "or drop a GCG or CGP file anywhere on the page"),
    ),
    h(
      Form,
      { onSubmit },
      h(Field, { label: "Or paste a game or a position" }, pasted),
      h("div", { class: "buttons" }, h(Button, { label: "Review it" })),
    ),
  );
}
