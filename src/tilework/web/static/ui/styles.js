/** Each component's style sheet lies beside its module, and is fetched with it. */

/** @type {Promise<unknown>[]} */
const loading = [];

/**
 * Add `name.css` to the page, given the address of `name.js`.
 * @param {string} moduleUrl
 */
export function loadStyles(moduleUrl) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = moduleUrl.replace(/\.js$/, ".css");
  loading.push(new Promise((settle) => Object.assign(link, { onload: settle, onerror: settle })));
  document.head.append(link);
}

/** Await this between importing a component and drawing it, or it will flash unstyled. */
export function stylesLoaded() {
  return Promise.all(loading);
}

/** @param {unknown[]} names falsy ones are left out */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
