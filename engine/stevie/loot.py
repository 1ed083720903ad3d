"""Cargo slips, chests, and prizes. A slip is known by what the referee says that it is worth."""

from dataclasses import dataclass

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row, RowOf, Which
from engine.core.sentences import form
from engine.stevie import encounters
from engine.stevie.crew import is_a, require_hand
from engine.stevie.encounters import Encounter, Sail, earn_for, part, require_sail
from engine.stevie.game import COMMON_SENSE, GAME, RULES, require_playing, require_stage
from engine.stevie.pieces import Ability, Captain, Hand, Ledger, Stage
from engine.stevie.repairs import lose_the_ship

SLIPS = RULES.clause("loot.cargo-slips", 1)
HIDDEN = RULES.clause("loot.hidden-cargo")
GLIMPSE = RULES.clause("loot.glimpse")
HAND_OVER = RULES.clause("loot.hand-over")
STOWAGE = RULES.clause("loot.stowage")
CATTLE = RULES.clause("loot.cattle")
TO_CAPTOR = RULES.clause("loot.slips-to-captor")
TRADE = RULES.clause("loot.trade")
HENCHMAN_PRIZE = RULES.clause("crew.henchman-prize")
NEVER_LOST = RULES.clause("crew.never-lost")


class Kind(Named):
    CARGO = "cargo"
    CATTLE = "cattle"
    COIN = "coin"


@dataclass(frozen=True)
class Slot:
    word: str


SLOTS = tuple(Slot(str(n)) for n in range(1, 11))

GAME.add_parameters(OneOf.of("kind", Kind))


class Hold(Facet, of=Captain):
    """A slot with no slip holds 0."""

    slips = Row(SLOTS, Number())
    chests = Number()
    # The ship that has been met.
    drawn = Number()
    waiting = Row(SLOTS, Number())
    waiting_cattle = Number()
    waiting_coin = Number()
    glimpsed = Flag()
    # A ship that has been kept.
    cattle = Number()
    prize_class = Number()
    prize_master = Which[Hand](lambda table: tuple(Hand))


def worth(slips: RowOf[Slot, int]) -> int:
    return sum(slips[slot] for slot in SLOTS)


def count_of(slips: RowOf[Slot, int]) -> int:
    return sum(slips[slot] > 0 for slot in SLOTS)


def file_slip(t: Ledger, slips: RowOf[Slot, int], value: int) -> None:
    if value > 0 and count_of(slips) >= len(SLOTS):
        t.refuse(
            COMMON_SENSE, f"The ledger keeps {len(SLOTS)} slips for a ship. First trade one away, if only to an NPC."
        )
    for slot in SLOTS:
        if slips[slot] <= 0:
            slips[slot] = value
            value = 0


@encounters.PARTING.listen
def let_it_go(t: Ledger, captain: Captain) -> None:
    hold = Hold(captain)
    hold.drawn = hold.waiting_cattle = hold.waiting_coin = 0
    hold.glimpsed = False
    for slot in SLOTS:
        hold.waiting[slot] = 0


@GAME.move("the referee draws {kind} worth {count} gold for {captain}", under=COMMON_SENSE)
def draw_slip(t: Ledger, kind: Kind, count: int, captain: Captain) -> None:
    """One slip for the ship that the captain has met. Cattle stands for any cargo that cannot be moved."""
    hold, encounter = Hold(captain), Encounter(captain)
    if encounter.sail is Sail.NONE:
        t.refuse(COMMON_SENSE, f"{captain} has {encounter.sail}.")
    if hold.drawn >= encounter.prey_class * t.figure(SLIPS):
        t.refuse(SLIPS, f"It is a Class {encounter.prey_class} ship, and {hold.drawn} have been drawn.")
    hold.drawn += 1
    if kind is Kind.CARGO:
        file_slip(t, hold.waiting, count)
    hold.waiting_cattle += count if kind is Kind.CATTLE else 0
    hold.waiting_coin += count if kind is Kind.COIN else 0


@GAME.move("the referee lets {captain} glimpse the cargo", under=GLIMPSE)
def allow_a_glimpse(t: Ledger, captain: Captain) -> None:
    """At close quarters."""
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_BATTLE)
    Hold(captain).glimpsed = Encounter(captain).sail is Sail.SIGHTED


@GAME.move("{captain} looks at the cargo", under=COMMON_SENSE)
def look_at_the_cargo(t: Ledger, captain: Captain) -> None:
    """Of the ship that has been met."""
    sail = Encounter(captain).sail
    if sail is Sail.NONE:
        t.refuse(COMMON_SENSE, f"{captain} has {sail}.")
    if sail is not Sail.BEATEN and not Hold(captain).glimpsed:
        t.refuse(HIDDEN, "The ship has not been taken.")
    t.remind(f"Show {captain} the slips, or as much as can be made out.")


