"""Morale tests, and what comes of losses."""
