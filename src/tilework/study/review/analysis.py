# TRANSITIONAL: tilework.study.review.Reviewer (delete this file)
from tilework.study.review.reviewer import Reviewer

Analysis = Reviewer
