"""A turn: initiative, orders and upkeep."""
