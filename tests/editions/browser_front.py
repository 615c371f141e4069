"""The real page in Chromium, with every oscillator that it starts noted down."""

from tests.editions.fronts import Front
from tests.waiting import eventually

LISTEN = """() => {
  window.pitches = [];
  OscillatorNode.prototype.start = function (when) {
    pitches.push(Math.round(this.frequency.value));
    AudioScheduledSourceNode.prototype.start.call(this, when);
  };
}"""
# The colours in a cell, as they are first met. The border is measured in cells.
LOOK = """([row, column, columns, rows, side, top]) => {
  const canvas = document.querySelector(".edition canvas");
  const [w, h] = [canvas.width / (columns + 2 * side), canvas.height / (rows + 2 * top)];
  const box = [(side + column) * w, (top + row) * h, w, h].map(Math.round);
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(...box).data.buffer);
  const hex = (n) => [0, 8, 16].map((by) => ((n >> by) & 255).toString(16).padStart(2, "0"));
  return [...new Set(pixels)].map((pixel) => `#${hex(pixel).join("")}`);
}"""
SETTLE = """async () => {
  for (let tries = 0; document.querySelector("[aria-busy=true]"); tries++) {
    if (tries > 2000) throw new Error("The edition is still busy.");
    await new Promise((done) => setTimeout(done, 30));
  }
}"""
IS_READY = "Boolean(document.querySelector('.edition-stage[aria-busy=false]'))"
LAYOUTS = {"teletext": (40, 25, 1, 0.6), "spectrum": (32, 24, 2, 2)}


class Browser(Front):
    def __init__(self, store, page):
        super().__init__(store)
        self.page = page

    def start(self, theme, table=None, reduced_motion=False):
        self._layout = LAYOUTS[theme]
        self.page.emulate_media(reduced_motion="reduce" if reduced_motion else "no-preference")
        self.page.evaluate(LISTEN)
        address = f"#/editions/{theme}/{table.id if table else ''}"
        self.page.evaluate("document.querySelector('.edition')?.remove()")
        self.page.evaluate("(address) => { location.hash = address; }", address)
        eventually(lambda: self.page.evaluate(IS_READY), self.text)

    def press(self, keys):
        for key in keys:
            self.page.keyboard.press({"\n": "Enter", "\b": "Backspace"}.get(key, key))
        self.page.evaluate(SETTLE)

    def press_named(self, name):
        self.page.keyboard.press(name.title())

    def text(self):
        return self.page.evaluate("document.querySelector('.edition-stage')?.innerText ?? ''")

    def look(self, row, column):
        return self.page.evaluate(LOOK, [row, column, *self._layout])

    def hear(self, pitches):
        assert self.page.evaluate("pitches.splice(0)")[-len(pitches) :] == pitches

    def hear_nothing(self):
        assert self.page.evaluate("pitches") == []

    def see_it_leave(self):
        eventually(lambda: self.page.title().startswith("The 1980s editions"), self.page.title)
