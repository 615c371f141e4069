"""Scribble's static evaluation and its one judge, in plain Python."""

from tilework.analysis.scribble.blocks import NOTABLE, block_by
from tilework.analysis.scribble.evaluation import pool_after, static_ranking
from tilework.analysis.scribble.figures import JudgedMove, Shortfall, best_first, shortfall
from tilework.analysis.scribble.judge import Analysis
from tilework.analysis.scribble.model import Skill, Vocabulary
from tilework.analysis.scribble.teaching import gentle_vocabulary, lesson
