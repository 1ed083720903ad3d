"""Verdicts on laws and on `can`, by induction."""
