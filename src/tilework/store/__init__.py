"""Saved games, in SQLite."""

from tilework.store.games import GameSummary, SavedGame, Store
