"""Cargo aboard. Contraband cards take room in the hold like any other."""

from engine.core.hooks import Event
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Named, Number, Row
from engine.merchants.base import sailing
from engine.merchants.base.chart import Zone
from engine.merchants.base.game import BASE, GAME, MODS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip
from engine.merchants.base.readiness import require_alive
from engine.merchants.base.ships import DAMAGED, Mod, Track, Vessel, left

IN_PORT = BASE.clause("port-hold", 6)
LEAVING = BASE.clause("port-leave")
CARRIED = BASE.clause("cargo-goods", firm=True)
AT_SEA = BASE.clause("damage-cargo")
HIDDEN = BASE.clause("mod-smugglers-hold", 1, module=MODS_MODULE)


class Good(Named):
    COCOA = "cocoa"
    FOOD = "food"
    RUM = "rum"
    SPICES = "spices"
    SUGAR = "sugar"
    TEXTILES = "textiles"
    TOBACCO = "tobacco"
    WOOD = "wood"
    CONTRABAND = "contraband"


GOODS: tuple[Good, ...] = tuple(good for good in Good if good is not Good.CONTRABAND)

GAME.add_parameters(OneOf.of("good", GOODS), OneOf.of("cargo", Good, fills="good"))

DISCARDED = Event[Caribbean, Captain, Good]()


class Hold(Facet, of=(Captain, NpcShip)):
    cargo = Row(tuple(Good), Number())

    @property
    def load(self) -> int:
        return sum(self.cargo[good] for good in Good)


def room(t: Caribbean, captain: Captain) -> int:
    """How many more cards fit."""
    limit = t.number(IN_PORT) if captain.in_port and t.under(IN_PORT) else left(t, captain, Track.CARGO)
    return limit - Hold(captain).load


def stow(t: Caribbean, captain: Captain, good: Good, count: int) -> None:
    if count > room(t, captain):
        t.refuse(IN_PORT if captain.in_port else AT_SEA, f"{captain} has room for {max(0, room(t, captain))} more.")
    Hold(captain).cargo[good] += count


def unload(t: Caribbean, captain: Captain, good: Good, count: int) -> None:
    held = Hold(captain).cargo[good]
    if count > held:
        t.withhold(CARRIED, f"{captain} carries {held} {good}.")
    Hold(captain).cargo[good] = held - count


def hidden_contraband(t: Caribbean, captain: Captain) -> int:
    held = Hold(captain).cargo[Good.CONTRABAND]
    hides = held > 0 and Vessel(captain).mods[Mod.SMUGGLERS_HOLD] and t.under(HIDDEN)
    return min(held, t.number(HIDDEN)) if hides else 0


def visible_contraband(t: Caribbean, captain: Captain) -> int:
    return Hold(captain).cargo[Good.CONTRABAND] - hidden_contraband(t, captain)


def surplus(t: Caribbean, captain: Captain) -> int:
    """The cards that do not fit at sea. An empty hold asks nothing about the ship."""
    load = Hold(captain).load
    return max(0, load - left(t, captain, Track.CARGO)) if load > 0 else 0


@sailing.MOVING.listen
def shed_before_moving(t: Caribbean, captain: Captain, zone: Zone, into_port: bool) -> None:
    extra = surplus(t, captain)
    if extra > 0:
        t.refuse(LEAVING if captain.in_port else AT_SEA, f"{captain} must first discard {extra} of the cargo.")


@DAMAGED.listen
def spill(t: Caribbean, captain: Captain) -> None:
    if surplus(t, captain) > 0 and not captain.in_port and t.under(AT_SEA):
        t.remind(f"{captain} discards {surplus(t, captain)} of the cargo at random. Say which.")


@GAME.effect("{captain} takes {count} {cargo} aboard")
def gain_cargo(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """Cargo cards from a raid, from plunder or from another card."""
    require_alive(t, captain)
    stow(t, captain, good, count)


@GAME.move("{captain} discards {count} {cargo}", under=CARRIED)
def discard_cargo(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """Over the side, at any time."""
    unload(t, captain, good, count)
    DISCARDED.announce(t, captain, good)


@GAME.fact("{fighter} carries {amount} {cargo}", about=Hold.cargo)
def carries(t: Caribbean, fighter: Fighter, good: Good, count: int) -> None:
    """Cargo cards of one kind. An NPC has them only in the course of a battle."""
    Hold(fighter).cargo[good] = count
