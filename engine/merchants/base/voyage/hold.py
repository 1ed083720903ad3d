"""Cargo aboard. Contraband and Slaves cards take room in the hold like any other."""

from collections.abc import Iterator
from contextlib import suppress

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.doubt import Doubt
from engine.core.hooks import Event
from engine.core.judging.catching_up import CatchUp
from engine.core.parameters import OneOf
from engine.core.pieces import Cell, Facet, Named, Number, Piece, Row
from engine.core.text import listed
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.doubts import GOLD
from engine.merchants.base.game import BASE, GAME, MODS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.ships import DAMAGED, Mod, Track, Vessel, left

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

DISCARDED = Event[Caribbean, Captain, Good]("{captain} discards {good}")


class Hold(Facet, of=(Captain, NpcShip)):
    cargo = Row(tuple(Good), Number())
    # Only a variant deals any.
    slaves = Number()

    @property
    def load(self) -> int:
        return sum(self.cargo[good] for good in Good) + self.slaves


class CargoLeft(Facet, of=(Captain, NpcShip)):
    """A card that the hold has lost stays in its count until it is discarded or written off."""

    cargo_left = Row(tuple(Good), Number(UNKNOWN, usual=range(3)))

    def cells(self) -> Iterator[Cell]:
        # So that `reset` forgets the answers, and nothing else of the ship.
        return (self.cell(CargoLeft.cargo_left, good) for good in Good)


class Cargo(Doubt):
    def in_public(self, piece: Piece) -> str:
        assert isinstance(piece, Captain)
        counts = {good: Hold(piece).cargo[good] for good in GOODS if piece.knows(Hold.cargo, good)}
        with suppress(Unsettled):
            counts[Good.CONTRABAND] = visible_contraband(piece.table.copy(), piece)
        return f"{piece} carries {listed(f'{n} {good}' for good, n in counts.items() if n) or 'nothing'}"


CARGO = Cargo(GAME, "cargo", "captain", Hold.cargo)


def room(t: Caribbean, captain: Captain) -> int:
    """How many more cards fit."""
    limit = t.number(IN_PORT) if captain.in_port and t.under(IN_PORT) else left(t, captain, Track.CARGO)
    return limit - Hold(captain).load


def require_room(t: Caribbean, captain: Captain, count: int) -> None:
    if count > room(t, captain):
        extra = count - room(t, captain)
        reason = f"{captain} has room for {max(0, room(t, captain))} more."
        t.refuse(IN_PORT if captain.in_port else AT_SEA, reason, remedy=lambda up: make_room(up, captain, extra))


def make_room(up: CatchUp[Caribbean], captain: Captain, extra: int) -> None:
    """Cards may be sold or discarded at will. Which ones went is left to the doubt."""
    cargo = Hold(captain).cargo

    def shed() -> None:
        for _ in range(extra):
            cargo[next(good for good in Good if cargo[good] > 0)] -= 1
        CARGO.cast_on(captain)
        GOLD.cast_on(captain)

    if sum(cargo[good] for good in Good) >= extra:
        up.write(shed)
        up.note(f"{captain} had sold or discarded {extra} of the cargo")


def stow(t: Caribbean, captain: Captain, good: Good, count: int) -> None:
    require_room(t, captain, count)
    Hold(captain).cargo[good] += count


def unload(t: Caribbean, captain: Captain, good: Good, count: int) -> None:
    held = Hold(captain).cargo[good]
    if count > held:
        reason = f"{captain} carries {held} {good}."
        t.withhold(CARRIED, reason, remedy=lambda up: find_cargo(up, captain, good, count, count - held))
    Hold(captain).cargo[good] = held - count


def find_cargo(up: CatchUp[Caribbean], captain: Captain, good: Good, count: int, short: int) -> None:
    """The cards came aboard unentered, at a price that nobody has given. They must fit in the hold."""

    def load() -> None:
        Hold(captain).cargo[good] += short
        CARGO.cast_on(captain)
        GOLD.cast_on(captain)

    if count <= up.table.figure(IN_PORT) or count <= left(up.table, captain, Track.CARGO):
        up.write(load)
        # To say that the contraband was not there before would tell of a smuggler's hold.
        if good is not Good.CONTRABAND or not Vessel(captain).mods[Mod.SMUGGLERS_HOLD]:
            up.note(f"{captain} had come by {count} {good}", key=(CARGO, captain, good))


def hidden_contraband(t: Caribbean, captain: Captain) -> int:
    held = Hold(captain).cargo[Good.CONTRABAND]
    hides = held > 0 and Vessel(captain).mods[Mod.SMUGGLERS_HOLD] and t.under(HIDDEN)
    return min(held, t.number(HIDDEN)) if hides else 0


