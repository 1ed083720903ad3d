"""The captain whom an NPC traitor pirate's card favors, and whom it may escort."""

from engine.core.pieces import Facet, Someone
from engine.core.sentences import form
from engine.merchants.base.captain import captains
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import NPC_PIRATES, Captain, Caribbean, NpcShip
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.npc_hunting import is_renegade

NO_AUTOESCORT = PIRACY.clause("traitor-no-autoescort")
TRAITOR_CARD = PIRACY.clause("traitor-escort-card")
TRAITOR_ESCORT = PIRACY.clause("traitor-demand-escort")


class FavoredCaptain(Facet, of=NpcShip):
    favored = Someone[Captain]()


def is_favored(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return FavoredCaptain(ship).favored is captain and is_renegade(t, ship)


def require_favored(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    if not is_favored(t, ship, captain) or not t.under(TRAITOR_ESCORT):
        t.withhold(TRAITOR_ESCORT, f'Only a traitor helps, and only if its card says "{ship} favors {captain}".')


@captains.DYING.listen
def forget_the_dead(t: Caribbean, captain: Captain) -> None:
    for npc in NPC_PIRATES:
        if FavoredCaptain(t.npcs[npc]).favored is captain:
            FavoredCaptain(t.npcs[npc]).favored = None


GAME.plain_fact(
    "{npc_pirate} favors {captain}",
    form("{npc_pirate} favors nobody", captain=None),
    about=FavoredCaptain.favored,
    help="What a traitor pirate's card says.",
)
