"""Scribble in the app and in plain mode."""
