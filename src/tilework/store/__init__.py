"""Saved games, in SQLite."""

from tilework.store.games import GameSummary, SavedGame, Store

__all__ = ["GameSummary", "SavedGame", "Store"]
