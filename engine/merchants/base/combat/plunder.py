"""What a captain or an NPC killed in crew combat leaves behind, on offer until the winner does something else."""

from collections.abc import Iterator

from engine.core.cells import UNKNOWN
from engine.core.hooks import Adjustment, Event
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Cell, Facet, Flag, Number, Row, Someone
from engine.merchants.base.captain import captains, readiness
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.battle import BOARDING_PLUNDER
from engine.merchants.base.combat.stations import Fate
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.pieces import AnyShip, Captain, Caribbean, Fighter, NpcShip, Ship, World
from engine.merchants.base.port.mods import remind_of_mods
from engine.merchants.base.voyage.hold import AT_SEA, Good, Hold, losses, remind_of_surplus, stow, write_off
from engine.merchants.base.voyage.ships import CapturedShip, Mod, Track, Vessel, Weapon, left, man_with, ship_of

ON_OFFER = BASE.clause("plunder-at-once", fixed="The table keeps only the latest wreck.")
CLAIM = BASE.clause("plunder-claim", firm=True)
CLAIM_STATE = BASE.clause("plunder-claim-state")
NAVAL_PLUNDER = BASE.clause("plunder-naval", 3, fixed=True)

HIDDEN_FROM_PLAYERS = Adjustment[Caribbean, Captain]("the contraband that {captain} hides from a plunderer")
CLAIMING_AGAIN = Event[Caribbean, Captain]("{captain} claims a ship for the second time")
SHIP_CLAIMED = Event[Caribbean, Captain]("{captain} claims a beaten ship")
# A captain is about to take something from the wreck. A listener may make him its plunderer.
REACHING = Event[Caribbean, Captain]("{captain} is about to plunder")


class Wreck(Facet, of=World):
    """The other cells mean something only while there is a plunderer."""

    plunderer = Someone[Captain]()
    wreck_claimed = Flag()
    wreck_sunk = Flag()
    wreck_ship = AnyShip(Ship.SLOOP)
    wreck_damage = Row(tuple(Track), Number())
    wreck_mods = Row(tuple(Mod), Flag())
    wreck_weapons = Row(tuple(Weapon), Flag())
    wreck_cargo = Row(tuple(Good), Number())
    wreck_slaves = Number()
    wreck_hidden = Number()
    # So many of those cards were shot away, and nobody has said which.
    wreck_losses = Number()
    # A navy's cargo is drawn from the deck, so the referee says what it is and what it is worth.
    wreck_cards = Number()
    wreck_has_gold = Flag()


class WreckCargoLeft(Facet, of=World):
    wreck_cargo_left = Row(tuple(Good), Number(UNKNOWN, usual=range(3)))
    wreck_slaves_left = Number(UNKNOWN, usual=range(3))

    def cells(self) -> Iterator[Cell]:
        # So that `reset` forgets the answers, and nothing else of the world.
        yield from (self.cell(WreckCargoLeft.wreck_cargo_left, good) for good in Good)
        yield self.cell(WreckCargoLeft.wreck_slaves_left)


def open_wreck(t: Caribbean, winner: Captain, ship: Ship) -> Wreck:
    wreck = Wreck(t.world)
    wreck.plunderer = winner
    wreck.wreck_claimed = False
    wreck.wreck_ship = ship
    wreck.wreck_cards = 0
    wreck.wreck_has_gold = False
    t.remind(f'Say what {winner} plunders, or "{winner} claims the ship", before {winner} does anything else.')
    return wreck


@battle.BOARDED.listen
def lay_open(t: Caribbean, winner: Captain, loser: Captain) -> None:
    open_wreck(t, winner, loser.ship)
    survey_wreck(t, loser)


def survey_wreck(t: Caribbean, loser: Fighter) -> None:
    wreck, vessel, captain = Wreck(t.world), Vessel(loser), loser.as_captain
    wreck.wreck_sunk = Fate(loser).ship_sunk
    for track in Track:
        wreck.wreck_damage[track] = vessel.damage[track]
    for mod in Mod:
        wreck.wreck_mods[mod] = vessel.mods[mod]
    for weapon in Weapon:
        wreck.wreck_weapons[weapon] = vessel.weapons[weapon]
    if captain is not None and HIDDEN_FROM_PLAYERS.total(t, captain) > 0:
        # The card in the smuggler's hold may be the one that was lost.
        write_off(t, captain)
    for good in Good:
        wreck.wreck_cargo[good] = Hold(loser).cargo[good]
    wreck.wreck_slaves = Hold(loser).slaves
    wreck.wreck_hidden = 0 if captain is None else HIDDEN_FROM_PLAYERS.total(t, captain)
    wreck.wreck_cargo[Good.CONTRABAND] -= wreck.wreck_hidden
    wreck.wreck_losses = losses(t, loser)
    WreckCargoLeft(t.world).reset()


@npc_battle.NPC_BOARDED.listen
def lay_npc_open(t: Caribbean, winner: Captain, ship: NpcShip) -> None:
    wreck = open_wreck(t, winner, ship_of(t, ship))
    survey_wreck(t, ship)
    spoilt = Vessel(winner).damage[Track.CARGO] if wreck.wreck_sunk else Vessel(ship).damage[Track.CARGO]
    earn(t, winner, NpcFittings(ship).booty, Income.PLUNDER)
    # A navy that was robbed of its ship, or that sank under it, has no cargo to draw for.
    if ship.naval and (CapturedShip(ship.station).taken_from is None) != wreck.wreck_sunk:
        cards = t.number(NAVAL_PLUNDER)
        wreck.wreck_cards = max(0, cards - spoilt)
        wreck.wreck_has_gold = True
        t.remind(f'Draw {cards} cargo cards. Give their value, as in "{winner} plunders 9 gold from the navy".')
        if spoilt > 0:
            t.remind(f"Cargo hits then cost {spoilt} of those cards, at random.")


