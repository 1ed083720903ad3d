"""What a figure meets in the water: sharks, rays and dolphins."""

from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Number
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.figures import kill
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.launches import lose_launch
from engine.piratewars.pieces import (
    LAUNCHES,
    Boat,
    Captain,
    Floor,
    Place,
    Spot,
    World,
)
from engine.piratewars.rolls import d6
from engine.piratewars.turns import TURN_BEGINS, require_figures, sweep

HARMLESS = RULES.clause("rays.harmless")
RAYS_APPEAR = RULES.clause("rays.appear", 1)
RAY_DICE = RULES.clause("rays.number-and-direction")
GRAB_ON = RULES.clause("rays.grab-on", 2)
REACH = RULES.clause("rays.reach", 12)
RIDE = RULES.clause("rays.ride")
APPETITE = RULES.clause("sharks.white-appetite", 2)
WHITE_APPEARS = RULES.clause("sharks.white-appears", 1)
ONE_WHITE = RULES.clause("sharks.one-white")
SAWTOOTH_CUTS = RULES.clause("sharks.sawtooth-cuts")
SAWTOOTH_APPEARS = RULES.clause("sharks.sawtooth-appears", 1)
BESIDE_SHIPS = RULES.clause("dolphins.beside-ships")
DRIVE_OFF = RULES.clause("dolphins.drive-off-sharks", 2)
DOLPHIN_DIE = RULES.clause("dolphins.number")

TWO_ON_DICE = RULES.dispute(
    "creatures.two-on-dice",
    (GRAB_ON, DRIVE_OFF),
    "Which faces succeed when rays or dolphins call for a 2?",
    {"two-or-less": "A 1 or a 2.", "exactly-two": "Only a 2.", "two-or-more": "Any from 2 to 6."},
    "The base game rolls at or under its numbers, and the help is called unreliable.",
)


class SeaCreatures(Facet, of=Captain):
    """Around one player's swimmers."""

    sharks = Flag()
    white_sharks = Number()
    sawtooth = Flag()
    eaten_this_turn = Number()
    dolphins = Number()


class Rays(Facet, of=World):
    rays = Number()
    ray_direction = Number()


def require_swimmers(t: Floor, captain: Captain, count: int = 1) -> None:
    require_figures(t, captain, Place.WATER, count)


def _were_there(up: CatchUp[Floor], captain: Captain, white: bool = False, sawtooth: bool = False) -> None:
    up.suppose(captain.cell(SeaCreatures.sharks), True, f"sharks had gathered around {captain}")
    if white:
        up.suppose(captain.cell(SeaCreatures.white_sharks), 1, "a white shark was among them")
    if sawtooth:
        up.suppose(captain.cell(SeaCreatures.sawtooth), True, "a sawtooth was among them")


def comes_up(t: Floor, face: int, number: int) -> bool:
    reading = t.reading(TWO_ON_DICE)
    return face == number or (face < number if reading == "two-or-less" else face > number and reading == "two-or-more")


@GAME.move("sharks gather around {captain}", under=COMMON_SENSE)
def gather(t: Floor, captain: Captain) -> None:
    """When the base game's roll brings some, or brings more to the group that is there."""
    waters = SeaCreatures(captain)
    waters.sharks = True
    spoken_for = waters.white_sharks > 0 and t.under(ONE_WHITE)
    if not spoken_for and t.under(WHITE_APPEARS) and d6(t, "a white shark") <= t.number(WHITE_APPEARS):
        waters.white_sharks += 1
    if not waters.sawtooth and t.under(SAWTOOTH_APPEARS):
        waters.sawtooth = d6(t, "a sawtooth shark") <= t.number(SAWTOOTH_APPEARS)


@GAME.move("the white shark eats {count} swimmer(s) of {captain}", under=COMMON_SENSE)
def feed(t: Floor, count: int, captain: Captain) -> None:
    """Any roll for it is in the base game."""
    waters = SeaCreatures(captain)
    require_swimmers(t, captain, count)
    if waters.white_sharks <= 0:
        t.refuse(
            COMMON_SENSE, f"No white shark is near {captain}.", remedy=lambda up: _were_there(up, captain, white=True)
        )
    if waters.eaten_this_turn + count > t.figure(APPETITE):
        t.refuse(APPETITE, f"It has eaten {waters.eaten_this_turn} this turn.")
    waters.eaten_this_turn += count
    kill(t, captain, count, Place.WATER)


@GAME.move(
    form("the sawtooth cuts a swimmer of {captain} in half", place=Place.WATER),
    "the sawtooth cuts {launch} of {captain} in half",
    form("the sawtooth cuts a line/net of {captain}", place=None),
    under=SAWTOOTH_CUTS,
)
def saw(t: Floor, captain: Captain, place: Spot | None) -> None:
    """A launch's figures are then in the water, and its load is lost."""
    if not SeaCreatures(captain).sawtooth:
        t.refuse(
            COMMON_SENSE, f"No sawtooth is near {captain}.", remedy=lambda up: _were_there(up, captain, sawtooth=True)
        )
    if place is None:
        t.remind("Take the line or the net off the floor.")
    elif place in LAUNCHES:
        if captain.launches[place] not in (Boat.ALONGSIDE, Boat.AT_SEA):
            t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.", remedy=gaps.LAUNCH(captain, place, Boat.AT_SEA))
        lose_launch(t, captain, place)
    else:
        require_swimmers(t, captain)
        kill(t, captain, 1, Place.WATER)


