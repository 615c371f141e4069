/** `#/editions` offers the two originals; `#/editions/THEME` runs one, on a saved game if given. */

import { api } from "../net/api.js";
import { Button } from "../ui/button.js";
import { Page } from "../ui/page.js";
import { h } from "../vendor/preact.js";
import { Display } from "./display.js";
import { Edition } from "./edition.js";
import { FONTS } from "./fonts.js";

const EDITIONS = [
  {
    theme: "teletext",
    title: "Scribble",
    playLabel: "Play Scribble",
    enterLabel: "Return",
    blurb: "As on the BBC Micro: four coloured boxes, and a race to 200 for one to six.",
  },
  {
    theme: "spectrum",
    title: "John Leary's Scrabble",
    playLabel: "Play Scrabble",
    enterLabel: "Enter",
    blurb: "As on the TS 2068 in 1985: open racks, for up to four, and a computer that plays.",
  },
];

/** @type {OpenScreen} */
export async function open([theme, game], signal) {
  if (theme) {
    const edition = EDITIONS.find((each) => each.theme === theme);
    if (!edition) throw new Error("There is no such edition.");
    return h(Edition, { ...edition, game: game || null, signal });
  }
  const offered = await api("GET /api/editions");
  const cards = EDITIONS.map((edition) =>
    h(EditionCard, { ...edition, ...offered[edition.theme] }),
  );
  return h(Page, { title: "The 1980s editions" }, h("div", { class: "editions columns" }, cards));
}

/** @param {(typeof EDITIONS)[0] & EditionJson} props */
function EditionCard({ theme, title, playLabel, blurb, sample, latest }) {
  const paint = (/** @type {HTMLCanvasElement | null} */ canvas) => {
    if (canvas) new Display(canvas, FONTS[theme]()).show(sample.scenery, sample.rows);
  };
  const href = `#/editions/${theme}`;
  const play = h(Button, { label: playLabel, href, look: "primary", icon: "play" });
  const label = `Continue: ${latest?.players.join(", ")}`;
  const resume = latest && h(Button, { label, href: `${href}/${latest.id}` });
  return h(
    "section",
    { class: "card stack" },
    h("canvas", { "aria-hidden": true, ref: paint }),
    h("h2", null, title),
    h("p", { class: "faint" }, blurb),
    h("div", { class: "buttons" }, play, resume),
  );
}
