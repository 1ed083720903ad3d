"""A captain's ships: his own, his prizes, and their damage."""
