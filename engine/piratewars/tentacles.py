"""Fighting the octopus. The referee gives each attack's target number, which is in the base game."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Named, Number
from engine.core.sentences import form
from engine.piratewars import gaps, sailing
from engine.piratewars.cannon import discharge
from engine.piratewars.figures import kill
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.octopus import APPEARS, Mood, Octopus, Prey, come_near
from engine.piratewars.pieces import Captain, Floor, Place, Spot, locate, named
from engine.piratewars.rolls import d6, penalty, roll_under
from engine.piratewars.turns import TURN_BEGINS, employ, require_figures

THREE = RULES.clause("octopus.three-tentacles", 3, least=1)
RUDDER_FREED = RULES.clause("octopus.rudder-freed")
FOUR = RULES.clause("octopus.four-tentacles", 4, least=1)
CANNON_KILLS = RULES.clause("octopus.cannon-kills")
WHALER_KILLS = RULES.clause("octopus.whaler-kills")
BULLETPROOF = RULES.clause("octopus.bulletproof")
GRAB = RULES.clause("octopus.grab", 3, tentacles=2)
DEFIANCE = RULES.clause("octopus.last-defiance")
EATEN = RULES.clause("octopus.eaten")

THREE_OR_FOUR = RULES.dispute(
    "octopus.three-or-four",
    (THREE, FOUR, APPEARS),
    "If losing 3 tentacles drives the octopus off, what does losing 4 in a turn add?",
    {
        "release-then-retire": "Three in all free the ship, but it stays in play. Four in a turn end its game.",
        "both-remove": "Either sends it under, and it can come up again.",
        "three-in-one-turn": "As the first, but cuts do not carry over between turns.",
    },
    "Only the four are tied to one turn, and only then does it wait for another day.",
)
WITHOUT_ACTION = RULES.dispute(
    "octopus.seized-without-action",
    (GRAB, DEFIANCE, EATEN),
    "What becomes of a seized figure who has no action left, or no blade?",
    {"eaten-at-once": "He is lost in that turn.", "held-a-turn": "He is held, and can strike in the next."},
    "The blow is called a last act, and is open only to a figure that still has an action.",
)
GRAB_ROLL = RULES.dispute(
    "octopus.grab-roll",
    (GRAB,),
    "Which faces let a tentacle seize a figure, at its target number of 3?",
    {"three-or-less": "A 1, a 2 or a 3.", "three-or-more": "Any from 3 to 6."},
    "The base game rolls at or under its target numbers.",
)


class Arm(Named):
    SWORD = "sword"
    AXE = "axe"
    SPEAR = "spear"
    WHALERS_SPEAR = "whaler's spear"
    MUSKET = "musket"
    PISTOL = "pistol"
    CANNON = "cannon"


FIREARMS = (Arm.MUSKET, Arm.PISTOL)
BLADES = (Arm.SWORD, Arm.AXE, Arm.SPEAR, Arm.WHALERS_SPEAR)
_MOST_TENTACLES = 8

GAME.add_parameters(OneOf.of("arm", Arm, label="weapon"), OneOf.of("blade", BLADES, fills="arm"))


class Grip(Facet, of=Captain):
    # Of the seized, those who have been held since the turn before.
    held_over = Number()


def require_surfaced(t: Floor) -> Octopus:
    octopus = Octopus(t.world)
    if octopus.mood not in (Mood.HUNTING, Mood.CLINGING):
        t.refuse(COMMON_SENSE, f"The octopus is {octopus.mood}.", remedy=gaps.OCTOPUS())
    return octopus


@GAME.move(
    form("{captain} attacks the octopus with a/an {arm} with target {target}", pestered=False),
    form("the pestered figure of {captain} attacks the octopus with a/an {arm} with target {target}", pestered=True),
    form("{captain} attacks the octopus from {place} with a/an {arm} with target {target}", pestered=False),
    under=COMMON_SENSE,
)
def attack_it(t: Floor, captain: Captain, arm: Arm, target: int, pestered: bool, place: Spot = Place.DECK) -> None:
    """One figure's attack, from the deck unless another place is named."""
    require_surfaced(t)
    if arm is Arm.CANNON:
        place = discharge(t, captain, place)
    else:
        employ(t, captain, place, 1)
    if roll_under(t, captain, target - penalty(t, captain, place, pestered), "the attack"):
        wound(t, arm)


def wound(t: Floor, arm: Arm) -> None:
    if (arm is Arm.CANNON and t.under(CANNON_KILLS)) or (arm is Arm.WHALERS_SPEAR and t.under(WHALER_KILLS)):
        let_go(t, Mood.DEAD)
    elif not (arm in FIREARMS and t.under(BULLETPROOF)):
        cut(t)


def cut(t: Floor) -> None:
    octopus = Octopus(t.world)
    octopus.cuts += 1
    octopus.fresh_cuts += 1
    if octopus.fresh_cuts >= t.figure(FOUR) and t.under(FOUR):
        let_go(t, Mood.DEEP if t.reading(THREE_OR_FOUR) == "both-remove" else Mood.GONE)
    elif octopus.mood is Mood.CLINGING and octopus.cuts >= t.figure(THREE) and t.under(THREE):
        let_go(t, Mood.DEEP if t.reading(THREE_OR_FOUR) == "both-remove" else Mood.HUNTING)