@readiness.ACTING.listen
@captains.DYING.listen
def cast_off(t: Caribbean, captain: Captain) -> None:
    if Wreck(t.world).plunderer is captain:
        Wreck(t.world).plunderer = None


def wreck_of(t: Caribbean, captain: Captain) -> Wreck:
    REACHING.announce(t, captain)
    if Wreck(t.world).plunderer is not captain or captain.in_battle:
        t.refuse(ON_OFFER, f"{captain} has not just won a crew combat.")
    return Wreck(t.world)


@GAME.move("{captain} plunders {count} gold from the navy", under=NAVAL_PLUNDER)
def plunder_gold(t: Caribbean, captain: Captain, count: int) -> None:
    """From a navy just beaten in crew combat: the plunder value of all the cards drawn."""
    wreck = wreck_of(t, captain)
    if not wreck.wreck_has_gold:
        t.refuse(NAVAL_PLUNDER, f"{captain} already has whatever gold was aboard.")
    wreck.wreck_has_gold = False
    earn(t, captain, count, Income.PLUNDER)


@GAME.move("{captain} plunders {count} {cargo}", under=BOARDING_PLUNDER)
def plunder_cargo(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """From a ship just won in crew combat. Discard first to make room."""
    take_from_wreck(t, captain, count, good)
    stow(t, captain, good, count)


def find_aboard(up: CatchUp[Caribbean], wreck: Wreck, count: int, good: Good | None) -> None:
    """A purchase that was never entered may have put it there."""
    if good is not None:
        up.suppose(wreck.cell(Wreck.wreck_cargo, good), count, f"the beaten ship had come by {count} {good}")


def take_from_wreck(t: Caribbean, captain: Captain, count: int, good: Good | None) -> None:
    """With no good named, they are Slaves cards."""
    wreck = wreck_of(t, captain)
    found = wreck.wreck_slaves if good is None else wreck.wreck_cargo[good]
    if wreck.wreck_cards > 0:
        if count > wreck.wreck_cards:
            t.refuse(NAVAL_PLUNDER, f"Of the navy's cargo cards, {wreck.wreck_cards} can still be taken.")
        wreck.wreck_cards = max(0, wreck.wreck_cards - count)
    elif count > found:
        reason = f"There is {found} {'Slaves cargo' if good is None else good} to be seen aboard."
        t.withhold(BOARDING_PLUNDER, reason, remedy=lambda up: find_aboard(up, wreck, count, good))
    elif count > found - wreck.wreck_losses:
        found = count_what_is_left(t, count, good, found)
    if good is None:
        wreck.wreck_slaves = max(0, found - count)
    else:
        wreck.wreck_cargo[good] = max(0, found - count)


def count_what_is_left(t: Caribbean, wanted: int, good: Good | None, found: int) -> int:
    """Of one kind, when some of the cards that the plunderer wants may have been shot away."""
    wreck, answers = Wreck(t.world), WreckCargoLeft(t.world)
    others = sum(wreck.wreck_cargo[each] for each in Good) + wreck.wreck_slaves - found
    least, spared = max(0, found - wreck.wreck_losses), min(found, found + others - wreck.wreck_losses)
    if wanted <= spared:
        given = answers.wreck_slaves_left if good is None else answers.wreck_cargo_left[good]
        spared = max(least, min(spared, given))
    if wanted > spared:
        t.refuse(AT_SEA, f"The beaten ship has lost cargo, and no more than {spared} of those cards can be left.")
    wreck.wreck_losses -= found - spared
    return spared


@GAME.move("{captain} plunders {weapon}", under=BOARDING_PLUNDER)
def plunder_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """From a captain just killed in crew combat."""
    wreck = wreck_of(t, captain)
    if not wreck.wreck_weapons[weapon]:
        t.withhold(BOARDING_PLUNDER, f"The beaten ship has no {weapon}.")
    if Vessel(captain).weapons[weapon]:
        t.withhold(BOARDING_PLUNDER, f"{captain} already has {weapon}.")
    wreck.wreck_weapons[weapon] = False
    Vessel(captain).weapons[weapon] = True


@GAME.move("{captain} claims the ship", under=CLAIM)
def claim_ship(t: Caribbean, captain: Captain) -> None:
    """One just won in crew combat, from a captain or an NPC. Its cargo and weapons stay on offer."""
    wreck, vessel = wreck_of(t, captain), Vessel(captain)
    if wreck.wreck_sunk:
        t.refuse(CLAIM, "That ship has sunk.")
    if wreck.wreck_claimed:
        CLAIMING_AGAIN.announce(t, captain)
        t.refuse(CLAIM, f"{captain} has claimed it, and the old ship is discarded.")
    write_off(t, captain)
    crew = left(t, captain, Track.CREW)
    remind_of_mods(t, captain, "")
    as_it_lies = t.under(CLAIM_STATE)
    captain.ship = wreck.wreck_ship
    for mod in Mod:
        vessel.mods[mod] = as_it_lies and wreck.wreck_mods[mod]
    for track in Track:
        vessel.damage[track] = wreck.wreck_damage[track] if as_it_lies else 0
    vessel.flipped[Mod.REINFORCED_HULL] = False
    man_with(t, captain, crew)
    wreck.wreck_claimed = True
    SHIP_CLAIMED.announce(t, captain)
    remind_of_surplus(t, captain)


GAME.plain_fact(
    "the beaten ship is left with {amount} {cargo}",
    about=WreckCargoLeft.wreck_cargo_left,
    aside=True,
    help="The cards of one kind that the hits have spared, and that are still aboard. It is asked for when it matters.",
)
