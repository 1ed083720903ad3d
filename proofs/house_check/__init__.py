"""Everything that a house rule changes: scenarios, odds, laws and saved games."""
