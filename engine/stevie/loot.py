"""Taking a victim's cargo, or the ship herself, and trading it on."""

from engine.core.parameters import LARGEST_COUNT, OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.stevie.crew import require_hand
from engine.stevie.game import COMMON_SENSE, GAME, RULES, refuse_as_done, require_playing, require_stage
from engine.stevie.meetings import sails
from engine.stevie.meetings.battles import count_the_rival, require_at_mercy
from engine.stevie.meetings.sails import (
    NOT_MET,
    Encounter,
    Sail,
    class_to_credit,
    count_a_prize,
    drop_the_sail,
    has_allies,
    require_sail,
)
from engine.stevie.pieces import Captain, Hand, Ledger, Stage, lead
from engine.stevie.ships.fleet import Berth, Fleet, ship_at, vacate
from engine.stevie.ships.hold import (
    ENEMY_SLOTS,
    Hold,
    barrels_in,
    dearest,
    draw_off,
    enemy_slips,
    file_slip,
    own_slips,
    throw_away,
)
from engine.stevie.ships.prizes import receive, require_ship

SLIPS = RULES.clause("loot.cargo-slips", 1)
HIDDEN = RULES.clause("loot.hidden-cargo")
GLIMPSE = RULES.clause("loot.glimpse")
HAND_OVER = RULES.clause("loot.hand-over")
STOWAGE = RULES.clause("loot.stowage")
CATTLE = RULES.clause("loot.cattle")
TO_CAPTOR = RULES.clause("loot.slips-to-captor")
TRADE = RULES.clause("loot.trade")


class Kind(Named):
    CARGO = "cargo"
    CATTLE = "cattle"
    COIN = "coin"


GAME.add_parameters(OneOf.of("kind", Kind))


@sails.PARTING.listen
def let_it_go(t: Ledger, captain: Captain) -> None:
    hold = Hold(captain)
    hold.drawn = hold.waiting_coin = hold.left_behind = 0
    hold.glimpsed = False
    throw_away(enemy_slips(captain))


@sails.HANDING_ON.listen
def hand_on_the_cargo(t: Ledger, captain: Captain, rival: Captain) -> None:
    old, new = Hold(captain), Hold(rival)
    new.drawn, new.waiting_coin, new.left_behind = old.drawn, old.waiting_coin, old.left_behind
    new.glimpsed = old.glimpsed
    for slot in ENEMY_SLOTS:
        new.waiting[slot], new.waiting_barrels[slot] = old.waiting[slot], old.waiting_barrels[slot]


@GAME.move(
    "the referee draws {kind} worth {count} gold for {captain}",
    "the referee draws {barrels} barrel(s) of {kind} worth {count} gold for {captain}",
    form("the referee draws {barrels} barrel(s) of {kind} at {count} gold each for {captain}", each=True),
    form("the referee draws extra {kind} worth {count} gold for {captain}", extra=True),
    under=COMMON_SENSE,
)
def draw_slip(
    t: Ledger, kind: Kind, count: int, captain: Captain, barrels: int = 1, each: bool = False, extra: bool = False
) -> None:
    """One slip for the ship that the captain has met. Cattle stands for any cargo that cannot be moved.

    An extra slip is one beyond her normal number.
    """
    keeper = lead(t, captain)
    hold, encounter = Hold(keeper), Encounter(keeper)
    if encounter.sail is Sail.NONE:
        t.refuse(COMMON_SENSE, f"{captain} has {encounter.sail}.", remedy=NOT_MET(captain, Sail.SIGHTED))
    # It may be meant for a ship whose sighting was skipped, and it would be shown at once.
    if encounter.sail is Sail.LOOTED and hold.drawn > 0 and not extra:
        t.refuse(COMMON_SENSE, f"{captain} has {encounter.sail}.")
    if not extra and not encounter.island and hold.drawn >= Fleet(keeper).prey_class * t.figure(SLIPS):
        t.refuse(SLIPS, f"It is a Class {Fleet(keeper).prey_class} ship, and {hold.drawn} have been drawn.")
    hold.drawn += 1
    value = count * barrels if each else count
    if kind is Kind.CARGO:
        file_slip(t, enemy_slips(keeper), value, barrels)
    Fleet(keeper).waiting_cattle += value if kind is Kind.CATTLE else 0
    hold.waiting_coin += value if kind is Kind.COIN else 0
    if encounter.sail is Sail.LOOTED:
        encounter.sail = Sail.BEATEN


