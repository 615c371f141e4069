/** The host's first page: one click to play the computer, and the way to everything else. */

import { DEFAULT_GAME, GAMES } from "../games.js";
import { api, hasCode, hostToken, setHostToken } from "../net/api.js";
import { defaultSettings, fetchCatalogue, openNight } from "../setup/catalogue.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialog.js";
import { useAction } from "../ui/hooks.js";
import { Icon } from "../ui/icon.js";
import { Logo, ThemeButton } from "../ui/page.js";
import { h } from "../vendor/preact.js";
import { GameCard } from "./game-card.js";
import { Join } from "./join.js";
import { SavedList } from "./saved.js";

const ONE_EVENING_S = 12 * 3600;
const ORIGINS =
  "Two word games of the 1980s, brought up to date: Scribble, for the BBC Micro, and John Leary’s Scrabble, for the TS 2068. Nothing leaves your own network.";
const PAGE_CREDITS =
  "This page uses Preact (MIT License), and the font Figtree, by the Figtree Project Authors (SIL Open Font License 1.1).";
const PAGE_LICENCES = ["preact-LICENSE.txt", "figtree/LICENSE.txt"];

/** @type {[title: string, blurb: string, icon: IconName, href: string][]} */
const LINKS = [
  [
    "Pass and play",
    "Several people at this one screen",
    "people",
    `#/new/${DEFAULT_GAME}/together`,
  ],
  ["Keep score", "For a game on a real board, or to type one in", "pencil", "#/score"],
  ["Saved games", "Continue one, or look back at it", "list", "#/games"],
  ["Review a game", "What you missed, and why; or open a GCG record", "hint", "#/review"],
  ["Analysis board", "Set up any position, and compare its moves", "zoom", "#/analysis"],
  ["Word judge", "One verdict on a challenge, as at a club", "tick", "#/judge"],
  ["Word tools", "Meanings, anagrams, house words and word lists", "book", "#/words"],
  ["The 1980s editions", "The two originals, as they looked and sounded", "screen", "#/editions"],
];

/** @type {OpenScreen} */
export async function open(_path, signal) {
  if (!hostToken()) return h(Join, null);
  const found = await Promise.all([fetchCatalogue(), api("GET /api/games")]).catch((error) => {
    if (!hasCode(error, "unauthorized")) throw error;
    setHostToken(null);
  });
  if (!found) return h(Join, null);
  signal.throwIfAborted();
  const [catalogue, saved] = found;
  const toContinue = saved.to_continue.filter((game) => game.players.length);
  const unfinished = toContinue.filter((game) => !game.finished);

  // `serve --lan` opens straight on a lobby, unless a game was interrupted this evening.
  const justStarted = history.state === "arrived";
  history.replaceState(null, "");
  const interrupted = Date.now() / 1000 - (unfinished[0]?.updated ?? 0) < ONE_EVENING_S;
  if (justStarted && catalogue.lan && !interrupted) return openLobby(catalogue).then(() => null);
  return h(Home, { catalogue, toContinue });
}

/** @param {CatalogueJson} catalogue */
function openLobby(catalogue) {
  return openNight(defaultSettings(catalogue, DEFAULT_GAME));
}

/** @param {{catalogue: CatalogueJson, toContinue: SavedGameJson[]}} props */
function Home({ catalogue, toContinue }) {
  const onClick = useAction(() => openLobby(catalogue));
  const gameNight = linkText("Game night", "This screen is the board; phones are racks", "phone");
  const links = LINKS.map(([title, blurb, icon, href]) =>
    h("a", { class: "home-link outlined pressable row", href }, linkText(title, blurb, icon)),
  );
  const about = h(Button, { label: "About", look: "quiet", onClick: showAbout });
  const cards = Object.keys(GAMES).map((game) => h(GameCard, { key: game, catalogue, game }));
  return h(
    "div",
    { class: "home stack" },
    h("header", { class: "row" }, h(Logo, null), about, h(ThemeButton, null)),
    h(SavedList, { title: "Continue", games: toContinue }),
    h("div", { class: "columns" }, cards),
    h(
      "nav",
      { class: "columns", "aria-label": "More ways to play" },
      h("button", { class: "home-link outlined pressable row", onClick }, gameNight),
      links,
    ),
  );
}

/** @type {(title: string, blurb: string, icon: IconName) => Children} */
function linkText(title, blurb, icon) {
  const text = h("span", null, h("strong", null, title), h("small", { class: "subtitle" }, blurb));
  return [h(Icon, { name: icon }), text];
}

async function showAbout() {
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
