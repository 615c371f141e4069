"""Reviewing a game: what each player missed, judged only on what they knew."""

from tilework.study.review.background import BackgroundReview
from tilework.study.review.results import Grade, TurnReview
from tilework.study.review.reviewed_game import ReviewedGame, from_record, from_store, from_table
from tilework.study.review.reviewer import Review, Reviewer, review_game
from tilework.study.review.summary import PlayerSummary
