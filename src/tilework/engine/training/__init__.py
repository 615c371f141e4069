"""Training leave values by self-play."""

from tilework.engine.training.learner import Learner, sample_games, trial_games
