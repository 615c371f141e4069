import pytest


@pytest.fixture
def no_waiting_for_the_disk():
    """These tests use the settings that players get."""
