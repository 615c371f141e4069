"""The page's types match the server's."""

import os

import pytest

from tools import protocol_types


def test_the_pages_types_are_up_to_date():
    if not protocol_types.NODE_TOOLS.is_dir() and not os.environ.get("CI"):
        pytest.skip("run npm ci to check the page's types")
    stale = "run python -m tools.protocol_types"
    assert protocol_types.TARGET.read_text("utf-8") == protocol_types.typescript(), stale
