"""The coins, cards, tokens and cubes that a ruling tells the players to hand over or to move."""

from engine.core.cells import Changes
from engine.core.pieces import Cell
from engine.core.reading.hand_over import Stock, hand_over_as
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.pieces import Captain
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import Mod, Vessel
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.piracy.status import PirateRecord

_RETURNS = "{who} returns {count} {things}"


def _alive(cell: Cell, changes: Changes) -> bool:
    return cell.piece.cell(Captain.alive).stored is True


def _in_plain_sight(cell: Cell, changes: Changes) -> bool:
    """A smuggler's hold may hide contraband, even in the move that takes the mod away."""
    mod = cell.piece.cell(Vessel.mods, Mod.SMUGGLERS_HOLD)
    hidden = cell.key is Good.CONTRABAND and (mod.stored is not False or mod.name in changes)
    return _alive(cell, changes) and not hidden


def _outside_a_battle(cell: Cell, changes: Changes) -> bool:
    """A battle says where each cube now stands, and a new ship starts with its own."""
    captain = cell.piece
    assert isinstance(captain, Captain)
    fighting = captain.table.battle.raging or any(name.startswith(("battle.", "station.")) for name in changes)
    return _alive(cell, changes) and not fighting and cell.piece.cell(Captain.ship).name not in changes


def _always(cell: Cell, changes: Changes) -> bool:
    return True


hand_over_as(
    Captain.gold,
    Stock("gold", "gold", "{who} takes {count} gold from the bank", "{who} pays the bank {count} gold", True, _always),
)
hand_over_as(
    Captain.glory,
    Stock("", "", "{who} moves up {count} on the glory track", "{who} moves down {count} on the glory track"),
)
hand_over_as(Captain.bounties, Stock("{key} bounty token", "{key} bounty tokens", loss=_RETURNS))
hand_over_as(PirateRecord.pirate_bounties, Stock("pirate bounty token", "pirate bounty tokens", loss=_RETURNS))
hand_over_as(NationFavors.favors, Stock("{key} favor token", "{key} favor tokens", loss=_RETURNS, when=_always))
hand_over_as(PlainFavors.plain_favors, Stock("favor token", "favor tokens", loss=_RETURNS, when=_always))
hand_over_as(Hold.cargo, Stock("{key} card", "{key} cards", when=_in_plain_sight))
hand_over_as(Hold.slaves, Stock("Slaves card", "Slaves cards"))
hand_over_as(Specialists.specialists, Stock("specialist", "specialists"))
hand_over_as(
    Vessel.damage,
    Stock(
        "",
        "",
        "{who} moves the {key} cube down {count}",
        "{who} moves the {key} cube up {count}",
        when=_outside_a_battle,
    ),
)
