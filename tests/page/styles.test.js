import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { test } from "node:test";
import { findStyleFaults } from "../../tools/page/style-scope.js";

const STATIC = new URL("../../src/tilework/web/static/", import.meta.url);
const SOUND = {
  "styles/utilities.css": ".card { padding: 1rem }",
  "game/scores.js": 'h("li", { class: classes("scores-player", lit && "lit") })',
  "game/scores.css": "[data-spectating] .scores-player.lit b { color: red }",
  "review/review.js": 'h("div", { class: "review card" })',
  "review/review.css": "@media (min-width: 1px) { .review .card, .review .scores { gap: 0 } }",
};

test("no component's styles can reach another's elements", () => {
  const paths = readdirSync(STATIC, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.(js|css)$/.test(path) && !path.startsWith("vendor/"));
  const files = paths.map((path) => [path, readFileSync(new URL(path, STATIC), "utf8")]);
  assert.ok(paths.includes("game/scores.css"));
  assert.deepEqual(findStyleFaults(Object.fromEntries(files)), []);
});

test("scoped styles pass", () => assert.deepEqual(findStyleFaults(SOUND), []));

for (const [name, change, fault] of [
  ["a class outside the scope", { "game/scores.css": ".player {}" }, /does not start with .scores/],
  ["a bare element", { "game/scores.css": ".scores, li {}" }, /li does not start/],
  ["another sheet's class", { "review/review.css": ".scores-player {}" }, /does not start/],
  ["an unprefixed part", { "review/review.css": ".review .player {}" }, /belongs to no component/],
  ["a borrowed class", { "home/home.js": '{ class: "card scores" }' }, /belongs to game\/scores/],
  ["two sheets of one name", { "home/scores.css": "" }, /the same name/],
  ["a shared class of a component's name", { "styles/more.css": ".review {}" }, /is shared/],
  ["a sheet of no component", { "game/clock.css": "" }, /has no module/],
]) {
  test(`${name} is a fault`, () => {
    assert.match(findStyleFaults({ ...SOUND, ...change }).join("\n"), fault);
  });
}
