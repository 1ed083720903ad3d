"""Cargo slips. Each is known by what the referee says that it is worth, and fills some chests or barrels."""

from dataclasses import dataclass

from engine.core.parameters import Count
from engine.core.pieces import Facet, Flag, Number, Row, RowOf
from engine.stevie.game import COMMON_SENSE, GAME, LIMIT, require_playing
from engine.stevie.pieces import Captain, Ledger
from engine.stevie.ships.fleet import OWNED, cattle_in


@dataclass(frozen=True)
class Slot:
    word: str


SLOTS = tuple(Slot(str(n)) for n in range(1, 21))
ENEMY_SLOTS = SLOTS[:10]
MOST_BARRELS = 50

GAME.add_parameters(Count("barrels", least=1, most=MOST_BARRELS))

# What each slip is worth, how many barrels it fills, and the slots.
Slips = tuple[RowOf[Slot, int], RowOf[Slot, int], tuple[Slot, ...]]


class Hold(Facet, of=Captain):
    """A slot with no slip holds 0."""

    slips = Row(SLOTS, Number())
    slip_barrels = Row(SLOTS, Number(1))
    chests = Number()
    # The ship that has been met.
    drawn = Number()
    waiting = Row(ENEMY_SLOTS, Number())
    waiting_barrels = Row(ENEMY_SLOTS, Number(1))
    waiting_coin = Number()
    # Her barrels for which there was no room, though their slips have been handed over.
    left_behind = Number()
    glimpsed = Flag()


def own_slips(captain: Captain) -> Slips:
    return Hold(captain).slips, Hold(captain).slip_barrels, SLOTS


def enemy_slips(captain: Captain) -> Slips:
    return Hold(captain).waiting, Hold(captain).waiting_barrels, ENEMY_SLOTS


def loot_of(captain: Captain) -> int:
    """What the slips say, with any cattle."""
    return sum(Hold(captain).slips[slot] for slot in SLOTS) + sum(cattle_in(captain, berth) for berth in OWNED)


def barrels_in(slips: Slips) -> int:
    values, barrels, slots = slips
    return sum(barrels[slot] for slot in slots if values[slot] > 0)


def throw_away(slips: Slips) -> None:
    values, barrels, slots = slips
    for slot in slots:
        values[slot], barrels[slot] = 0, 1


def file_slip(t: Ledger, slips: Slips, value: int, count: int) -> None:
    values, barrels, slots = slips
    for slot in slots:
        if value > 0 and values[slot] <= 0:
            values[slot], barrels[slot] = value, count
            value = 0
    if value > 0:
        t.refuse(LIMIT, f"The ledger keeps {len(slots)} slips here. First trade one away, if only to an NPC.")


def part_of(value: int, some: int, barrels: int) -> int:
    """Rounded down. The prover divides only by a constant."""
    return sum(value * some // n for n in range(1, MOST_BARRELS + 1) if n == barrels)


def dearest(slips: Slips, room: int) -> tuple[tuple[int, ...], int]:
    """The barrels of each slip that fit, dearest barrel first, and the worth of those of the slip that fits in part."""
    values, barrels, slots = slips
    rows = tuple((n, values[slot], barrels[slot]) for n, slot in zip(range(len(slots)), slots, strict=True))
    kept = tuple(max(0, min(size, room - _dearer(rows, n, value, size))) if value > 0 else 0 for n, value, size in rows)
    whole, some, of = 0, 0, 1
    for (_, value, size), fitting in zip(rows, kept, strict=True):
        if 0 < fitting < size:
            whole, some, of = value, fitting, size
    return kept, part_of(whole, some, of)


def _dearer(rows: tuple[tuple[int, int, int], ...], at: int, value: int, size: int) -> int:
    return sum(
        barrels for n, other, barrels in rows if n != at and other > 0 and other * size + int(n < at) > value * barrels
    )


def draw_off(t: Ledger, slips: Slips, value: int, count: int) -> tuple[int, int]:
    """Takes so many barrels off the slip of that worth, or with 0 all of them. Gives their worth and their number."""
    values, barrels, slots = slips
    size = 0
    for slot in slots:
        if size == 0 and values[slot] == value and barrels[slot] >= count:
            size = barrels[slot]
            values[slot], barrels[slot] = 0, 1
    if size == 0:
        t.refuse(COMMON_SENSE, "There is no such slip.")
    if count in (0, size):
        return value, size
    part = part_of(value, count, size)
    file_slip(t, slips, value - part, size - count)
    return part, count


@GAME.effect("{captain} gains {count} chest(s)")
def gain_chests(t: Ledger, captain: Captain, count: int) -> None:
    """Chests or barrels with no slip in the ledger. Their price is named when they are sold."""
    require_playing(t, captain)
    Hold(captain).chests += count


@GAME.effect("{captain} loses {count} chest(s)")
def lose_chests(t: Ledger, captain: Captain, count: int) -> None:
    """Or barrels. The slips stay, and the Sutler will take it that the cheapest goods went."""
    require_playing(t, captain)
    Hold(captain).chests -= min(count, Hold(captain).chests)


@GAME.check("{captain} holds slips worth {amount} gold")
def holds_slips(t: Ledger, captain: Captain, count: int) -> bool:
    """All of them together, with any cattle."""
    return loot_of(captain) == count


GAME.plain_fact("{captain} has {amount} chest(s)", about=Hold.chests, help="Chests and barrels of loot.")
