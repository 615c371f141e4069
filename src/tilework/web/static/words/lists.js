/** The host's word lists: choosing the usual one, and importing another. */

import { api } from "../net/api.js";
import { RadioCards } from "../ui/form.js";
import { Page } from "../ui/page.js";
import { capitalise } from "../ui/text.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Importer } from "./importer.js";

/**
 * The path is the address to go back to.
 * @type {OpenScreen}
 */
export async function open(path) {
  const back = `#/${path.map(encodeURIComponent).join("/")}`;
  const first = await api("GET /api/lexicons");
  return h(Page, { title: "Word lists", back, look: "narrow" }, h(Lists, { first }));
}

/** @param {{first: WordListsJson}} props */
function Lists({ first }) {
  const [known, setKnown] = useState(first);
  const refresh = async () => setKnown(await api("GET /api/lexicons"));
  /** @param {string} name */
  async function makeUsual(name) {
    setKnown({ ...known, usual: name });
    await api("POST /api/lexicons/usual", { body: { name } }).finally(refresh);
  }
  const choices = known.lists.map(({ name, words, tiles }) => ({
    value: name,
    label: name,
    help: `${words.toLocaleString("en")} word${words === 1 ? "" : "s"}, ${capitalise(tiles)} tiles`,
  }));
  const { usual, given } = known;
  const notice = !usual
    ? "The usual list is damaged. Import it again, or choose another."
    : given && given !== usual && `Until it stops, this server uses ${given}, as it was told to.`;
  return [
    h(
      "section",
      { class: "card stack" },
      h(RadioCards, { legend: "The usual list", choices, value: usual ?? "", onChange: makeUsual }),
      notice && h("p", { class: "notice" }, notice),
      h("small", null, "New games and the word tools start with it. Saved games keep their own."),
    ),
    h(Importer, { known, makeUsual, onImported: refresh }),
  ];
}
