"""Fits the chance of winning where a rollout stops, and measures its error."""
