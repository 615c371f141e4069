"""Plain mode, as a program at the other end of a pipe sees it."""

import re
import sys
from subprocess import PIPE, Popen

from tests.scenarios.front import Front, has_rack
from tests.waiting import PATIENCE_SECONDS

_PROMPT_ENDINGS = (">\n", "(y/n)\n", ":\n")


class Plain(Front):
    features = frozenset({"undo", "resign"})

    def open(self, table):
        command = [sys.executable, "-m", "tilework", "resume", table.id, "--plain"]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8")
        self._read_to_prompt()

    def close(self):
        self._process.communicate(timeout=PATIENCE_SECONDS)
        assert self._process.returncode == 0

    def text(self):
        return self._text

    def shows_rack(self, tiles):
        return has_rack(self._text, tiles)

    def uncover(self):
        pass

    def move(self, text):
        print(text, file=self._process.stdin, flush=True)
        self._read_to_prompt()

    def accept(self):
        self.move("n")

    def dispute(self, name):
        self.move("y" if self._text.endswith("(y/n)\n") else "challenge")
        if question := re.search(r"Who \w+\? Type (.*), or nothing to go back:\n$", self._text):
            self.move(name)
        return re.split(", | or ", question[1]) if question else []

    def challenge(self, picks):
        self.move("challenge")
        for word, pick in picks.items():
            assert self._text.endswith(f"Challenge {word}? (y/n)\n")
            self.move("y" if pick else "n")

    def undo(self, name, agree):
        self.move(f"/undo {name}")
        assert f"may {name} take back" in self._text
        self.move("y" if agree else "n")
        return []

    def resign(self, name):
        self.move(f"/resign {name}")
        if "Shall a computer take over" in self._text:
            self.move("y")
        return []

    def _read_to_prompt(self):
        self._text = ""
        while not self._text.endswith(_PROMPT_ENDINGS):
            line = self._process.stdout.readline()
            assert line, f"It stopped after: {self._text}"
            self._text += line


FRONT = Plain
