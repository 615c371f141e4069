/** Saved games, whether begun here or in the terminal. */

import { api } from "../net/api.js";
import { Button, IconButton } from "../ui/button.js";
import { ask, confirm } from "../ui/dialog.js";
import { useAction } from "../ui/hooks.js";
import { Page } from "../ui/page.js";
import { PlayerName } from "../ui/player.js";
import { capitalise, listText, scoreText } from "../ui/text.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const MODERN = "Open in the modern look";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** The game played last comes first. */
export async function fetchSavedGames() {
  const { games } = await api("GET /api/games");
  return games.sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
}

/** @type {OpenScreen} */
export async function open() {
  return h(Page, { title: "Saved games" }, h(SavedGames, { saved: await fetchSavedGames() }));
}

/** @param {{saved: SavedGameJson[]}} props */
function SavedGames({ saved }) {
  const [games, setGames] = useState(saved);

  /** @param {SavedGameJson} game */
  async function onDelete(game) {
    const text = `The game between ${listText(game.players)} will be gone for good.`;
    if (!(await confirm("Delete this game?", text, "Delete", { danger: true }))) return;
    await api("DELETE /api/games/{game_id}", { params: { game_id: game.id } });
    setGames((all) => all.filter((each) => each !== game));
    document.querySelector("main")?.focus();
  }

  if (!games.length) return h("p", { class: "faint" }, "There are no saved games yet.");
  return [
    h(SavedList, { title: "In progress", games: games.filter((game) => !game.finished), onDelete }),
    h(SavedList, { title: "Finished", games: games.filter((game) => game.finished), onDelete }),
  ];
}

/** @param {{title: string, games: SavedGameJson[], onDelete?: (game: SavedGameJson) => unknown}} props */
export function SavedList({ title, games, onDelete }) {
  const rows = games.map((game) => {
    const label = `Delete game ${game.id}`;
    const bin = onDelete && h(IconButton, { label, icon: "trash", onClick: () => onDelete(game) });
    const onClick = () => openRoom(game);
    const modern =
      game.edition && h(Button, { label: MODERN, look: "quiet saved-modern", onClick });
    return h("li", { key: game.id }, h(SavedButton, { game }), bin, modern);
  });
  const heading = h("h2", { class: "caption" }, title);
  return games.length > 0 && h("section", { class: "saved" }, heading, h("ul", null, rows));
}

/** @type {(game: SavedGameJson, interrupt?: boolean) => Promise<void>} */
async function openRoom(game, interrupt = false) {
  const params = { game_id: game.id, interrupt: String(interrupt) };
  const { room } = await api("POST /api/games/{game_id}/open", { params });
  if (room) return location.assign(`#/room/${room}`);
  const text =
    "A review here leaves it alone. If you bring the phones to this finished game, the other stays saved.";
  const bringPhones = await ask("Another game is on", (answer) => [
    h("p", null, text),
    h(
      "div",
      { class: "buttons" },
      h(Button, { label: "Bring the phones", onClick: () => answer(true) }),
      h(Button, {
        label: "Review here",
        look: "primary",
        autofocus: true,
        href: `#/review/${game.id}`,
      }),
    ),
  ]);
  if (bringPhones) await openRoom(game, true);
}

/** @param {{game: SavedGameJson}} props */
function SavedButton({ game }) {
  const screen = game.is_scoresheet ? "score" : game.edition && `editions/${game.edition}`;
  const onClick = useAction(() =>
    screen ? location.assign(`#/${screen}/${game.id}`) : openRoom(game),
  );
  const scores = game.players.map((name, seat) => {
    const player = h(PlayerName, { name });
    const score = h("b", { class: "seat-colour" }, scoreText(game.scores[seat] ?? 0));
    return h("span", { class: "row", "data-seat": seat }, player, " ", score, " ");
  });
  const result = game.winners.length ? `${listText(game.winners)} won` : "Finished";
  const kind = game.is_scoresheet ? "Scoresheet" : capitalise(game.game);
  const title = kind + (game.edition ? `, ${game.edition} edition` : "");
  const facts = [title, game.finished && result, game.updated && ago(game.updated)];
  const details = h("small", null, facts.filter(Boolean).join(" · "));
  return h(
    "button",
    { class: "saved-game outlined pressable grow wrap", onClick },
    scores,
    details,
  );
}

/** @param {number} timestamp seconds since 1970 */
function ago(timestamp) {
  const seconds = Date.now() / 1000 - timestamp;
  const [unit, length = 1] = SECONDS_IN.find(([, length]) => seconds >= length) ?? [];
  const phrases = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return unit ? phrases.format(-Math.floor(seconds / length), unit) : "just now";
}
