# TRANSITIONAL: tilework.study.review.ReviewedGame, from_record, from_store (delete this file)
from tilework.study.review.loading import from_record, from_store
from tilework.study.review.protocol import ReviewedGame

__all__ = ["Subject", "from_record", "from_store"]

Subject = ReviewedGame