@GAME.move(
    form("{captain} loots the ship, with room for {amount} chest(s)", hand=None),
    "{captain} keeps the ship under {hand}",
    under=HAND_OVER,
)
def take_the_prize(t: Ledger, captain: Captain, hand: Hand | None, count: int = 0) -> None:
    """A ship that has been beaten. Each slip of cargo fills one chest or barrel. So does her coin, which goes first."""
    encounter, hold = require_sail(t, captain, Sail.BEATEN), Hold(captain)
    if hand is not None:
        keep(t, captain, hand)
    found, purse = count_of(hold.waiting), int(hold.waiting_coin > 0)
    cramped = hand is None and found + purse > count and t.under(STOWAGE)
    hold.chests += max(0, count - purse) if cramped else found
    if hold.waiting_cattle > 0 and (hand is not None or not t.under(CATTLE)):
        hold.cattle += hold.waiting_cattle
    if t.under(TO_CAPTOR):
        captain.gold += 0 if cramped and count <= 0 else hold.waiting_coin
        for slot in SLOTS:
            file_slip(t, hold.slips, max(0, hold.waiting[slot]))
    captain.prizes += 1
    earn_for(t, captain, encounter.prey_class)
    part(t, captain)


def keep(t: Ledger, captain: Captain, hand: Hand) -> None:
    require_hand(t, captain, hand)
    hold, ship_class = Hold(captain), Encounter(captain).prey_class
    if hand is Hand.CAPTAIN and captain.ship_class <= 0:
        captain.ship_class = ship_class
    elif hold.prize_master is not None:
        t.refuse(COMMON_SENSE, "The ledger keeps one prize at a time, so this one can only be looted.")
    elif hand is Hand.CAPTAIN:
        t.refuse(COMMON_SENSE, f'Keep it under a seaman or a special. Then say "{captain} moves into the prize".')
    else:
        hold.prize_class = ship_class
        hold.prize_master = hand


def master_of(t: Ledger, captain: Captain) -> Hand:
    master = Hold(captain).prize_master
    if master is None:
        t.refuse(COMMON_SENSE, f"{captain} has kept no prize.")
    assert master is not None
    return master


@GAME.move("{captain} moves into the prize", under=COMMON_SENSE)
def change_ships(t: Ledger, captain: Captain) -> None:
    """The old ship, if there is one, becomes the prize. The ledger keeps no damage for a prize."""
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_PORT)
    master_of(t, captain)
    hold, old = Hold(captain), captain.ship_class
    lose_the_ship(captain)
    captain.ship_class, hold.prize_class = hold.prize_class, old
    if old <= 0:
        give_up_the_prize(captain)
    t.remind(f'Give the damage and the guns of the new ship, as in "{captain} has 2 cannon".')


@GAME.move("{captain} sends the prize off on its own", under=HENCHMAN_PRIZE)
def send_the_prize_off(t: Ledger, captain: Captain) -> None:
    """The player then moves both ships."""
    if not is_a(t, captain, master_of(t, captain), Ability.LOYAL):
        t.withhold(HENCHMAN_PRIZE, "No Completely Loyal Henchman is in charge of it.")


@GAME.move("the prize of {captain} gets lost", under=COMMON_SENSE)
def lose_the_prize(t: Ledger, captain: Captain) -> None:
    """With any cattle aboard. Say who else is lost."""
    if is_a(t, captain, master_of(t, captain), Ability.NAVIGATOR):
        t.refuse(NEVER_LOST, "A Navigator is in charge of it.")
    give_up_the_prize(captain)
    Hold(captain).cattle = 0


def give_up_the_prize(captain: Captain) -> None:
    Hold(captain).prize_master = None
    Hold(captain).prize_class = 0


@GAME.move(
    "{captain} trades the slip worth {count} gold to {rival}",
    form("{captain} trades the slip worth {count} gold to an NPC", rival=None),
    under=TRADE,
)
def trade_slip(t: Ledger, captain: Captain, count: int, rival: Captain | None) -> None:
    """With its chest. Say next what comes in return."""
    require_playing(t, captain)
    hold, owed = Hold(captain), True
    for slot in SLOTS:
        if owed and hold.slips[slot] == count:
            hold.slips[slot] = 0
            owed = False
    if owed or hold.chests <= 0 or rival is captain:
        t.refuse(COMMON_SENSE, f"{captain} has no such slip and chest for anybody else.")
    hold.chests -= 1
    if rival is not None:
        require_playing(t, rival)
        file_slip(t, Hold(rival).slips, count)
        Hold(rival).chests += 1


@GAME.check("{captain} holds slips worth {amount} gold")
def holds_slips(t: Ledger, captain: Captain, count: int) -> bool:
    """All of them together, with any cattle."""
    return worth(Hold(captain).slips) + Hold(captain).cattle == count


GAME.plain_fact("{captain} has {amount} chest(s)", about=Hold.chests, help="Chests and barrels of loot.")
