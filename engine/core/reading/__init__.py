"""Strict sentences in, facts and narration out."""
