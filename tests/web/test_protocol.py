"""The page's types match the server's, and the shared history is written rightly."""

import json
import os

import pytest

from tilework import Table
from tilework.web.protocol.encoding import encode_message
from tools import protocol_types


def test_the_pages_types_are_up_to_date():
    if not protocol_types.NODE_TOOLS.is_dir() and not os.environ.get("CI"):
        pytest.skip("run npm ci to check the page's types")
    stale = "run python -m tools.protocol_types"
    assert protocol_types.TARGET.read_text("utf-8") == protocol_types.typescript(), stale


def test_a_history_is_written_whole_as_it_grows_shrinks_or_gives_way_to_another():
    tables = [Table.new("scribble", ["bot:beginner"] * 2, seed=seed) for seed in (1, 2)]
    for table in tables:
        table.play_computers()
    ours, other = (table.view.history for table in tables)
    for history in ((), ours[:1], ours[:4], ours[:4], ours[:3], other[:6], ours[:9], ()):
        sent = json.loads(encode_message({"type": "state", "game": {"id": 1, "history": history}}))
        assert [turn["text"] for turn in sent["game"]["history"]] == [t.text for t in history]
