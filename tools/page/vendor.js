/**
 * Copies the page's libraries and font from node_modules into static/vendor, so that players need
 * neither Node nor a network. With `--check` it writes nothing, and fails on any difference.
 */

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VENDOR = join(ROOT, "src/tilework/web/static/vendor");
const FONT = "@fontsource-variable/figtree";
const LOCK = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));

/** A file of an installed package, which must be the version in the lock file. */
function packageFile(name, path) {
  const folder = `node_modules/${name}`;
  const installed = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")).version;
  const locked = LOCK.packages[folder].version;
  if (installed !== locked) throw new Error(`${name} is ${installed}, not ${locked}: run npm ci.`);
  return readFileSync(join(ROOT, folder, path));
}

/** Bare imports would need an import map, which the CSP forbids and iOS lacks before 16.4. */
function preactModule(path) {
  return String(packageFile("preact", path))
    .replaceAll('from"preact"', 'from"./preact.js"')
    .replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
}

const FONT_FILES = [
  "wght.css",
  "files/figtree-latin-wght-normal.woff2",
  "files/figtree-latin-ext-wght-normal.woff2",
];
const WANTED = {
  "preact.js": preactModule("dist/preact.mjs"),
  "preact.d.ts": 'export * from "preact";\n',
  "hooks.js": preactModule("hooks/dist/hooks.mjs"),
  "hooks.d.ts": 'export * from "preact/hooks";\n',
  "preact-LICENSE.txt": packageFile("preact", "LICENSE"),
  "figtree/LICENSE.txt": packageFile(FONT, "LICENSE"),
  ...Object.fromEntries(FONT_FILES.map((path) => [`figtree/${path}`, packageFile(FONT, path)])),
};

function copy() {
  rmSync(VENDOR, { recursive: true, force: true });
  for (const [path, content] of Object.entries(WANTED)) {
    mkdirSync(dirname(join(VENDOR, path)), { recursive: true });
    writeFileSync(join(VENDOR, path), content);
  }
}

function check() {
  const present = readdirSync(VENDOR, { recursive: true })
    .filter((path) => statSync(join(VENDOR, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"));
  const matches = (path) =>
    path in WANTED &&
    present.includes(path) &&
    readFileSync(join(VENDOR, path)).equals(Buffer.from(WANTED[path]));
  const wrong = [...new Set([...present, ...Object.keys(WANTED)])].filter((path) => !matches(path));
  if (wrong.length === 0) return;
  console.error(`static/vendor differs from the lock file's packages in ${wrong.join(", ")}.`);
  console.error("Run `npm run vendor`.");
  process.exitCode = 1;
}

if (process.argv.includes("--check")) check();
else copy();
