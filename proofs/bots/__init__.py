"""Random play that is steered towards the moves and clauses that it has yet to reach."""
