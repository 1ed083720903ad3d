"""The ship's holds: their room, and the cannons that goods cover."""

from engine.core.cells import Changes
from engine.reckoning.game import BASE, GAME
from engine.reckoning.gaps import NO_RESULT, TOO_FEW
from engine.reckoning.pieces import GOODS, Captain, Good, Ocean

HOLDS = BASE.clause("holds", 7, least=1)
COVERED = BASE.clause("covered")
REARRANGE = BASE.clause("rearrange")


def laden(captain: Captain) -> int:
    """No source says what room Prime Cargo takes."""
    return captain.aboard[Good.CARGO] + captain.aboard[Good.COIN]


def require_room_aboard(t: Ocean, captain: Captain) -> None:
    """Once the goods are aboard."""
    if captain.room > 0 and t.in_force(HOLDS) and laden(captain) > captain.room:
        t.withhold(
            HOLDS,
            f'The holds take {captain.room}. For an upgrade, say "{captain} gains room for 1 good".',
            remedy=TOO_FEW(captain.cell(Captain.room), laden(captain) - captain.room),
        )


@GAME.after_move.listen
def warn_of_full_holds(t: Ocean, changes: Changes) -> None:
    """Loot and rewards are never refused: the player chooses what to dump."""
    for captain in t.players:
        touched = any(captain.cell(Captain.aboard, good).name in changes for good in GOODS)
        if touched and 0 < captain.room < laden(captain) and t.under(HOLDS):
            t.remind(f"The holds of {captain} take {captain.room}. Dump {laden(captain) - captain.room}.")


@GAME.effect("{captain} gains room for {count} good(s)")
def gain_room(t: Ocean, captain: Captain, count: int) -> None:
    """An upgrade to the holds."""
    if captain.room > 0:
        captain.room += count
    else:
        t.remind(f'These holds are not counted. To count them, say "{captain} has room for 9 goods", or as many.')


def take_from_the_holds(captain: Captain, count: int, good: Good) -> None:
    captain.aboard[good] = max(0, captain.aboard[good] - count)
    restow(captain)


def restow(captain: Captain) -> None:
    """It takes a good to cover a cannon."""
    if captain.covered > 0:
        captain.covered = min(captain.covered, sum(captain.aboard[good] for good in GOODS))


def cannons_in_use(t: Ocean, captain: Captain) -> int:
    if captain.covered > 0 and t.under(COVERED):
        return max(0, captain.cannons - captain.covered)
    return captain.cannons


def require_out_of_battle(t: Ocean, captain: Captain) -> None:
    if captain is t.battle.attacker or captain is t.battle.defender:
        t.refuse(REARRANGE, f"The ship of {captain} is in a battle.", remedy=NO_RESULT())


@GAME.move("{captain} stows goods over {amount} cannon(s)", under=REARRANGE)
def stow(t: Ocean, captain: Captain, count: int) -> None:
    """All the ship's cannons that are covered now. With 0, they are clear again."""
    require_out_of_battle(t, captain)
    if count > 0 and count > min(captain.cannons, sum(captain.aboard[good] for good in GOODS)):
        t.refuse(REARRANGE, f"{captain} has too few cannons or too few goods for that.")
    captain.covered = count
