"""A package, so that one Chromium can serve all of these modules and then be closed."""
