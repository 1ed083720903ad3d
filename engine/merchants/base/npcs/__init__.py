"""Navies and NPC pirates."""
