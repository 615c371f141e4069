"""A clock as every front shows it. The page's version passes the same tests/cases/clock.json."""


def clock_text(milliseconds: int) -> str:
    """Rounded away from zero, so that 0:00 means that the time has gone. Overtime is negative."""
    minutes, seconds = divmod((abs(milliseconds) + 999) // 1000, 60)
    return f"{'-' if milliseconds < 0 else ''}{minutes}:{seconds:02}"
