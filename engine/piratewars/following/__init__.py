"""Following a real table: remedies for what was never entered, and counts and results in one line."""
