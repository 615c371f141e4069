"""Fits the Scribble judge's chances and error bars by self-play."""
