"""Scribble's evaluation and search, in plain Python. Actions are valued in turns to the target."""

from tilework.analysis.scribble.evaluation import ActionValue, static_ranking
from tilework.analysis.scribble.model import Skill
from tilework.analysis.scribble.search import best_action, rank_actions
