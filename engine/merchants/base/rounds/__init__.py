"""Rounds, turns, events and the end of the game."""
