"""Saved games: the journal, its entries, amendments, replay and secrets."""
