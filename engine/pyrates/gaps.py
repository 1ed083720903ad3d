"""What a referee may have left out. A refusal names the gap, and `shortcuts.remedies` fills it."""

from engine.core.hooks import Gap
from engine.pyrates.pieces import Captain, Unit
from engine.pyrates.words import Chore

NO_WIND = Gap[[]]()
NO_SHARED_DECK = Gap[[]]()
NOT_THE_DRAW = Gap[[]]()
NOT_TAKE_A_CHANCE = Gap[[]]()
NOT_SEEN_TO = Gap[Chore]()
# What is done once a turn is being done again, or what waits for a later turn is being done now.
A_LATER_TURN = Gap[[]]()
NO_ACTION_PHASE = Gap[Captain]()
NO_INITIATIVE = Gap[Captain]()
PASS_OUT_OF_TURN = Gap[Captain]()
NO_CARD = Gap[Captain]()
NO_MA = Gap[Unit, int]()
NO_GRAPPLE = Gap[Unit]()
NOT_ASKED = Gap[Captain, Captain, bool]()
NOT_MET = Gap[Captain, Captain]()
NOT_ALLIED = Gap[Captain, Captain]()
NOT_SURRENDERED = Gap[Unit, Captain]()
