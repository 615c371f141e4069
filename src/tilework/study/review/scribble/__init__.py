"""Reviewing Scribble."""

from tilework.study.review.protocol import GameReview
from tilework.study.review.scribble.judge import ScribbleJudge

SCRIBBLE_REVIEW = GameReview(
    judge=ScribbleJudge,
    key="Win is the chance of winning after a move, if everyone plays as the champion would with "
    "these words; ± covers the forecast's own error. Turns is how many more a player should need "
    "to reach the target. A shuffle is tried on random pools, which Trials counts.",
    leave_heading="Hand",
    loss_unit="turns",
    loss_text=lambda turns: f"{turns:.1f} turns" if turns >= 0.05 else "",
    position=lambda view: {"pool": "".join(view.pool)},
)
