/** The page's half of the cases that it shares with `tilework.session`. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Typist } from "../../src/tilework/web/static/board/typing.js";
import { Draft, tileText } from "../../src/tilework/web/static/tiles/draft.js";
import { clockText } from "../../src/tilework/web/static/ui/text.js";

const SIZE = 15;
const read = (name) => JSON.parse(readFileSync(new URL(`../cases/${name}`, import.meta.url)));
const squareOf = (name) => (Number(name.slice(1)) - 1) * SIZE + name.charCodeAt(0) - 65;
const bySquare = (tiles) =>
  new Map(Object.entries(tiles).map(([at, tile]) => [squareOf(at), tile]));

for (const { ms, text } of read("clock.json")) {
  test(`a clock with ${ms} ms left reads ${text}`, () => {
    assert.equal(clockText(ms), text.replace("-", "−"));
  });
}

const { letters, cases } = read("typing.json");
for (const { name, tile_set, board, rack, cursor, across, keys, legal_length, laid } of cases) {
  test(`typing: ${name}`, () => {
    const played = bySquare(board);
    const cells = Array.from({ length: SIZE * SIZE }, (_, square) => played.get(square) ?? "");
    const draft = new Draft(SIZE);
    draft.follow(rack, cells);
    draft.cursor = { square: squareOf(cursor), across };
    const typist = new Typist(letters[tile_set].split(" "));
    const commands = { " ": "turn", "\b": "backspace", "\x1b": "startAgain" };
    for (const key of keys) typist[commands[key] ?? "type"](draft, key, key !== key.toLowerCase());
    // The page looks at the other reading, and changes back unless that is the legal one.
    typist.switchReading(draft);
    if (draft.laid.length !== legal_length) typist.switchReading(draft);
    const found = new Map(draft.laid.map((tile) => [tile.square, tileText(tile)]));
    assert.deepEqual(found, bySquare(laid));
  });
}
