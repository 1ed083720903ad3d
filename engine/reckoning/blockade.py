"""A Pirate's blockade. It belongs to the published Pirate mode, and the variant neither keeps it nor drops it."""

from engine.core.cells import Changes
from engine.reckoning.control import controls
from engine.reckoning.game import BASE, GAME, PIRATE
from engine.reckoning.gaps import BLOCKADED, PIRATE_WAITING
from engine.reckoning.pieces import ISLES, Captain, Ocean, Place
from engine.reckoning.turns import TURN_ENDING

BLOCKADE = BASE.clause("blockade")
MUST_FIGHT = BASE.clause("stop-and-fight")
CANNOT_DEFEND = PIRATE.clause("cannot-defend-island")

BLOCKADES = PIRATE.dispute(
    "blockade",
    (BLOCKADE, MUST_FIGHT),
    "A ship in the published Pirate mode blockades its space. Does the variant's Pirate?",
    {"as-published": "Yes, at all times, since a Pirate never leaves that mode.", "no-blockade": "No."},
    "The variant lists what a Pirate loses, and the blockade is not among those things.",
)
BLOCKADE_BATTLE = PIRATE.dispute(
    "blockade-battle",
    (BLOCKADE, MUST_FIGHT),
    "Does a player who fights a blockade with no pirate ability Turn Pirate?",
    {"forced": "No: the Pirate has forced the battle.", "an-attack": "Yes: it is an attack like any other."},
    "Otherwise a Pirate could turn any rival Pirate, just by lying at that rival's island.",
)


def is_blockading(t: Ocean, pirate: Captain, captain: Captain) -> bool:
    """Whether it lies in the captain's way, whatever battles there have been."""
    together = pirate is not captain and pirate.pirate and pirate.place is captain.place
    return together and t.reading(BLOCKADES) == "as-published"


def may_be_near(rival: Captain, captain: Captain) -> bool:
    """It spares asking whether a ship that is known to be elsewhere is a Pirate."""
    return not rival.knows(Captain.place) or rival.place is captain.place


def require_no_blockade(t: Ocean, captain: Captain, assault: bool = False) -> None:
    """For using the ship's island. Against an `assault`, a Pirate cannot shield an island of his own."""
    for rival in t.players:
        if t.in_force(BLOCKADE) and may_be_near(rival, captain) and is_blockading(t, rival, captain):
            own = assault and controls(t, rival, t.islands[captain.place]) and t.under(CANNOT_DEFEND)
            if not rival.beaten and not own:
                t.withhold(
                    BLOCKADE,
                    f"{rival} is a Pirate at {captain.place}, and {captain} must beat that ship first.",
                    remedy=BLOCKADED(rival),
                )


@TURN_ENDING.listen
def require_the_pirate_fought(t: Ocean, captain: Captain) -> None:
    """The open sea is many spaces, so only at an island is it certain that two ships share one."""
    if t.turn.arrived and t.in_force(MUST_FIGHT) and captain.place in ISLES:
        for rival in t.players:
            if may_be_near(rival, captain) and not rival.fought and is_blockading(t, rival, captain):
                t.withhold(
                    MUST_FIGHT,
                    f"{captain} has stopped at {captain.place}, and must fight {rival} there.",
                    remedy=PIRATE_WAITING(rival),
                )


def is_forced_to_fight(t: Ocean, captain: Captain, rival: Captain) -> bool:
    if captain.pirate or not is_blockading(t, rival, captain):
        return False
    stopped = t.turn.arrived and not rival.fought and t.under(MUST_FIGHT)
    forced = stopped or (captain.place in ISLES and not rival.beaten and t.under(BLOCKADE))
    return forced and t.reading(BLOCKADE_BATTLE) == "forced"


@GAME.after_move.listen
def warn_of_a_pirate(t: Ocean, changes: Changes) -> None:
    captain = t.turn.player
    if captain and captain.cell(Captain.place).name in changes and captain.place is not Place.HARBOR:
        for rival in t.players:
            if may_be_near(rival, captain) and is_blockading(t, rival, captain) and t.under(MUST_FIGHT):
                t.remind(f"{rival} is a Pirate. If {captain} stops on that ship's space, they must fight.")
