"""Exploits and jams, looked for by playing on the engine. To find none proves nothing."""
