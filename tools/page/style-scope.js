/**
 * Finds styles that could leak from one component into another. See docs/page.md for the rules.
 */

import { generate, parse, walk } from "css-tree";

const SHARED_FOLDER = "styles/";

const stemOf = (path) => path.replace(/^.*\/|\.\w+$/g, "");
const isShared = (path) => path.startsWith(SHARED_FOLDER);

/**
 * @param {Record<string, string>} files the text of every module and style sheet, by its path
 * @returns {string[]} a sentence for each fault
 */
export function findStyleFaults(files) {
  const paths = Object.keys(files);
  const sheets = paths.filter((path) => path.endsWith(".css") && !isShared(path));
  const sharedSheets = paths.filter((path) => path.endsWith(".css") && isShared(path));
  const shared = sharedSheets.flatMap((path) => selectorsOf(files[path]).flatMap(classesIn));

  /** The sheet whose name is the longest prefix of a class: game-card.css, not game.css. */
  const ownerOf = (name) =>
    sheets
      .filter((sheet) => `${name}-`.startsWith(`${stemOf(sheet)}-`))
      .sort((a, b) => stemOf(b).length - stemOf(a).length)[0];

  const faults = shared.filter(ownerOf).map((name) => `.${name} is shared, and ${ownerOf(name)}'s`);
  for (const sheet of sheets) {
    const namesake = ownerOf(stemOf(sheet));
    if (namesake !== sheet) faults.push(`${sheet} has the same name as ${namesake}`);
    if (!(sheet.replace(/css$/, "js") in files)) faults.push(`${sheet} has no module beside it`);
    for (const selector of selectorsOf(files[sheet])) {
      const compounds = compoundsOf(selector).filter((classes) => classes.length);
      const place = `${sheet}: ${generate(selector)}`;
      if (!compounds[0]?.some((name) => ownerOf(name) === sheet) || !startsScoped(selector)) {
        faults.push(`${place} does not start with .${stemOf(sheet)}`);
      }
      const isKnown = (name) => ownerOf(name) || shared.includes(name);
      for (const classes of compounds.filter((each) => !each.some(isKnown))) {
        faults.push(`${place} has .${classes[0]}, which belongs to no component`);
      }
    }
  }
  for (const module of paths.filter((path) => path.endsWith(".js"))) {
    for (const name of classesWritten(files[module])) {
      const owner = ownerOf(name);
      if (owner && owner !== module.replace(/js$/, "css")) {
        faults.push(`${module} uses .${name}, which belongs to ${owner}`);
      }
    }
  }
  return faults;
}

function selectorsOf(css) {
  const selectors = [];
  walk(parse(css), {
    visit: "Rule",
    enter(rule) {
      if (this.atrule?.name !== "keyframes") selectors.push(...rule.prelude.children);
    },
  });
  return selectors;
}

function classesIn(node) {
  const names = [];
  walk(node, { visit: "ClassSelector", enter: ({ name }) => void names.push(name) });
  return names;
}

/** The classes of each compound selector: `.a.b > p .c` gives [a, b], [], [c]. */
function compoundsOf(selector) {
  const compounds = [[]];
  for (const node of selector.children) {
    if (node.type === "Combinator") compounds.push([]);
    else compounds.at(-1).push(...classesIn(node));
  }
  return compounds;
}

/** Only a `[data-…]` context, or `html:has(`, may come before the first class. */
function startsScoped(selector) {
  return /^(\[data-[^\]]+\] |html:has\()?\./.test(generate(selector));
}

/** Every word in the strings given to `class:` or to `classes()`. */
function classesWritten(source) {
  const uses = source.match(/\bclass: (?:[^,}\n]*\? )?"[^"]*"(?: : "[^"]*")?|\bclasses\(.*/g) ?? [];
  const strings = uses.flatMap((use) => use.match(/"[^"]*"/g) ?? []);
  return strings.flatMap((string) => string.match(/[\w-]+/g) ?? []);
}
