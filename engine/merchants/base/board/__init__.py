"""The map, its ports and what they demand, and war."""
