"""A captain and what she has: skills, gold, glory, bounties, cards and crew."""
