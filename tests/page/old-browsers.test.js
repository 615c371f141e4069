import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const STATIC = new URL("../../src/tilework/web/static/", import.meta.url);
// Likely choices that one of the oldest browsers allowed by start.js lacks. It is not every one.
const TOO_NEW = {
  ".css": /color-mix\(|light-dark\(|oklch\(|subgrid|\dr?lh\b|@media[^{]*[<>]|^\s*&|@scope/m,
  ".js": /\(\?<[=!]|AbortSignal\.any|checkVisibility|showPopover|URL\.(canParse|parse)/,
};

for (const [suffix, pattern] of Object.entries(TOO_NEW)) {
  test(`no ${suffix} file uses a feature known to be too new`, () => {
    const paths = readdirSync(STATIC, { recursive: true }).filter((path) => path.endsWith(suffix));
    const faults = paths.flatMap((path) => {
      const found = readFileSync(new URL(path, STATIC), "utf8").match(pattern);
      return found ? `${path}: ${found[0]}` : [];
    });
    assert.ok(paths.length > 0);
    assert.deepEqual(faults, []);
  });
}
