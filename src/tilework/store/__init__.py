"""Saved games, in SQLite."""

from tilework.store.games import GameSummary, SavedGame, Store

Summary = GameSummary  # TRANSITIONAL: tilework.store.GameSummary

__all__ = ["GameSummary", "SavedGame", "Store", "Summary"]
