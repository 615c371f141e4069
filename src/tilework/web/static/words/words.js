/** The word tools as a screen of their own. */

import { api } from "../net/api.js";
import { fetchCatalogue } from "../setup/catalogue.js";
import { Field, Select } from "../ui/form.js";
import { Page } from "../ui/page.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { WordTools } from "./word-tools.js";

/** @type {OpenScreen} */
export async function open() {
  const lists = (await fetchCatalogue()).lexicons.map(({ name }) => name);
  return h(Page, { title: "Word tools", look: "narrow" }, h(Words, { lists }));
}

/** @param {{lists: string[]}} props */
function Words({ lists }) {
  const [lexicon, setLexicon] = useState(lists[0]);
  const choices = lists.map((name) => ({ value: name, label: name }));
  const select = h(Select, { choices, value: lexicon, onChange: setLexicon });
  return h(
    "div",
    { class: "card stack" },
    lists.length > 1 && h(Field, { label: "Word list" }, select),
    h(WordTools, {
      query: (tool, text) => api("GET /api/words", { params: { tool, text, lexicon } }),
      editHouse: (body) => api("POST /api/house", { body }),
    }),
  );
}
