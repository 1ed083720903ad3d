"""A ship at sea: its card, its hold, sailing and storms."""
