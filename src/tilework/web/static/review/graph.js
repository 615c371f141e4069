/** The win-chance graph. Placed in percentages, it stretches while its text does not. */

import { h } from "../vendor/preact.js";

const KEY = { class: "seat-colour clip" };
const STRETCHED = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };

/** @param {import("./stepper.js").ReviewLinks & {number: number}} props */
export function Graph({ review, number, go }) {
  const { curves, turns, players, grades, next_miss, whole } = review;
  // Drawn empty until its first points arrive, so that the buttons below do not move.
  if (!curves.length && (whole || players.length < 2)) return null;
  const isDuel = players.length === 2;
  const x = (/** @type {number} */ turn) => (100 * (turn - 0.5)) / turns.length;
  const y = (/** @type {number} */ chance) => 100 - 100 * chance;

  const shapes = curves.map(({ seat, points }) => {
    const line = points.map(([turn, chance]) => `${x(turn)} ${y(chance)}`).join("L");
    const area =
      isDuel && h("path", { class: "graph-area", d: `M${x(points[0][0])} 50L${line}V50z` });
    const dots = points.map(([turn, chance]) => {
      // Only the misses that "Next miss" visits are marked: a computer's would be clutter.
      const grade = next_miss[turn - 1] === turn ? turns[turn - 1].grade : undefined;
      const style = { left: `${x(turn)}%`, top: `${y(chance)}%` };
      const dot = { class: "graph-dot", "data-seat": seat, "data-grade": grade, style };
      return h("span", dot, grade && grades[grade].mark);
    });
    return [
      h("svg", { ...STRETCHED, "data-seat": seat }, area, h("path", { d: `M${line}` })),
      dots,
    ];
  });
  const spoken = curves.map(({ seat, points }) => {
    const chances = points.map(([, chance]) => Math.round(100 * chance));
    return `${players[seat].name}: ${chances.join(", ")} per cent`;
  });
  const onClick = (/** @type {MouseEvent} */ { currentTarget, clientX }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    go(Math.max(1, Math.ceil(((clientX - box.left) / box.width) * turns.length)));
  };
  const label = `Chance of winning, turn by turn. ${spoken.join(". ")}.`;
  const plot = h(
    "div",
    { class: "graph-plot", role: "img", "aria-label": label, onClick },
    number > 0 && h("span", { class: "graph-now", style: { left: `${x(number)}%` } }),
    shapes,
  );

  const here = curves.flatMap(({ points }) => points).find(([turn]) => turn === number);
  const whose = isDuel ? undefined : turns[number - 1]?.seat;
  const title = isDuel ? `${players[0].name}’s chance of winning` : "Chance of winning:";
  const caption = [
    h("span", null, title),
    !isDuel && players.map(({ name }, seat) => h("b", { ...KEY, "data-seat": seat }, name)),
    here &&
      h("span", { class: "graph-reading", "data-seat": whose }, `${Math.round(100 * here[1])}%`),
  ];
  return h("div", { class: "graph" }, h("p", { class: "wrap caption" }, caption), plot);
}
