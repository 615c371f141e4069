"""The 1980s editions in a browser. The program runs here, so a page gets only what is on screen."""
