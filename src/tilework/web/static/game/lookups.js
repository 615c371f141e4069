/** Looking words up in the middle of a game, where the rules allow it. */

import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @type {(room: RoomConnection, words: readonly string[]) => Promise<void>} */
export async function showMeanings(room, words) {
  const asked = [...new Set(words)].map((text) => room.ask("words", { tool: "look_up", text }));
  const entries = (await Promise.all(asked)).map((report) => h(Meaning, { room, ...report }));
  showDialog("Meaning", entries);
}

/** @param {RoomProps & WordReportJson} props */
function Meaning({ room, word, valid, definition, can_allow: canAllow }) {
  const [changed, setChanged] = useState(false);
  const onClick = async () => {
    await room.ask("house", { change: valid ? "ban" : "allow", words: [word] });
    toast(`${word} is ${valid ? "banned" : "allowed"} from now on. Word tools can undo that.`);
    setChanged(true);
  };
  const label = valid ? "Never play this again" : "Allow it here";
  const missing = valid
    ? "A good word, but there is no definition for it."
    : "Not in the word list.";
  return h(
    "section",
    { class: "lookups-meaning" },
    h("h2", null, word),
    h("p", { class: definition ? "" : "faint" }, definition ?? missing),
    room.state.you.host &&
      !changed &&
      (valid || canAllow) &&
      h(Button, { label, look: "quiet", onClick }),
  );
}

/** @param {RoomConnection} room */
export async function showTwoLetterWords(room) {
  const found = await room.ask("words", { tool: "twos" });
  showDialog("Two-letter words", h(TwoLetterWords, found), "wide");
}

/** @param {FoundWordsJson} props */
function TwoLetterWords({ words }) {
  const [meaning, setMeaning] = useState("Choose a word for its meaning.");
  if (!words.length) return h("p", null, "This game’s word list has no two-letter words.");
  const buttons = words.map(({ word, definition }) => {
    const onClick = () => setMeaning(`${word}: ${definition ?? "there is no definition for it."}`);
    return h(Button, { label: word, onClick });
  });
  const status = h("p", { class: "notice", role: "status" }, meaning);
  return h("div", { class: "lookups-twos" }, status, buttons);
}

/** @param {RoomConnection} room */
export async function showWordTools(room) {
  const { hash } = location;
  const { WordTools } = await import("../words/word-tools.js");
  if (location.hash !== hash) return;
  const tools = h(WordTools, {
    query: (tool, text) => room.ask("words", { tool, text }),
    editHouse: room.state.you.host ? (edit) => room.ask("house", edit) : undefined,
  });
  showDialog("Word tools", tools, "wide");
}
