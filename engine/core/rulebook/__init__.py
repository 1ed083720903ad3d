"""Feature files, scenarios, the wording of clauses, and search."""
