"""Results in one line, and remedies for what was never entered."""