def let_go(t: Floor, mood: Mood) -> None:
    octopus = Octopus(t.world)
    octopus.mood = mood
    octopus.victim = None
    octopus.cuts = 0
    for captain in t.players:
        if Prey(captain).adrift and t.under(RUDDER_FREED):
            Prey(captain).adrift = False
        if mood is not Mood.HUNTING:
            Prey(captain).seized = Grip(captain).held_over = 0
            Prey(captain).seized_at = None


@sailing.SINKING.listen
def lose_its_hold(t: Floor, captain: Captain) -> None:
    """Those whom it has seized do not get away with the rest."""
    octopus, prey = Octopus(t.world), Prey(captain)
    for crew in t.players:
        held = Prey(crew)
        if held.seized_at is captain or (crew is captain and held.seized_at is None):
            if held.seized > 0 and t.under(EATEN):
                kill(t, crew, max(0, min(held.seized, crew.figures[Place.WATER])), Place.WATER)
            held.seized = Grip(crew).held_over = 0
            held.seized_at = None
    prey.adrift = prey.near_the_octopus = False
    if octopus.victim is captain and octopus.mood is Mood.CLINGING:
        let_go(t, Mood.HUNTING)
    elif octopus.victim is captain:
        octopus.victim = None


def seizes(t: Floor, face: int) -> bool:
    return face <= t.number(GRAB) if t.reading(GRAB_ROLL) == "three-or-less" else face >= t.number(GRAB)


def where_seized(captain: Captain) -> Spot:
    return Prey(captain).seized_at or Place.DECK


@GAME.move(
    "the octopus grabs at the figures of {captain}",
    "the octopus grabs at the figures of {captain} at {place}",
    under=GRAB,
)
def grab(t: Floor, captain: Captain, place: Spot = Place.DECK) -> None:
    """Once a turn: at a deck that is near, or at the place that is named."""
    crew, place = locate(t, captain, place)
    octopus, prey = require_surfaced(t), Prey(crew)
    if octopus.has_grabbed:
        t.refuse(COMMON_SENSE, "It has grabbed this turn.", remedy=gaps.NEW_TURN())
    if place is Place.DECK and not prey.near_the_octopus:
        t.refuse(COMMON_SENSE, f"{crew} is not near it.", remedy=lambda up: up.play(come_near, captain=crew))
    if prey.seized > 0 and where_seized(crew) is not place:
        t.refuse(COMMON_SENSE, f"It still holds a figure of {crew} at {named(where_seized(crew))}.")
    require_figures(t, crew, place, prey.seized + 1)
    octopus.has_grabbed = True
    prey.seized_at = None if place is Place.DECK else place
    for tentacle in range(_MOST_TENTACLES):
        if tentacle < t.number(GRAB, "tentacles") and seizes(t, d6(t, "a tentacle")):
            prey.seized = min(crew.figures[place], prey.seized + 1)


@GAME.move("a seized figure of {captain} strikes with a/an {blade} with target {target}", under=DEFIANCE)
def defy(t: Floor, captain: Captain, arm: Arm, target: int) -> None:
    """It takes his action."""
    prey = Prey(captain)
    if prey.seized <= 0:
        t.refuse(COMMON_SENSE, f"It holds no figure of {captain}.", remedy=gaps.SEIZED(captain))
    place = where_seized(captain)
    employ(t, captain, place, 1)
    freed = roll_under(t, captain, target - penalty(t, captain, place, False), f"the {arm}")
    prey.seized -= 1
    Grip(captain).held_over = max(0, Grip(captain).held_over - 1)
    if freed:
        wound(t, arm)
    elif t.under(EATEN):
        # It is a figure who has acted that dies.
        captain.busy[place] -= 1
        kill(t, captain, 1, place)


@TURN_BEGINS.listen
def dine(t: Floor) -> None:
    if Octopus(t.world).cuts > 0 and t.reading(THREE_OR_FOUR) == "three-in-one-turn":
        Octopus(t.world).cuts = 0
    for captain in t.players:
        prey, grip = Prey(captain), Grip(captain)
        if prey.seized > 0 and t.under(EATEN):
            lost = prey.seized if t.reading(WITHOUT_ACTION) == "eaten-at-once" else grip.held_over
            grip.held_over = prey.seized = prey.seized - lost
            kill(t, captain, max(0, min(lost, captain.figures[where_seized(captain)])), where_seized(captain))
            # They died in the turn that is over, so their relief is fresh.
            captain.moved[Place.DECK] = 0


GAME.plain_fact("the octopus has lost {amount} tentacle(s)", about=Octopus.cuts, help="Since it took hold of a rudder.")
GAME.plain_fact(
    "{captain} has {amount} figure(s) seized",
    about=Prey.seized,
    help="They are counted where they were until they are eaten.",
)
