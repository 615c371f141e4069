"""Reviewing Scribble."""

from tilework.study.review.protocol import GameReview
from tilework.study.review.scribble.judge import ScribbleJudge

SCRIBBLE_REVIEW = GameReview(
    judge=ScribbleJudge,
    key="Turns is how many more a player should need to reach the target. The figures come from "
    "a forecast, not from trials, so they have no error bar; half a turn is too close to call.",
    leave_heading="Hand",
    loss_unit="turns",
    loss_text=lambda turns: f"{turns:.1f} turns" if turns >= 0.05 else "",
    position=lambda view: {"pool": "".join(view.pool)},
)