@GAME.move("the referee lets {captain} glimpse the cargo", under=GLIMPSE)
def allow_a_glimpse(t: Ledger, captain: Captain) -> None:
    """At close quarters."""
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_BATTLE)
    keeper = lead(t, captain)
    Hold(keeper).glimpsed = Encounter(keeper).sail is Sail.SIGHTED


@GAME.move("{captain} looks at the cargo", under=COMMON_SENSE)
def look_at_the_cargo(t: Ledger, captain: Captain) -> None:
    """Of the ship that has been met."""
    keeper = lead(t, captain)
    sail = Encounter(keeper).sail
    if sail is Sail.NONE:
        t.refuse(COMMON_SENSE, f"{captain} has {sail}.")
    if sail not in (Sail.BEATEN, Sail.LOOTED) and not Hold(keeper).glimpsed:
        t.refuse(HIDDEN, "The ship has not been taken.")
    t.remind(f"Show {captain} the slips, or as much as can be made out.")


@GAME.move(
    form("{captain} loots the ship, with room for {amount} chest(s)", hand=None),
    "{captain} keeps the ship under {hand}",
    form("{captain} loots the ship", hand=None, count=LARGEST_COUNT),
    under=HAND_OVER,
)
def take_the_prize(t: Ledger, captain: Captain, hand: Hand | None, count: int = 0) -> None:
    """A ship or an island that has been beaten. Her coin fills one chest, and goes first.

    What an ally has no room for stays aboard for the others. A ship that has been looted may still be kept.
    """
    keeper = require_sail(t, captain, Sail.BEATEN)
    victim, fleet = Hold(keeper), Fleet(keeper)
    found, purse = barrels_in(enemy_slips(keeper)) + victim.left_behind, int(victim.waiting_coin > 0)
    if hand is None and Encounter(keeper).sail is Sail.LOOTED and found + purse <= 0 and not has_allies(t, captain):
        refuse_as_done(t, f"{captain} has looted her already.")
    cramped = hand is None and found + purse > count and t.under(STOWAGE)
    room = max(0, count - purse) if cramped else found
    Hold(captain).chests += room
    if t.under(TO_CAPTOR):
        hand_over_slips(t, keeper, captain, room, cramped and has_allies(t, captain))
        if count > 0 or not cramped:
            captain.gold += victim.waiting_coin
            victim.waiting_coin = 0
    victim.left_behind = max(0, found - room - barrels_in(enemy_slips(keeper)))
    if fleet.waiting_cattle > 0 and hand is None and not t.under(CATTLE):
        Fleet(captain).herds[Berth.SHIP] += fleet.waiting_cattle
        fleet.waiting_cattle = 0
    count_the_victim(t, keeper, captain)
    Encounter(keeper).sail = Sail.LOOTED
    if hand is not None:
        keep(t, keeper, captain, hand)


def hand_over_slips(t: Ledger, keeper: Captain, captain: Captain, room: int, only_what_fits: bool) -> None:
    values, barrels, slots = enemy_slips(keeper)
    kept, part = dearest(enemy_slips(keeper), room)
    for slot, fitting in zip(slots, kept, strict=True):
        taken = fitting if only_what_fits else barrels[slot]
        value = values[slot] if taken >= barrels[slot] else part if taken > 0 else 0
        file_slip(t, own_slips(captain), value, taken)
        values[slot], barrels[slot] = values[slot] - value, max(1, barrels[slot] - taken)


