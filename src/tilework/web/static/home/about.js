/** The version, credits and licences. */

import { api } from "../net/api.js";
import { showDialog } from "../ui/dialog.js";
import { h } from "../vendor/preact.js";

const ORIGINS =
  "Two word games of the 1980s, brought up to date: Scribble, for the BBC Micro, and John Leary’s Scrabble, for the TS 2068. Nothing leaves your own network.";
const PAGE_CREDITS =
  "This page uses Preact (MIT License), and the font Figtree, by the Figtree Project Authors (SIL Open Font License 1.1).";
const PAGE_LICENCES = ["preact-LICENSE.txt", "figtree/LICENSE.txt"];

export async function showAbout() {
  const { version, credits, licences } = await api("GET /api/about");
  const read = async (/** @type {string} */ path) => (await fetch(`/static/vendor/${path}`)).text();
  const texts = [licences, ...(await Promise.all(PAGE_LICENCES.map(read)))];
  const content = [
    h("p", null, ORIGINS),
    [...credits.split("\n\n"), PAGE_CREDITS].map((paragraph) => h("small", null, paragraph)),
    h("details", null, h("summary", null, "Licences"), h("pre", null, texts.join("\n\n"))),
  ];
  showDialog(`Tilework ${version}`, content, "wide");
}