def visible_contraband(t: Caribbean, captain: Captain) -> int:
    held = Hold(captain).cargo[Good.CONTRABAND]
    visible = held - hidden_contraband(t, captain)
    if visible > 0 and has_cargo_damage(captain):
        others = Hold(captain).load - held
        return max(0, visible - lost_of(captain, Good.CONTRABAND, losses(t, captain), others))
    return visible


def surplus(t: Caribbean, fighter: Fighter) -> int:
    """The cards that do not fit at sea. An empty hold asks nothing about the ship."""
    load = Hold(fighter).load
    return max(0, load - left(t, fighter, Track.CARGO)) if load > 0 else 0


def may_be_overloaded(fighter: Fighter) -> bool:
    """A ship that is first met at sea holds what fits, so nothing is asked about it until its cargo is known."""
    return fighter.knows(Hold.cargo) and fighter.knows(Hold.slaves) and fighter.knows(Vessel.damage, Track.CARGO)


def has_cargo_damage(fighter: Fighter) -> bool:
    return fighter.knows(Vessel.damage, Track.CARGO) and Vessel(fighter).damage[Track.CARGO] > 0


def losses(t: Caribbean, fighter: Fighter) -> int:
    """The cards that a hit or a smaller hold has cost, and that are still in the count."""
    captain = fighter.as_captain
    extra = surplus(t, fighter) if may_be_overloaded(fighter) or has_cargo_damage(fighter) else 0
    return extra if extra > 0 and (captain is None or not captain.in_port) and t.under(AT_SEA) else 0


def cards_aboard(t: Caribbean, fighter: Fighter) -> int:
    return Hold(fighter).load - (losses(t, fighter) if has_cargo_damage(fighter) else 0)


def lost_of(fighter: Fighter, good: Good, lost: int, others: int) -> int:
    """How many of the lost cards are of this kind. It is asked only if they could as well be among the others."""
    held = Hold(fighter).cargo[good]
    least, most = max(0, lost - others), min(held, lost)
    return most if least >= most else max(least, min(most, held - CargoLeft(fighter).cargo_left[good]))


def keeps_slaves(t: Caribbean, fighter: Fighter, count: int) -> bool:
    """Whether so many Slaves cards are aboard, and not among the lost."""
    hold = Hold(fighter)
    if hold.slaves < count:
        return False
    lost, others = losses(t, fighter), hold.load
    for good in Good:
        others -= hold.cargo[good]
        if hold.slaves - lost < count:
            lost -= lost_of(fighter, good, lost, others)
    return hold.slaves - lost >= count


def write_off(t: Caribbean, fighter: Fighter) -> None:
    """Takes the lost cards out of the count, before anything is taken from the hold or it grows again."""
    hold, lost = Hold(fighter), losses(t, fighter)
    if lost > 0:
        others = hold.load
        for good in Good:
            others -= hold.cargo[good]
            gone = lost_of(fighter, good, lost, others)
            hold.cargo[good] -= gone
            lost -= gone
        hold.slaves -= lost
    CargoLeft(fighter).reset()


@sailing.MOVING.listen
def shed_before_moving(t: Caribbean, captain: Captain, zone: Zone, into_port: bool) -> None:
    extra = surplus(t, captain) if captain.in_port or may_be_overloaded(captain) else 0
    if extra > 0:
        reason = f"{captain} must first discard {extra} of the cargo."
        t.refuse(LEAVING if captain.in_port else AT_SEA, reason, remedy=lambda up: make_room(up, captain, extra))


@DAMAGED.listen
def spill(t: Caribbean, captain: Captain) -> None:
    if has_cargo_damage(captain) and not may_be_overloaded(captain):
        t.remind(f"If the cargo of {captain} no longer fits, the excess is lost at random.")
    elif losses(t, captain) > 0:
        CargoLeft(captain).reset()
        t.remind(f"{captain} discards {losses(t, captain)} of the cargo at random. Say which.")


def require_no_losses(t: Caribbean, captain: Captain) -> None:
    if losses(t, captain) > 0:
        t.refuse(AT_SEA, f"{captain} must first discard {losses(t, captain)} of the cargo.")


def remind_of_surplus(t: Caribbean, captain: Captain) -> None:
    if losses(t, captain) > 0:
        t.remind(f"{captain} has no room for {losses(t, captain)} of the cargo. Say what {captain} discards.")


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


@GAME.fact("{fighter} is left with {amount} {cargo}", about=CargoLeft.cargo_left, aside=True)
def is_left_with(t: Caribbean, fighter: Fighter, good: Good, count: int) -> None:
    """The cards of one kind that a hit or a smaller hold has spared. It is asked for when it matters."""
    CargoLeft(fighter).cargo_left[good] = count
    Hold(fighter).cargo[good] = min(count, Hold(fighter).cargo[good])
