"""Stealing the boarder's ship."""

from collections.abc import Iterator

from engine.core.hooks import Event
from engine.core.pieces import Flag
from engine.merchants.base.captain.legends import Legend, is_played_as
from engine.merchants.base.combat import battle, ending, gunnery, hulls, orders, stations
from engine.merchants.base.combat.cues import CUES
from engine.merchants.base.combat.hulls import is_unsearched, open_naval_hold, swap_ships
from engine.merchants.base.combat.losses import empty
from engine.merchants.base.combat.melee import LEAVING_DECK, are_locked, crew, leave_deck
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Order, Orders, Stage, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import CapturedShip, Mod, Stat, Track, Vessel, Weapon, rated
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.retreat import gets_away, means_to_leave, withdraw

STEAL = OVERHAUL.clause("steal")
CREW_FITS = OVERHAUL.clause("steal-crew-fits")
SWAP = OVERHAUL.clause("steal-swap")
NPC_GETS_BELONGINGS = OVERHAUL.clause("npc-gets-belongings")
NPC_USES_WEAPONS = OVERHAUL.clause("npc-uses-weapons")
PLUNDER_BACK = OVERHAUL.clause("plunder-back")
NAVY_GOLD = OVERHAUL.clause("stolen-navy-gold")
NAVY_CARGO = OVERHAUL.clause("stolen-navy-cargo")
NEVER_NPCS = OVERHAUL.clause("npcs-never-steal")
CALICO_CAMPO = OVERHAUL.clause("calico-campo")

EXCESS_CREW = OVERHAUL.dispute(
    "steal-excess-crew",
    (CREW_FITS, SWAP),
    "What if the thief has more crew than the stolen ship has room for?",
    {
        "excess-lost": "Those for whom there is no room are lost.",
        "must-fit-both": "The steal is not allowed.",
        "overfull": "The thief keeps them for this battle.",
    },
    "Only two conditions are listed, and the one about the enemy's crew shows that room is a hard limit.",
)

CHOOSING_A_SHIP = Event[Caribbean, Fighter]("{fighter} names the ship to steal")


class Theft(AtStation, of=Station):
    coveted = stations.any_fighter()
    thief = Flag()


def boarders(t: Caribbean, fighter: Fighter) -> int:
    return sum(is_fighting(other) and are_locked(t, fighter, other) for other in t.fighters)


@GAME.move("{fighter} steals the ship", "{fighter} steals the ship of {foe}", under=STEAL)
def steal(t: Caribbean, fighter: Fighter, foe: Fighter | None = None) -> None:
    """A boarded captain's try at making off with the boarder's ship, said before the dice of a round."""
    if fighter.as_npc is not None:
        t.refuse(NEVER_NPCS, f"No player sails {fighter}.")
    withdraw(t, fighter, Order.STEAL)
    if Fate(fighter).deck is not fighter:
        t.withhold(STEAL, f"{fighter} is a boarder.")
    if boarders(t, fighter) > 1:
        CHOOSING_A_SHIP.announce(t, fighter)
    victim = foe
    for other in t.fighters:
        if foe is None and boarders(t, fighter) == 1 and is_fighting(other) and are_locked(t, fighter, other):
            victim = other
    if victim is None or not is_fighting(victim) or not are_locked(t, fighter, victim) or Fate(victim).ship_sunk:
        t.refuse(ROUND, f'Name an enemy aboard whose ship is afloat, as in "{fighter} steals the ship of Marie".')
        return
    if crew(t, victim) > rated(t, fighter, Stat.CREW):
        t.refuse(CREW_FITS, f"{victim} has {crew(t, victim)} crew, too many for the ship of {fighter}.")
    if crew(t, fighter) > rated(t, victim, Stat.CREW) and t.reading(EXCESS_CREW) == "must-fit-both":
        t.refuse(CREW_FITS, f"{fighter} has {crew(t, fighter)} crew, too many for the ship of {victim}.")
    Theft(fighter).coveted = victim


