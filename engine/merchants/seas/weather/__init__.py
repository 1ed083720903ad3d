"""The weather module."""
