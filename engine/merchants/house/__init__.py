"""What house rules can use beyond the game's own sentences."""

from engine.core.house_rules import HouseKit
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import GAME
from engine.merchants.house.effects import EFFECTS
from engine.merchants.house.samples import EXAMPLES, SAMPLES
from engine.merchants.house.shipbuilding import SHIP
from engine.merchants.house.turns import LIMITS, TAKES

GAME.house_kit = HouseKit(
    rolls={str(skill): (passes, skill) for skill in Skill},
    takes=TAKES,
    limits=LIMITS,
    effects=EFFECTS.sentences,
    pieces={"ship": SHIP},
    examples=EXAMPLES,
    samples=SAMPLES,
)
