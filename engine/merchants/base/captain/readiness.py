"""What a captain must be, and where, before doing anything."""

from engine.core.hooks import Event
from engine.merchants.base.game import BASE
from engine.merchants.base.pieces import Captain, Caribbean

DEATH = BASE.clause("death-lose", fixed="A new captain has to start from nothing.")
BATTLE_FIRST = BASE.clause("battle-first", fixed="The table holds one battle at a time.")

# A listener refuses if the captain is in the middle of something else.
ACTING = Event[Caribbean, Captain]("{captain} is about to do something")


def require_alive(t: Caribbean, captain: Captain) -> None:
    if not captain.alive:
        t.refuse(DEATH, f"{captain} is dead, and needs a new captain first.")


def require_free(t: Caribbean, captain: Captain) -> None:
    require_alive(t, captain)
    if captain.in_battle:
        t.refuse(BATTLE_FIRST, f"{captain} is in a battle. Say how it ends first.")
    ACTING.announce(t, captain)
