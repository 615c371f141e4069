"""Monte Carlo simulation: each candidate's chance of winning, estimated from rollouts."""
