"""Without a C compiler the same source runs interpreted, and must give the same answers."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tilework
from tests.engine.positions import board_with, position
from tilework.board_spec import RACK_SIZE, SIZE
from tilework.engine import COMPILED, Engine, facade, simulate
from tilework.engine.training import Learner
from tilework.errors import TileworkError
from tilework.words import Lexicon

PROGRAM = """
import hashlib, itertools, sys
from tilework.board_spec import BoardSpec
from tilework.engine import COMPILED, Engine, EnginePosition, solve
from tilework.words import Lexicon, load_lexicon

engine = Engine.of(Lexicon.from_words(itertools.islice(load_lexicon(None), 2500)))
print(COMPILED, hashlib.sha256(engine.vocabulary.graph().data).hexdigest())
everyday = Engine.of(load_lexicon(None).with_house_words([], ["SET"]), max_tier=35)
for line in sys.stdin:
    where = eval(line)
    print(engine.best(where), list(engine.moves(where, leave_weight=0.5)), engine.moves(where)[:12])
    print(everyday.moves(where)[:100])
print(engine.selfplay([1], players=3))
print(solve(engine, EnginePosition(where.board, where.rack[:3], where.rack[3:6], 0, (3,))))
"""


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare with")
def test_both_modes_build_the_same_graph_and_list_the_same_moves(tmp_path):
    package = Path(tilework.__file__).parent
    shutil.copytree(package, tmp_path / "tilework", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    board = board_with(7, 5, "BaRE")
    positions = [
        position(f"{board} ?AEQSTT/ 0/0 0"),
        position(f"{board} ??X/ 0/0 0", bag_size=0),
        position(f"{board_with(0, 0, 'AB')} ADEIOLS/ 0/0 0"),
    ]

    def answers(source, home):
        environment = os.environ | {"PYTHONPATH": str(source), "TILEWORK_HOME": str(home)}
        return subprocess.run(
            [sys.executable, "-c", PROGRAM],
            input="\n".join(map(repr, positions)),
            env=environment,
            capture_output=True,
            text=True,
            check=True,
        ).stdout.split(" ", 1)

    compiled, interpreted = (
        answers(package.parent, tmp_path / "a"),
        answers(tmp_path, tmp_path / "b"),
    )
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1] == interpreted[1]
    assert compiled[1].count("Kind.PLAY") > 1000
    built_whole = [len(list(tmp_path.glob(f"{home}/cache/*-tier35*"))) for home in "ab"]
    assert built_whole == [1, 0]  # interpreted, that would keep the first move waiting


def test_the_c_constants_equal_their_python_copies():
    compared = 0
    for declarations in Path(facade.__file__).parent.rglob("*.pxd"):
        source = declarations.with_suffix(".py").read_text(encoding="utf-8")
        copies = dict(re.findall(r"^ *([A-Z_]+) = (-?[\d_]+)\b", source, re.MULTILINE))
        copies |= {"SIDE": str(SIZE), "RACK_SIZE": str(RACK_SIZE)}
        for name, value in re.findall(r"^    ([A-Z_]+) = (.+)", declarations.read_text(), re.M):
            if name != "RAISED":  # how compiled code signals an exception
                assert copies[name] == value, (declarations.name, name)
                compared += 1
    assert compared > 40


def test_what_needs_a_compiler_says_so(monkeypatch):
    engine = Engine.of(Lexicon.from_words(["BARE"]))
    monkeypatch.setattr(facade, "COMPILED", False)
    with pytest.raises(TileworkError, match=r"Simulation needs .* a C compiler"):
        simulate(engine, position(f"{board_with(7, 5, 'BARE')} ADEIOLS/ 0/0 0"))
    with pytest.raises(TileworkError, match=r"Training needs .* a C compiler"):
        Learner(engine)
