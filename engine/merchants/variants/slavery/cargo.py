"""A Slaves card goes wherever another cargo card can."""

from engine.merchants.base.board.chart import Location
from engine.merchants.base.combat import survivors
from engine.merchants.base.combat.battle import BOARDING_PLUNDER
from engine.merchants.base.combat.plunder import WreckCargoLeft, take_from_wreck
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage.hold import CARRIED, Good, Hold, require_room, unload, write_off
from engine.merchants.seas.locations.locations import NATIVES
from engine.merchants.seas.locations.visits import be_served, repair_all_but_crew
from engine.merchants.variants.slavery import require_slavery
from engine.merchants.variants.surrender.npc_terms import ROLLER_CHOOSES, count_as_paid, require_owed
from engine.merchants.variants.surrender.spoils import SWAP_EXCESS, swapping_with, take_spoil


def unload_slaves(t: Caribbean, captain: Captain, count: int) -> None:
    if count > Hold(captain).slaves:
        t.withhold(CARRIED, f"{captain} holds {Hold(captain).slaves} Slaves cards.")
    Hold(captain).slaves -= count


@GAME.move("{captain} discards {count} Slaves card(s)", under=CARRIED)
def discard_slaves(t: Caribbean, captain: Captain, count: int) -> None:
    """Cards that a hit has cost, or that leave the hold by the slavery expansion's own rules."""
    unload_slaves(t, captain, count)


@GAME.move("{captain} plunders {count} Slaves card(s)", under=BOARDING_PLUNDER)
def plunder_slaves(t: Caribbean, captain: Captain, count: int) -> None:
    """From a ship just won in crew combat, with the slavery expansion. Discard first to make room."""
    require_slavery(t)
    take_from_wreck(t, captain, count, None)
    require_room(t, captain, count)
    Hold(captain).slaves += count


@GAME.move("{captain} barters a Slaves card for repairs", under=NATIVES)
def barter_slaves(t: Caribbean, captain: Captain) -> None:
    """On a visit to natives, with the slavery expansion. Crew is not repaired."""
    be_served(t, captain, Location.NATIVES)
    write_off(t, captain)
    unload_slaves(t, captain, t.number(NATIVES))
    repair_all_but_crew(captain)


@GAME.move("{captain} swaps {count} {cargo} for Slaves card(s)", under=SWAP_EXCESS)
def swap_for_slaves(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """Card for card, with a captain who has just surrendered everything."""
    loser = swapping_with(t, captain)
    if loser is not None:
        unload(t, captain, good, count)
        unload_slaves(t, loser, count)
        Hold(captain).slaves += count
        Hold(loser).cargo[good] += count


@GAME.move("{captain} swaps {count} Slaves card(s) for {spoil}", under=SWAP_EXCESS)
def swap_slaves_away(t: Caribbean, captain: Captain, count: int, spoil: Good) -> None:
    """Card for card, with a captain who has just surrendered everything."""
    loser = swapping_with(t, captain)
    if loser is not None:
        take_spoil(t, captain, loser, count, spoil)
        unload_slaves(t, captain, count)
        Hold(loser).slaves += count


@GAME.move("{captain} hands over {count} Slaves card(s)", under=ROLLER_CHOOSES)
def hand_over_slaves(t: Caribbean, captain: Captain, count: int) -> None:
    """Among the cards picked for an NPC pirate who has no room for them all."""
    require_owed(t, captain, count)
    unload_slaves(t, captain, count)
    count_as_paid(t, captain, count)


@survivors.RESTARTED.listen
def leave_them_behind(t: Caribbean, captain: Captain) -> None:
    Hold(captain).slaves = 0


GAME.plain_fact(
    "the beaten ship is left with {amount} Slaves card(s)",
    about=WreckCargoLeft.wreck_slaves_left,
    aside=True,
    help="Those that the hits have spared, and that are still aboard. It is asked for when it matters.",
)
