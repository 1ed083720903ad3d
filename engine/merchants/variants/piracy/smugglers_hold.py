"""A smuggler's hold keeps its secret from a plundering player too."""

from engine.merchants.base.combat import plunder
from engine.merchants.base.combat.plunder import Wreck, wreck_of
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage import hold
from engine.merchants.base.voyage.hold import Good, Hold, hidden_contraband
from engine.merchants.base.voyage.ships import Mod, Track, left
from engine.merchants.variants.piracy import PIRACY

SMUGGLERS_HOLD = PIRACY.clause("smugglers-hold")
NO_PEEKING = PIRACY.clause("hold-no-peeking")
CLAIMED_SHIP = PIRACY.clause("hold-claimed-ship")
CLAIM_IS_FINAL = PIRACY.clause("claim-is-final", fixed="It restates a clause of the base game.")


@plunder.HIDDEN_FROM_PLAYERS.adjust
def hide_from_players(t: Caribbean, captain: Captain) -> int:
    hidden = hidden_contraband(t, captain) if t.playing(PIRACY) else 0
    return hidden if hidden > 0 and t.under(SMUGGLERS_HOLD) else 0


@GAME.move("{captain} looks in the smuggler's hold", under=NO_PEEKING)
def look_in_the_hold(t: Caribbean, captain: Captain) -> None:
    """That of a captain just killed in crew combat."""
    wreck = wreck_of(t, captain)
    if not wreck.wreck_mods[Mod.SMUGGLERS_HOLD]:
        t.withhold(NO_PEEKING, "The beaten ship has no smuggler's hold.")
    if not wreck.wreck_claimed:
        t.refuse(NO_PEEKING, f"{captain} has not claimed the ship.")
    t.remind(f"Show {captain} what the smuggler's hold hides, if anything.")


@plunder.SHIP_CLAIMED.listen
def take_what_is_hidden(t: Caribbean, captain: Captain) -> None:
    hidden = Wreck(t.world).wreck_hidden
    if hidden > 0 and t.under(CLAIMED_SHIP):
        Hold(captain).cargo[Good.CONTRABAND] += hidden


@hold.DISCARDED.listen
def keep_what_was_hidden(t: Caribbean, captain: Captain, good: Good) -> None:
    wreck = Wreck(t.world)
    if good is not Good.CONTRABAND or wreck.plunderer is not captain or not wreck.wreck_claimed:
        return
    # A ship whose hold is shot away could otherwise never sail.
    if Hold(captain).cargo[Good.CONTRABAND] < min(wreck.wreck_hidden, left(t, captain, Track.CARGO)):
        t.refuse(CLAIMED_SHIP, f"{captain} must keep the contraband that came with the ship.")


@plunder.CLAIMING_AGAIN.listen
def no_going_back(t: Caribbean, captain: Captain) -> None:
    t.refuse(CLAIM_IS_FINAL, f"{captain} has claimed the ship, and cannot change back.")
