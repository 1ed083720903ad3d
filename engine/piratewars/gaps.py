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
OCTOPUS_IS_UP = Gap[[]]()
# The seat has never placed a ship, or hers has sunk.
SHIP = Gap[Captain]()
BASE = Gap[Captain]()
# A dock and a crane at that base.
YARD = Gap[Captain, Spot]()
# The speed that a ship must have had.
SPEED = Gap[Captain, int]()
# So many more places in that launch.
ROOM = Gap[Captain, Spot, int]()
RUDDER = Gap[[]]()
SEIZED = Gap[Captain]()
# Peter Pan is in the rigging of some other ship than this.
PERCH = Gap[Captain]()
# The line tells again what the table has.
ALREADY = Gap[[]]()
