"""What a referee may never have entered. A refusal names the gap, and `following/catching_up.py` fills it."""

from engine.core.hooks import Gap
from engine.core.pieces import Cell
from engine.reckoning.pieces import Building, Captain, Island, Place

# Turns, and what was left unfinished.
NEW_TURN = Gap[[Captain]]()
NO_RESULT = Gap[[]]()
RAID_WAITING = Gap[[]]()
LOOT_WAITING = Gap[[Captain]]()
PIRATE_WAITING = Gap[[Captain]]()
NOT_TRIGGERED = Gap[[]]()
NOT_OVER = Gap[[]]()
NO_BATTLE = Gap[[]]()
NO_RAID = Gap[[Captain]]()
NOT_OPENED = Gap[[Captain]]()

# What is told twice.
TOLD_ALREADY = Gap[[]]()
DEALT_ALREADY = Gap[[Captain, int]]()

# Where ships are.
NO_ISLAND = Gap[[Captain]]()
IN_THE_HARBOR = Gap[[Captain]]()
APART = Gap[[Captain, Captain]]()
AWAY = Gap[[Captain, Place]]()
WRONG_ISLAND = Gap[[Captain]]()
BLOCKADED = Gap[[Captain]]()

# What a move shows that there was. A number is how many more it takes.
NO_INFLUENCE_LEFT = Gap[[Captain, int]]()
NO_ABILITY_LEFT = Gap[[Captain, int]]()
TOO_FEW = Gap[[Cell, int]]()
NO_BUILDING = Gap[[Island, Building]]()
FULL_TRACK = Gap[[Captain, Island]]()
NO_SLOTS = Gap[[Island]]()
NO_CONTROL = Gap[[Captain, Island]]()
NO_PORT = Gap[[Captain, Island]]()
SHORT_TRACK = Gap[[Island, int]]()
NO_LETTER = Gap[[Captain]]()
NO_BOUNTY = Gap[[Captain]]()
# The number is all that is taken.
NO_LOOT = Gap[[Captain, int]]()
