"""Playing by lines, for screen readers, pipes and tests. It never waits for a key or a timer."""
