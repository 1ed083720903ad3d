"""Plain facts about every position, which `can` leans on to show that something is impossible."""

from engine.merchants.base.combat.plunder import Wreck
from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.port.offer import Buyer
from engine.merchants.base.port.ship_trade import Shipowner
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage.ships import Mod, Vessel, Weapon
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.port_raid.wreck import Remains
from engine.merchants.variants.turns.phases import SharedAction
from proofs.laws.merchants.book import BOOK

_NEW_WEAPONS = (Weapon.FLINTLOCKS, Weapon.SMOKE_SHOT, Weapon.EXPLOSIVE_SHOT)


@BOOK.lemma()
def new_fittings_need_their_variant(t: Caribbean) -> bool:
    """Without Battle Overhaul, no ship has its ram or its weapons."""
    wreck = Wreck(t.world)
    rams = any(Vessel(each).mods[Mod.NAVAL_RAM] for each in t.fighters) or wreck.wreck_mods[Mod.NAVAL_RAM]
    arms = any(Vessel(each).weapons[w] or wreck.wreck_weapons[w] for each in t.fighters for w in _NEW_WEAPONS)
    left = any(
        Remains(c).left_mods[Mod.NAVAL_RAM] or Remains(c).left_weapons[w] for c in t.players for w in _NEW_WEAPONS
    )
    sold = any(Shipowner(c).traded_mods[Mod.NAVAL_RAM] for c in t.players)
    return t.playing(OVERHAUL) or not (rams or arms or left or sold)


@BOOK.lemma()
def offers_are_bounded(t: Caribbean) -> bool:
    """An offer has no more than 10 cards."""
    return all(0 <= Buyer(c).offer <= 10 for c in t.players)


@BOOK.lemma()
def actions_are_bounded(t: Caribbean) -> bool:
    """A turn has 0 to 3 actions left, and the turn die shows no more than 3."""
    return 0 <= Clock(t.world).actions <= 3 and 0 <= SharedAction(t.world).turn_die <= 3
