"""The rulebook as one web page."""
