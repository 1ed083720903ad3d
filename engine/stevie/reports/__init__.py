"""What the prompt makes of a line that lists things, or that calls a ship by her name."""
