"""Results in one line, and remedies for what was never entered. Nothing here is a rule."""
