"""The giant octopus: its coming, its hunt, and its hold on a rudder."""

from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet, Flag, Named, Number, Someone, Which
from engine.core.sentences import form
from engine.piratewars import gaps, sailing
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import Captain, Floor, Spot, World, spots
from engine.piratewars.rolls import d6, pick_at_random
from engine.piratewars.turns import TURN_BEGINS

REFEREE_CONTROLS = RULES.clause("creatures.referee-controls")
APPEARS = RULES.clause("octopus.appears", 1)
LOCATION = RULES.clause("octopus.location")
VICTIM = RULES.clause("octopus.victim")
SPEED = RULES.clause("octopus.speed", 56)
CHANGES_TARGET = RULES.clause("octopus.changes-target")
RANDOM_SHIP = RULES.clause("octopus.random-ship")
RUDDER = RULES.clause("octopus.rudder")


class Mood(Named):
    DEEP = "in the deep"
    HUNTING = "hunting"
    CLINGING = "on a rudder"
    GONE = "gone for the day"
    DEAD = "dead"


GAME.add_parameters(OneOf.of("mood", Mood, label="state"))


class Octopus(Facet, of=World):
    mood = Choice(Mood, Mood.DEEP)
    direction = Number()
    distance = Number()
    victim = Someone[Captain]()
    keeper = Someone[Captain]()
    cuts = Number()
    # This turn.
    may_surface = Flag()
    has_swum = Flag()
    has_grabbed = Flag()
    has_clung = Flag()
    fresh_cuts = Number()


class Prey(Facet, of=Captain):
    near_the_octopus = Flag()
    adrift = Flag()
    seized = Number()
    # Where they were, if it was not on their own deck.
    seized_at = Which[Spot](spots)


@TURN_BEGINS.listen
def stir(t: Floor) -> None:
    octopus = Octopus(t.world)
    octopus.may_surface = octopus.mood is Mood.DEEP
    octopus.has_swum = octopus.has_grabbed = octopus.has_clung = False
    octopus.fresh_cuts = 0


def may_surface(t: Floor) -> bool:
    return Octopus(t.world).may_surface and Octopus(t.world).mood is Mood.DEEP


@GAME.step("the referee looks for the octopus", APPEARS, may_surface)
def look_for_it(t: Floor) -> None:
    """Once in every turn."""
    octopus = Octopus(t.world)
    octopus.may_surface = False
    if d6(t, "the octopus") > t.number(APPEARS):
        return
    surface(t)
    if t.under(LOCATION):
        octopus.direction = d6(t, "its direction")
        octopus.distance = d6(t, "its distance")


@GAME.effect("the octopus surfaces", under=APPEARS)
def surface(t: Floor) -> None:
    """The result of a roll that was made on the floor."""
    octopus = Octopus(t.world)
    if octopus.mood is not Mood.DEEP:
        t.refuse(COMMON_SENSE, f"The octopus is {octopus.mood}.", remedy=gaps.OCTOPUS_IS_UP())
    octopus.may_surface = False
    octopus.mood = Mood.HUNTING
    octopus.victim = None
    octopus.cuts = 0
    t.remind('Place it, and say who "is near the octopus".')


def require_hunting(t: Floor) -> Octopus:
    octopus = Octopus(t.world)
    if octopus.mood is not Mood.HUNTING:
        t.refuse(COMMON_SENSE, f"The octopus is {octopus.mood}.", remedy=gaps.OCTOPUS())
    return octopus


def those_near(t: Floor) -> tuple[bool, ...]:
    near = tuple(Prey(captain).near_the_octopus and captain.afloat for captain in t.players)
    if not any(near):
        t.refuse(COMMON_SENSE, 'No ship is near it. Say who "is near the octopus".')
    return near


@GAME.effect("{captain} comes near the octopus")
def come_near(t: Floor, captain: Captain) -> None:
    """As measured on the floor."""
    Prey(captain).near_the_octopus = True


@GAME.move("the octopus picks a victim", under=VICTIM)
def pick_victim(t: Floor) -> None:
    """At random, among the ships that are near."""
    octopus = require_hunting(t)
    if octopus.victim is not None and not t.under(CHANGES_TARGET):
        t.withhold(CHANGES_TARGET, f"It is after {octopus.victim}.")
    octopus.victim = pick_at_random(t, those_near(t), "its victim")


@GAME.move("{captain} sends the octopus after {rival}", under=COMMON_SENSE)
def send_it(t: Floor, captain: Captain, rival: Captain) -> None:
    """Only for a player to whom the referee has handed the creatures."""
    octopus = require_hunting(t)
    if octopus.keeper is not captain:
        t.refuse(REFEREE_CONTROLS, f"{captain} runs only parrots and monkeys.")
    octopus.victim = rival


@GAME.move("the octopus swims {dots} dot(s)", under=SPEED)
def swim(t: Floor, dots: int) -> None:
    """Towards its victim, or a group of ships."""
    octopus = require_hunting(t)
    if dots > t.figure(SPEED) or octopus.has_swum:
        t.refuse(SPEED, f"It swims once a turn, and no more than {t.figure(SPEED)} dots.")
    octopus.has_swum = True


@GAME.move("the octopus attacks", under=RUDDER)
def attack(t: Floor) -> None:
    """One of the ships that are near."""
    octopus, near = require_hunting(t), those_near(t)
    victim = octopus.victim
    if victim is None or sum(near) == 1 or t.under(RANDOM_SHIP):
        victim = pick_at_random(t, near, "the ship that it attacks")
    assert victim is not None
    octopus.victim = victim
    octopus.mood = Mood.CLINGING
    octopus.has_clung = True
    Prey(victim).adrift = True


@sailing.SETTING_SAIL.listen
def hold_the_rudder(t: Floor, captain: Captain) -> None:
    if Prey(captain).adrift:
        t.refuse(RUDDER, f"The ship of {captain} drifts with the wind.", remedy=gaps.RUDDER())


GAME.plain_fact(
    "the octopus is {mood}", about=Octopus.mood, help="In the deep, hunting, on a rudder, gone for the day or dead."
)
GAME.plain_fact(
    "the octopus came up in direction {amount}",
    about=Octopus.direction,
    help="The die's face. The text gives no scale.",
)
GAME.plain_fact(
    "the octopus came up at distance {amount}", about=Octopus.distance, help="The die's face. The text gives no scale."
)
GAME.plain_fact(
    "the octopus is after {captain}",
    form("the octopus is after nobody", captain=None),
    about=Octopus.victim,
    help="Whose ship it makes for, or holds.",
)
GAME.plain_fact(
    "{captain} runs the creatures",
    form("the referee runs the creatures", captain=None),
    about=Octopus.keeper,
    help="Normally it is the referee.",
)
GAME.plain_fact(
    form("{captain} is near the octopus", near=True),
    form("{captain} is not near the octopus", near=False),
    about=Prey.near_the_octopus,
    help="As measured on the floor.",
)


GAME.plain_fact(
    form("{captain} is adrift", adrift=True),
    form("{captain} is not adrift", adrift=False),
    about=Prey.adrift,
    help="The ship's rudder does not answer.",
)
