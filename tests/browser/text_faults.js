/** Lists the text that does not fit, in the open dialog or else the page. See text_fit.py. */
async ({ names, width }) => {
  await document.fonts.ready;
  await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));

  const SLACK_PX = 1.5;
  const SHORTEST_NAME_EM = 2.5;
  const WORD = /[^\s/–—-]+/g;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const outside = (box, frame, from, to) =>
    box[from] < frame[from] - SLACK_PX || box[to] > frame[to] + SLACK_PX;
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some((each) => style(each).clipPath === "inset(50%)") &&
    !element.closest("option, textarea, .board[data-zoomed]");

  function report(element, text, fault) {
    const place = element.closest("[class]")?.getAttribute("class") ?? element.localName;
    faults.add(`"${text}" ${fault} (in ${element.localName}, ${place})`);
  }

  function contentWidth(element) {
    const { paddingLeft, paddingRight } = style(element);
    return element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  }

  /** A name may be shortened if its line has no room for it, and enough is left to know it by. */
  function checkEllipsis(element) {
    const text = element.textContent.trim();
    if (element.matches("[data-abridged]")) return;
    const name = (element.closest(".player-numbered") ?? element).textContent.trim();
    if (!names.includes(name)) return report(element, text, "ends in an ellipsis");
    if (element.clientWidth < SHORTEST_NAME_EM * parseFloat(style(element).fontSize)) {
      return report(element, text, "is too short to recognise");
    }
    const box = element.getBoundingClientRect();
    const neighbours = [...element.parentElement.children]
      .map((child) => child.getBoundingClientRect())
      .filter((other) => shared(box, other, "top", "bottom") > SLACK_PX);
    const gap = parseFloat(style(element.parentElement).columnGap) || 0;
    const used = neighbours.reduce((sum, other) => sum + other.width + gap, -gap);
    if (contentWidth(element.parentElement) - used >= element.scrollWidth - element.clientWidth) {
      report(element, text, "is shortened though there is room");
    }
  }

  /** Follows a word out through the boxes that hold it. Returns whether it is in view. */
  function checkBounds(element, word, rect) {
    // A font's box is taller than its letters, and may overhang a tight line.
    const trim = rect.height / 5;
    let box = {
      left: rect.left,
      right: rect.right,
      top: rect.top + trim,
      bottom: rect.bottom - trim,
    };
    let inView = true;
    for (const holder of lineage(element)) {
      const { display, overflowY, contain, position } = style(holder);
      if (holder === document.body) break;
      if (display === "inline" || display === "contents") continue;
      const frame = holder.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowY);
      const clips = overflowY !== "visible" || /paint|content|strict/.test(contain);
      const [wide, tall] = [
        outside(box, frame, "left", "right"),
        outside(box, frame, "top", "bottom"),
      ];
      if (clips && box.left >= frame.right && element.closest("[data-optional]")) return false;
      if (wide) return report(element, word, clips ? "is clipped" : "spills out of its box");
      if (scrolls && frame.height < rect.height)
        return report(element, word, "has no room to scroll");
      if (tall && clips && !scrolls) return report(element, word, "is clipped");
      if (tall && scrolls) {
        inView = false;
        box = { ...box, top: frame.top, bottom: frame.top };
      }
      if (position === "fixed") break;
    }
    if (outside(box, { left: 0, right: width }, "left", "right") || box.top + scrollY < -SLACK_PX) {
      return report(element, word, "is off the screen");
    }
    return inView;
  }

  const placed = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const shortened = lineage(element).find(
      (each) => style(each).textOverflow === "ellipsis" && each.scrollWidth > each.clientWidth,
    );
    if (shortened) {
      checkEllipsis(shortened);
      checkBounds(shortened.parentElement, node.data, shortened.getBoundingClientRect());
      continue;
    }
    // What floats is meant to pass over the rest.
    const layer = lineage(element).find((each) => /fixed|sticky/.test(style(each).position));
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter((rect) => rect.width > 0);
      if (!rects.length) continue;
      const [rect] = rects;
      if (rects.some((other) => other.top > rect.top + rect.height / 2)) {
        report(element, word, "is split across lines");
      } else if (checkBounds(element, word, rect)) placed.push({ element, word, rect, layer });
    }
  }

  for (const [n, a] of placed.entries()) {
    for (const b of placed.slice(n + 1)) {
      const overlaps =
        shared(a.rect, b.rect, "left", "right") > SLACK_PX &&
        shared(a.rect, b.rect, "top", "bottom") > Math.min(a.rect.height, b.rect.height) / 2;
      if (overlaps && a.layer === b.layer) report(a.element, a.word, `overlaps "${b.word}"`);
    }
  }

  // The text of a field has no rectangles. What was typed can be scrolled, so it is left out.
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll("select, input:placeholder-shown")].filter(
    isShown,
  )) {
    const text = field.placeholder ?? field.selectedOptions[0]?.label ?? "";
    const { fontWeight, fontSize, fontFamily } = style(field);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    if (ruler.measureText(text).width > contentWidth(field) + SLACK_PX) {
      report(field, text, "is clipped");
    }
  }

  if (document.documentElement.scrollWidth > width) faults.add("The page scrolls sideways");
  return [...faults];
};
