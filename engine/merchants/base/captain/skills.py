"""A captain's four skills, and rolls of them."""

from engine.core.hooks import Adjustment, Event
from engine.core.pieces import Named
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean

ONE_PASSES = BASE.clause("dice-pass", 1, fixed=True, least=1)


class Skill(Named):
    SEAMANSHIP = "Seamanship"
    SCOUTING = "Scouting"
    LEADERSHIP = "Leadership"
    INFLUENCE = "Influence"


EXTRA_DICE = Adjustment[Caribbean, Captain, Skill]("the extra dice of {captain} for {skill}")
ROLLED = Event[Caribbean, Captain, Skill, int]("{captain} rolls {skill} and gets {count} skulls")


def rating(captain: Captain, skill: Skill) -> int:
    if skill is Skill.SEAMANSHIP:
        return captain.seamanship
    if skill is Skill.SCOUTING:
        return captain.scouting
    return captain.leadership if skill is Skill.LEADERSHIP else captain.influence


def roll_skill(t: Caribbean, captain: Captain, skill: Skill) -> int:
    """The skulls rolled."""
    skulls = t.roll(captain, rating(captain, skill) + EXTRA_DICE.total(t, captain, skill), f"{skill}")
    ROLLED.announce(t, captain, skill, skulls)
    return skulls


def passes(t: Caribbean, captain: Captain, skill: Skill) -> bool:
    t.pass_on(t.figure(ONE_PASSES))
    return roll_skill(t, captain, skill) >= t.number(ONE_PASSES)


GAME.plain_fact("{captain} has Influence {skill}", about=Captain.influence, help="The dice for an Influence roll.")
GAME.plain_fact("{captain} has Scouting {skill}", about=Captain.scouting, help="The dice for a Scouting roll.")
GAME.plain_fact("{captain} has Seamanship {skill}", about=Captain.seamanship, help="The dice for a Seamanship roll.")
GAME.plain_fact("{captain} has Leadership {skill}", about=Captain.leadership, help="The dice for a Leadership roll.")
