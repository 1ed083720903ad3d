"""What referees report and the table keeps no count of. Each goes into the log, and changes nothing."""

from engine.piratewars.game import GAME
from engine.piratewars.peter_pan import fire_at_peter
from engine.piratewars.pieces import Captain, Floor
from engine.piratewars.rolls import roll_a_test, send_a_monkey, try_a_stunt
from engine.piratewars.sailing import grapple, sail
from engine.piratewars.set_up import take_rank
from engine.piratewars.swimmers import call_dolphins, grab_a_ray
from engine.piratewars.tentacles import grab


@GAME.shortcut("{captain} brings a monkey", "{captain} brings a parrot", of=(send_a_monkey,))
def bring_a_pet(t: Floor, captain: Captain) -> None:
    """It is only recorded, since any player may run one."""


@GAME.shortcut(
    "{captain} changes course",
    "{captain} drifts with the wind",
    "{captain} closes with {rival}",
    "the wind changes",
    of=(sail,),
)
def steer(t: Floor, captain: Captain | None = None, rival: Captain | None = None) -> None:
    """It is only recorded, since headings and distances stay on the floor."""


@GAME.shortcut("{captain} fails to grapple", "{captain} fails to grapple {rival}", of=(grapple,))
def miss_with_a_grapple(t: Floor, captain: Captain, rival: Captain | None = None) -> None:
    """It is only recorded."""


@GAME.shortcut("{captain} wins the melee", of=(roll_a_test,))
def win_the_melee(t: Floor, captain: Captain) -> None:
    """It is only recorded. Say next who loses figures, or captures a ship."""


@GAME.shortcut("the initiative is rolled", of=(take_rank,))
def roll_the_initiative(t: Floor) -> None:
    """It is only recorded, since the base game says which roll wins."""


@GAME.shortcut("the dynamite goes off", "the dynamite fails", of=(try_a_stunt,))
def light_the_fuse(t: Floor) -> None:
    """It is only recorded. Say next what comes of it."""


@GAME.shortcut("{captain} attacks Peter Pan to no effect", of=(fire_at_peter,))
def swat_at_peter(t: Floor, captain: Captain) -> None:
    """It is only recorded, since nothing but another ship's cannon can touch him."""


@GAME.shortcut("the octopus misses", of=(grab,))
def flail(t: Floor) -> None:
    """It is only recorded."""


@GAME.shortcut(
    "the dolphins fail to drive off the sharks",
    "no sharks appear",
    "a swimmer misses a ray",
    of=(call_dolphins, grab_a_ray),
)
def leave_the_swimmers(t: Floor) -> None:
    """It is only recorded."""
