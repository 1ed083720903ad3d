"""What house rules can use beyond the game's own sentences."""

from engine.core.house_rules import HouseKit
from engine.merchants.base.captain.glory import gain_glory, lose_glory
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import GAME
from engine.merchants.house.counters import HOLDERS, LIFETIMES, is_alive
from engine.merchants.house.effects import EFFECTS
from engine.merchants.house.events import BLANKS, EVENTS
from engine.merchants.house.samples import EXAMPLES, SAMPLES
from engine.merchants.house.shipbuilding import SHIP
from engine.merchants.house.turns import LIMITS, TAKES

GAME.house_kit = HouseKit(
    rolls={str(skill): (passes, skill) for skill in Skill},
    takes=TAKES,
    limits=LIMITS,
    effects=EFFECTS.sentences,
    pieces={"ship": SHIP},
    events=EVENTS,
    blanks=BLANKS,
    holders=HOLDERS,
    lifetimes=LIFETIMES,
    alive=is_alive,
    outlasting=(gain_glory, lose_glory),
    beyond={
        r"(new )?(npcs?|nav(y|ies)|pirates?|monsters?)": "a new NPC",
        r"(new )?(ports?|zones?|sea.?zones?|locations?|map|board)": "a place to the board",
        r"(new )?(nations?|goods?|cargo|skills?)": "a nation, a good or a skill",
        r"(new )?(phases?|turn order|order of play)": "another order of play",
    },
    examples=EXAMPLES,
    samples=SAMPLES,
)
