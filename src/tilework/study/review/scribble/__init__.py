"""Reviewing Scribble."""

from tilework.study.review.protocol import GameReview
from tilework.study.review.scribble.judge import ScribbleJudge

SCRIBBLE_REVIEW = GameReview(
    judge=ScribbleJudge,
    key="Win is the chance of winning after a move, if everyone plays like the champion from "
    "there. Its ± is the forecast's own error, which moves share, so the gap between two is surer "
    "than either. Turns is how many more a player should need to reach the target. Trials counts "
    "the random pools on which a shuffle was tried.",
    leave_heading="Hand",
    loss_unit="turns",
    loss_text=lambda turns: f"{turns:.1f} turns" if turns >= 0.05 else "",
    position=lambda view: {"pool": "".join(view.pool)},
)
