"""Lines typed by hand: shorthand, completion and suggestions."""
