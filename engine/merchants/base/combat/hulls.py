"""Ships that change hands in a battle. All aboard goes with the ship, but each crew stays with its captain."""

from engine.core.hooks import Event
from engine.core.pieces import Flag, Number
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.plunder import NAVAL_PLUNDER
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Fate, Stage, has_fallen, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_fittings import gold_aboard, set_gold
from engine.merchants.base.pieces import Caribbean, Fighter, Ship, Station
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import (
    FLIPPING,
    CapturedShip,
    Mod,
    Track,
    Vessel,
    Weapon,
    left,
    man_with,
    ship_of,
)

SWAPPED = Event[Caribbean, Fighter, Fighter]("{fighter} swaps ships with {foe}")
CONTENTS_SWAPPED = Event[Caribbean, Fighter, Fighter]("{fighter} swaps what is aboard with {foe}")
# A naval ship's gold or cargo is being drawn from the deck.
SEARCHING = Event[Caribbean, Fighter, bool]("{fighter} searches a naval ship, {for_gold}")


class NavalHold(AtStation, of=Station):
    """What is aboard a naval ship is drawn from the cargo deck only once somebody can take it."""

    is_open = Flag()
    gold_found = Flag()
    cards_found = Number()


def first_owner(fighter: Fighter) -> Fighter:
    owner = CapturedShip(fighter.station).taken_from
    return fighter if owner is None else owner


def sails_a_navy_ship(fighter: Fighter) -> bool:
    ship = first_owner(fighter).as_npc
    return ship is not None and ship.naval


def swap_ships(
    t: Caribbean, one: Fighter, other: Fighter, with_contents: bool = True, excess_stays: bool = False
) -> None:
    crews = (left(t, one, Track.CREW), left(t, other, Track.CREW))
    ships, owners = (ship_of(t, one), ship_of(t, other)), (first_owner(one), first_owner(other))
    take_over(one, ships[1], owners[1])
    take_over(other, ships[0], owners[0])
    swap_fittings(Vessel(one), Vessel(other))
    swap_states(one, other)
    if with_contents:
        swap_contents(t, one, other)
    SWAPPED.announce(t, one, other)
    excess = man_with(t, one, crews[0])
    man_with(t, other, crews[1])
    if excess_stays:
        Vessel(one).damage[Track.CREW] -= excess


def take_over(fighter: Fighter, ship: Ship, owner: Fighter) -> None:
    captain, prize = fighter.as_captain, CapturedShip(fighter.station)
    prize.taken_from = None if owner is fighter else owner
    if captain is not None:
        captain.ship = ship
    else:
        prize.npc_sails = ship


def swap_contents(t: Caribbean, one: Fighter, other: Fighter) -> None:
    gold = gold_aboard(one)
    set_gold(one, gold_aboard(other))
    set_gold(other, gold)
    for good in Good:
        Hold(one).cargo[good], Hold(other).cargo[good] = Hold(other).cargo[good], Hold(one).cargo[good]
    a, b = Vessel(one), Vessel(other)
    for weapon in Weapon:
        a.weapons[weapon], b.weapons[weapon] = b.weapons[weapon], a.weapons[weapon]
    x, y = NavalHold(one), NavalHold(other)
    x.is_open, y.is_open = y.is_open, x.is_open
    x.gold_found, y.gold_found = y.gold_found, x.gold_found
    x.cards_found, y.cards_found = y.cards_found, x.cards_found
    CONTENTS_SWAPPED.announce(t, one, other)


def swap_fittings(a: Vessel, b: Vessel) -> None:
    for track in Track:
        a.damage[track], b.damage[track] = b.damage[track], a.damage[track]
    for mod in Mod:
        a.mods[mod], b.mods[mod] = b.mods[mod], a.mods[mod]
    for mod in FLIPPING:
        a.flipped[mod], b.flipped[mod] = b.flipped[mod], a.flipped[mod]


def swap_states(one: Fighter, other: Fighter) -> None:
    Fate(one).ship_sunk, Fate(other).ship_sunk = Fate(other).ship_sunk, Fate(one).ship_sunk
    Fire(one).burning, Fire(other).burning = Fire(other).burning, Fire(one).burning


def open_naval_hold(t: Caribbean, fighter: Fighter) -> None:
    if sails_a_navy_ship(fighter) and not NavalHold(fighter).is_open and not Fate(fighter).ship_sunk:
        NavalHold(fighter).is_open = True
        t.remind(
            f"Draw {t.number(NAVAL_PLUNDER)} cargo cards, and lose one at random for each hit to cargo. Say "
            f'"9 gold is found aboard {fighter}" for the value of them all, and "1 rum is found aboard {fighter}".'
        )


def is_unsearched(fighter: Fighter) -> bool:
    return NavalHold(fighter).is_open and not NavalHold(fighter).gold_found


@GAME.move("{amount} gold is found aboard {fighter}", under=NAVAL_PLUNDER)
def find_gold(t: Caribbean, count: int, fighter: Fighter) -> None:
    """The plunder value of the cards drawn for a naval ship that was stolen, or beaten in a crowd."""
    if not is_unsearched(fighter):
        t.refuse(NAVAL_PLUNDER, f"No gold is waiting to be counted aboard {fighter}.")
    SEARCHING.announce(t, fighter, True)
    NavalHold(fighter).gold_found = True
    set_gold(fighter, gold_aboard(fighter) + count)


@GAME.move("{count} {cargo} is/are found aboard {fighter}", under=NAVAL_PLUNDER)
def find_cargo(t: Caribbean, count: int, good: Good, fighter: Fighter) -> None:
    """Of those cards, one that the hits to cargo have spared."""
    turn_up_cards(t, fighter, count)
    Hold(fighter).cargo[good] += count


def turn_up_cards(t: Caribbean, fighter: Fighter, count: int) -> None:
    hold = NavalHold(fighter)
    spared = max(0, t.number(NAVAL_PLUNDER) - Vessel(fighter).damage[Track.CARGO] - hold.cards_found)
    if not hold.is_open or count > spared:
        t.refuse(NAVAL_PLUNDER, f"No more than {spared if hold.is_open else 0} can be found aboard {fighter}.")
    SEARCHING.announce(t, fighter, False)
    hold.cards_found += count


def has_lost_its_thief(t: Caribbean, fighter: Fighter, foe: Fighter) -> bool:
    won_back = fighter.as_npc is not None and is_fighting(fighter) and has_fallen(foe)
    afloat = CapturedShip(foe.station).taken_from is fighter and not Fate(foe).ship_sunk
    return Combat(t.battle).stage is Stage.OVER and won_back and afloat and first_owner(fighter) is not fighter


@step(Rank.TAKING_STOCK, "{fighter} takes its ship back from {foe}", has_lost_its_thief, Stage.OVER)
def take_ship_back(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """An NPC that has outlived whoever held it."""
    swap_ships(t, fighter, foe)
