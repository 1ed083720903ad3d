"""Going aboard, and the swivel guns that fire as it happens."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Flag
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.fire import douse
from engine.merchants.base.combat.melee import Melee, crew, cut
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Fate, Order, Orders, Stage, in_melee, is_at_sea
from engine.merchants.base.game import BASE
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Mod, Vessel

BOARD = BASE.clause("combat-board")
CREW_SHOT_AWAY = BASE.clause("combat-board-no-crew")
SWIVELS = BASE.clause("mod-swivel")
SWIVEL_DICE = BASE.clause("mod-swivel-dice", 2, fixed=True, least=1, hits=1)

COMES_TO_NOTHING = Exemption[Caribbean, Fighter]("the boarding that {fighter} has won comes to nothing")
BOARDS_WITH_CREW_SHOT_AWAY = Exemption[Caribbean]("a boarding goes on though the boarder's crew is shot away")
WENT_ABOARD = Event[Caribbean, Fighter]("{fighter} goes aboard")
SWIVELS_FIRE_WILD = Exemption[Caribbean, Fighter]("the swivel guns of {fighter} fire wild")


class Swivels(AtStation, of=Station):
    swivels_loaded = Flag()


def has_won_a_boarding(t: Caribbean, fighter: Fighter) -> bool:
    orders = Orders(fighter)
    return Combat(t.battle).stage is Stage.BOARDING and orders.order is Order.BOARD and orders.succeeded


def deck_to_board(fighter: Fighter) -> Fighter | None:
    """None if there is no longer a ship to board, or nobody to board it."""
    target = Orders(fighter).target
    if target is None or not is_at_sea(fighter):
        return None
    deck = Fate(target).deck
    if deck is None:
        return target if is_at_sea(target) else None
    return None if Fate(deck).ship_sunk else deck


@step(Rank.BOARDING, "{fighter} goes aboard", has_won_a_boarding, Stage.BOARDING)
def go_aboard(t: Caribbean, fighter: Fighter) -> None:
    """After the round's cannon hits."""
    deck = deck_to_board(fighter)
    Orders(fighter).succeeded = False
    if not t.under(BOARD) or COMES_TO_NOTHING.claimed(t, fighter) or deck is None:
        return
    if crew(t, fighter) == 0 and not BOARDS_WITH_CREW_SHOT_AWAY.claimed(t) and t.under(CREW_SHOT_AWAY):
        return
    if not in_melee(deck):
        take_to_the_deck(t, deck, deck)
    take_to_the_deck(t, fighter, deck)


def take_to_the_deck(t: Caribbean, fighter: Fighter, deck: Fighter) -> None:
    Fate(fighter).deck = deck
    Swivels(fighter).swivels_loaded = Vessel(fighter).mods[Mod.SWIVEL_GUNS] and crew(t, fighter) > 0
    douse(t, fighter)
    WENT_ABOARD.announce(t, fighter)


def has_swivels_loaded(t: Caribbean, fighter: Fighter) -> bool:
    return Swivels(fighter).swivels_loaded and stations.is_fighting(fighter)


@step(Rank.SWIVELS, "{fighter} fires the swivel guns", has_swivels_loaded, Stage.BOARDING, under=SWIVELS)
def fire_swivels(t: Caribbean, fighter: Fighter) -> None:
    """Just before crew combat."""
    Swivels(fighter).swivels_loaded = False
    skulls = t.roll(fighter, t.number(SWIVEL_DICE), "swivel guns")
    hits, target = min(skulls, t.number(SWIVEL_DICE, "hits")), Orders(fighter).target
    if hits == 0:
        return
    Melee(fighter).wild = SWIVELS_FIRE_WILD.claimed(t, fighter)
    boarder = Fate(fighter).deck is not fighter
    aimed = target is not None and (stations.on_one_deck(fighter, target) or not in_melee(fighter))
    if boarder and target is not None and aimed and not Melee(fighter).wild:
        cut(t, fighter, target, hits)
    else:
        Melee(fighter).blows_left = hits
