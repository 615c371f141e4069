/** The frames of every screen but a game. */

import { Tile } from "../tiles/tile.js";
import { h } from "../vendor/preact.js";
import { Button, IconButton } from "./button.js";
import { useTitle } from "./hooks.js";
import { setStored } from "./storage.js";
import { classes } from "./text.js";
import { errorText } from "./toast.js";

/** @param {Parent & {title: string, back?: string, look?: "narrow" | "compact"}} props */
export function Page({ title, back, look, children }) {
  useTitle(title);
  const head = h(
    "header",
    { class: "page-head row" },
    h(IconButton, { label: back ? "Back" : "First page", icon: "back", href: back ?? "#/" }),
    h("h1", { class: "grow" }, title),
    h(ThemeButton, null),
  );
  return h("div", { class: classes("page stack", look) }, head, children);
}

/** @param {Parent} props */
export function CentredPage({ children }) {
  return h("div", { class: "page-centred stack centred" }, h(Logo, null), children);
}

/** @param {{error: unknown}} props */
export function ErrorPage({ error }) {
  const restart = () => {
    history.replaceState(null, "", "#/");
    location.reload();
  };
  const home = h(Button, { label: "First page", look: "primary", onClick: restart });
  return h(CentredPage, null, h("p", { role: "alert" }, errorText(error)), home);
}

export function Logo() {
  const tiles = [..."TILEWORK"].map((tile, n) => h(Tile, { tile, look: n < 4 ? "" : "fresh" }));
  return h("h1", { class: "page-logo row grow", "aria-label": "Tilework" }, tiles);
}

export function ThemeButton() {
  return h(IconButton, { label: "Light or dark", icon: "theme", onClick: toggleTheme });
}

export function toggleTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  setStored("theme", dataset.theme);
}