def makes_off(t: Caribbean, fighter: Fighter) -> bool:
    victim = Theft(fighter).coveted
    within_reach = victim is not None and are_locked(t, fighter, victim) and not Fate(victim).ship_sunk
    return within_reach and gets_away(t, fighter, Order.STEAL)


@step(Rank.GETTING_AWAY, "{fighter} seizes the other ship", makes_off, Stage.CREWS, under=SWAP, told=True)
def seize(t: Caribbean, fighter: Fighter) -> None:
    """After the round's crew hits."""
    victim = Theft(fighter).coveted
    assert victim is not None
    Orders(fighter).succeeded = False
    Theft(fighter).thief = True
    overfull = crew(t, fighter) > rated(t, victim, Stat.CREW) and t.reading(EXCESS_CREW) == "overfull"
    swap_ships(t, fighter, victim, victim.as_npc is None or t.under(NPC_GETS_BELONGINGS), overfull)
    if is_played_as(fighter, Legend.CALICO_CAMPO) and not t.under(CALICO_CAMPO):
        for mod in Mod:
            Vessel(fighter).mods[mod] = Vessel(fighter).mods[mod] or Vessel(victim).mods[mod]
            Vessel(victim).mods[mod] = False
    if hulls.sails_a_navy_ship(fighter) and t.under(NAVY_GOLD):
        open_naval_hold(t, fighter)
    LEAVING_DECK.announce(t, fighter)
    for other in t.fighters:
        if Fate(other).deck is fighter:
            Fate(other).deck = victim
    leave_deck(fighter)


@orders.ORDERED.listen
def plunder_first(t: Caribbean, fighter: Fighter) -> None:
    if Theft(fighter).thief and is_unsearched(fighter):
        t.refuse(NAVY_GOLD, f'First say what the ship held, as in "9 gold is found aboard {fighter}".')


@hulls.SEARCHING.listen
def search_the_prize(t: Caribbean, fighter: Fighter, for_gold: bool) -> None:
    if Theft(fighter).thief and for_gold:
        t.cite(NAVY_GOLD)
    elif Theft(fighter).thief:
        t.rely_on(NAVY_CARGO)


@gunnery.USING_WEAPON.listen
def arm_the_npc(t: Caribbean, fighter: Fighter, weapon: Weapon) -> None:
    robbed = fighter.as_npc is not None and CapturedShip(fighter.station).taken_from is not None
    if robbed and t.playing(OVERHAUL):
        t.rely_on(NPC_USES_WEAPONS)


@ending.FIGHTING_STOPS.listen
def win_it_back(t: Caribbean) -> None:
    for fighter in t.fighters:
        robbed = fighter.as_npc is not None and CapturedShip(fighter.station).taken_from is not None
        if robbed and Fate(fighter).exit is Exit.CUT_DOWN and t.playing(OVERHAUL) and not t.under(PLUNDER_BACK):
            empty(t, fighter)


@battle.BATTLE_ENDING.listen
def send_the_excess_home(t: Caribbean) -> None:
    for captain in t.players:
        if Theft(captain).thief:
            Vessel(captain).damage[Track.CREW] = max(0, Vessel(captain).damage[Track.CREW])


def _offer(t: Caribbean) -> Iterator[str]:
    if t.in_force(STEAL) and Combat(t.battle).stage is Stage.ORDERS and not Combat(t.battle).ashore:
        for each in filter(is_fighting, t.players):
            if Fate(each).deck is each and Fate(each).rounds_on_deck > 0 and not means_to_leave(each):
                ships = (other for other in t.fighters if are_locked(t, each, other) and not Fate(other).ship_sunk)
                fitting = (other for other in ships if crew(t, other) <= rated(t, each, Stat.CREW))
                yield from (f'Before the dice, "{each} steals the ship of {other}" is allowed.' for other in fitting)


CUES.add(_offer)
