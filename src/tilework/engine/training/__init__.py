"""Training leave values by self-play."""

from tilework.engine.training.learner import Learner, sample_games, trial_games

__all__ = ["Learner", "sample_games", "trial_games"]
