"""What every game's screen has in common."""
