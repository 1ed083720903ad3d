"""What the referee may have left unentered. A refusal names one, and `following/remedies.py` fills it."""

from engine.core.hooks import Gap
from engine.piratewars.pieces import Boat, Captain, Spot

NEW_TURN = Gap[[]]()
# So many more figures than are counted there.
FIGURES = Gap[Captain, Spot, int]()
# So many more actions than are left there.
ACTIONS = Gap[Captain, Spot, int]()
# So many more cannon, by the seat and the place that count them.
CANNON = Gap[Captain, Spot, int]()
RELOADING = Gap[Captain, Spot]()
FIRING = Gap[Captain, Spot]()
# The state that a launch would have to be in.
LAUNCH = Gap[Captain, Spot, Boat]()
OCTOPUS = Gap[[]]()
