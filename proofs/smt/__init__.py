"""Formulas, and the solver that decides them."""
