"""Playing a move, and the steps that follow it."""