@GAME.move("{captain} claims the prize", under=HAND_OVER)
def claim(t: Ledger, captain: Captain) -> None:
    """A beaten ship counts as captured, whether or not she is then looted or kept."""
    count_the_victim(t, require_sail(t, captain, Sail.BEATEN), captain)


def count_the_victim(t: Ledger, keeper: Captain, captain: Captain) -> None:
    encounter = Encounter(keeper)
    if encounter.island and not encounter.counted:
        t.remind(f'An island is no ship for wages. If it was a feat, "the referee finds the tale of {captain} heroic".')
    elif not encounter.counted:
        count_a_prize(t, captain, class_to_credit(t, keeper))
    encounter.counted = True


def keep(t: Ledger, keeper: Captain, captain: Captain, hand: Hand) -> None:
    require_hand(t, captain, hand)
    if Encounter(keeper).island:
        t.refuse(COMMON_SENSE, "An island cannot be sailed away. It can be looted, or made a base.")
    if Fleet(keeper).guns[Berth.ENEMY] == 0:
        t.remind(f'If she has guns, say so, as in "prize 1 of {captain} has 2 cannon".')
    receive(t, captain, ship_at(keeper, Berth.ENEMY), hand)
    drop_the_sail(t, keeper)


@GAME.move(
    "{captain} takes the slip worth {count} gold",
    "{captain} takes {barrels} barrel(s) of the slip worth {count} gold",
    form("{captain} takes {count} gold of the coin", coin=True),
    under=HAND_OVER,
)
def take_a_share(t: Ledger, captain: Captain, count: int, barrels: int = 0, coin: bool = False) -> None:
    """Part of a beaten ship's cargo, as allies do who divide it."""
    keeper = require_sail(t, captain, Sail.BEATEN)
    if coin:
        if count > Hold(keeper).waiting_coin:
            t.refuse(COMMON_SENSE, f"She has {Hold(keeper).waiting_coin} in coin.")
        Hold(keeper).waiting_coin -= count
        captain.gold += count
    else:
        value, size = draw_off(t, enemy_slips(keeper), count, barrels)
        file_slip(t, own_slips(captain), value, size)
        Hold(captain).chests += size
    count_the_victim(t, keeper, captain)
    Encounter(keeper).sail = Sail.LOOTED


@GAME.move("{captain} takes the ship of {rival} under {hand}", under=COMMON_SENSE)
def take_a_rivals_ship(t: Ledger, captain: Captain, rival: Captain, hand: Hand) -> None:
    """A player's ship that has just been beaten, with her guns, her cattle and her damage."""
    require_at_mercy(t, captain, rival)
    require_hand(t, captain, hand)
    require_ship(t, rival, Berth.SHIP)
    count_the_rival(t, captain, rival)
    receive(t, captain, ship_at(rival, Berth.SHIP), hand)
    vacate(rival, Berth.SHIP)
    t.remind(
        f'Say what else changes hands, as in "{rival} gives all the loot to {captain}", and what becomes of {rival}.'
    )


@GAME.move(
    "{captain} trades the slip worth {count} gold to {rival}",
    form("{captain} trades the slip worth {count} gold to an NPC", rival=None),
    "{captain} trades {barrels} barrel(s) of the slip worth {count} gold to {rival}",
    under=TRADE,
)
def trade_slip(t: Ledger, captain: Captain, count: int, rival: Captain | None, barrels: int = 0) -> None:
    """With its chests or barrels, as far as there are any. Say next what comes in return."""
    require_playing(t, captain)
    value, size = draw_off(t, own_slips(captain), count, barrels)
    if Hold(captain).chests <= 0 or rival is captain:
        t.refuse(COMMON_SENSE, f"{captain} has no such slip and chest for anybody else.")
    chests = min(size, Hold(captain).chests)
    Hold(captain).chests -= chests
    if rival is not None:
        require_playing(t, rival)
        file_slip(t, own_slips(rival), value, size)
        Hold(rival).chests += chests