@GAME.move("the dolphins come to the swimmers of {captain}", under=BESIDE_SHIPS)
def call_dolphins(t: Floor, captain: Captain) -> None:
    """For swimmers among sharks, next to a ship."""
    waters = SeaCreatures(captain)
    require_swimmers(t, captain)
    require_dolphins(t, captain)
    if t.under(DOLPHIN_DIE):
        waters.dolphins = d6(t, "the number of dolphins")
    if t.under(DRIVE_OFF) and comes_up(t, d6(t, "driving off the sharks"), t.number(DRIVE_OFF)):
        drive_off(t, captain)


def require_dolphins(t: Floor, captain: Captain) -> None:
    if not any(other.afloat for other in t.players):
        t.refuse(COMMON_SENSE, "There is no ship for the dolphins to follow.")
    if not SeaCreatures(captain).sharks:
        t.refuse(COMMON_SENSE, f"There are no sharks around {captain}.", remedy=lambda up: _were_there(up, captain))


@GAME.effect("the dolphins drive off the sharks around {captain}", under=DRIVE_OFF)
def drive_off(t: Floor, captain: Captain) -> None:
    """The result of a roll that was made on the floor."""
    require_dolphins(t, captain)
    waters = SeaCreatures(captain)
    waters.sharks = waters.sawtooth = False
    waters.white_sharks = 0


@GAME.move("the referee looks for rays", under=RAYS_APPEAR)
def look_for_rays(t: Floor) -> None:
    """When somebody needs one."""
    shallows = Rays(t.world)
    shallows.rays = int(d6(t, "rays") <= t.number(RAYS_APPEAR))
    if shallows.rays > 0 and t.under(RAY_DICE):
        shallows.rays = d6(t, "the number of rays")
        shallows.ray_direction = d6(t, "their direction")
    if shallows.rays == 0:
        t.remind("There are none.")


@GAME.move("the rays pass the swimmers of {captain}", under=COMMON_SENSE)
def pass_by(t: Floor, captain: Captain) -> None:
    """Nothing comes of it."""
    require_rays(t, captain)
    if not t.under(HARMLESS):
        kill(t, captain, 1, Place.WATER)


def require_rays(t: Floor, captain: Captain) -> None:
    require_swimmers(t, captain)
    if Rays(t.world).rays <= 0:
        reason = 'There are none. Say "the referee looks for rays".'
        t.refuse(COMMON_SENSE, reason, remedy=lambda up: up.suppose(t.world.cell(Rays.rays), 1, "a ray was there"))


@GAME.move("a swimmer of {captain} grabs a ray {dots} dot(s) away", under=GRAB_ON)
def grab_a_ray(t: Floor, captain: Captain, dots: int) -> None:
    """In water where there are sharks."""
    require_rays(t, captain)
    if not SeaCreatures(captain).sharks:
        t.withhold(GRAB_ON, f"There are no sharks around {captain}.", remedy=lambda up: _were_there(up, captain))
    if dots > t.figure(REACH):
        t.refuse(REACH, f"That is more than {t.figure(REACH)} dots.")
    captain.succeeded = comes_up(t, t.total(captain, 1, "the ray"), t.number(GRAB_ON))
    if captain.succeeded and t.under(RIDE):
        sweep(captain, 1, Place.WATER, Place.SHORE)


@TURN_BEGINS.listen
def grow_hungry(t: Floor) -> None:
    for captain in t.players:
        SeaCreatures(captain).eaten_this_turn = 0


GAME.plain_fact(
    form("there are sharks around {captain}", sharks=True),
    form("there are no sharks around {captain}", sharks=False),
    about=SeaCreatures.sharks,
    help="One group.",
)
GAME.plain_fact(
    "{captain} is stalked by {amount} white shark(s)",
    about=SeaCreatures.white_sharks,
    help="In the group around the player's swimmers.",
)
GAME.plain_fact(
    form("{captain} is stalked by a sawtooth", there=True),
    form("{captain} is stalked by no sawtooth", there=False),
    about=SeaCreatures.sawtooth,
    help="In the group around the player's swimmers.",
)
GAME.plain_fact("{captain} is attended by {amount} dolphin(s)", about=SeaCreatures.dolphins, help="As last rolled.")
GAME.plain_fact("the sea has {amount} ray(s)", about=Rays.rays, help="Near the swimmers.")
GAME.plain_fact("the rays swim in direction {amount}", about=Rays.ray_direction, help="The die's face.")
