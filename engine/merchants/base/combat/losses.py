"""Ships that sink, and fighters who leave the battle."""

from collections.abc import Iterator

from engine.core.hooks import Event, Exemption
from engine.core.judging.schedule import offer_before
from engine.core.sentences import form
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.battle import SUNK_PLUNDER
from engine.merchants.base.combat.guns import LONG_GUNS_SILENT, has_long_guns_ready
from engine.merchants.base.combat.hits import is_holed
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Order, Orders, Stage, in_melee, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_fittings import set_gold
from engine.merchants.base.pieces import Caribbean, Fighter, Npc
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import SINKS, Vessel, Weapon

CONTENTS_SAVED = Exemption[Caribbean, Fighter]("what is aboard is saved as the ship of {fighter} sinks")
# His ship has sunk while he is in crew combat on another.
FIGHTS_ON = Exemption[Caribbean, Fighter]("{fighter} fights on without a ship")
# The boarded ship has sunk, but the fighter on it does not drown, or not yet.
STAYS_DRY = Exemption[Caribbean, Fighter]("{fighter} does not drown with the boarded ship")
EMPTIED = Event[Caribbean, Fighter]("the ship of {fighter} loses all that is aboard")
DROWNING = Event[Caribbean, Fighter]("{fighter} drowns")
LEFT_BATTLE = Event[Caribbean, Fighter]("{fighter} leaves the battle")


def leave_battle(t: Caribbean, fighter: Fighter, how: Exit) -> None:
    """A death is only noted here. What comes of it waits for the battle's end."""
    Fate(fighter).exit = how
    LEFT_BATTLE.announce(t, fighter)


def is_foundering(t: Caribbean, fighter: Fighter) -> bool:
    return fighter.in_battle and not Fate(fighter).ship_sunk and is_holed(t, fighter)


@step(Rank.FOUNDERING, "the ship of {fighter} goes down", is_foundering, under=SINKS, told=True)
def founder(t: Caribbean, fighter: Fighter) -> None:
    """Once every hit has landed."""
    Fate(fighter).ship_sunk = True
    saved = CONTENTS_SAVED.claimed(t, fighter) if in_melee(fighter) else t.is_off(SUNK_PLUNDER)
    if not saved:
        empty(t, fighter)
    boarded = Fate(fighter).deck is fighter
    if is_fighting(fighter) and not boarded and not (in_melee(fighter) and FIGHTS_ON.claimed(t, fighter)):
        leave_battle(t, fighter, Exit.SUNK)


@offer_before(founder)
def offer_a_reply(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    if has_long_guns_ready(t, fighter) and not LONG_GUNS_SILENT.claimed(t, False):
        yield f"{fighter} fires the long guns"


def empty(t: Caribbean, fighter: Fighter) -> None:
    # The treasure galleon's gold still counts towards the bounty for sinking it.
    if fighter is not t.npcs[Npc.TREASURE_GALLEON]:
        set_gold(fighter, 0)
    for good in Good:
        Hold(fighter).cargo[good] = 0
    for weapon in Weapon:
        Vessel(fighter).weapons[weapon] = False
    EMPTIED.announce(t, fighter)


def is_on_a_sunken_deck(t: Caribbean, fighter: Fighter) -> bool:
    deck = Fate(fighter).deck
    sunken = deck is not None and Fate(deck).ship_sunk
    return sunken and is_fighting(fighter) and not STAYS_DRY.claimed(t, fighter)


@step(Rank.DROWNING, "{fighter} drowns", is_on_a_sunken_deck, told=True)
def drown(t: Caribbean, fighter: Fighter) -> None:
    """The boarded ship has sunk."""
    DROWNING.announce(t, fighter)
    leave_battle(t, fighter, Exit.SUNK)


def has_fled(t: Caribbean, fighter: Fighter) -> bool:
    fled = Orders(fighter).order is Order.FLEE and Orders(fighter).succeeded
    return fled and Combat(t.battle).stage is Stage.BOARDING and stations.is_at_sea(fighter)


@step(Rank.ESCAPING, "{fighter} gets clear", has_fled, Stage.BOARDING, told=True)
def get_clear(t: Caribbean, fighter: Fighter) -> None:
    """The ship stays in the sea-zone."""
    leave_battle(t, fighter, Exit.ESCAPED)


@GAME.check(
    form("{fighter} is still fighting", fighting=True),
    form("{fighter} is out of the fight", fighting=False),
)
def is_still_fighting(t: Caribbean, fighter: Fighter, fighting: bool) -> bool:
    """In a battle, and neither dead nor fled nor surrendered."""
    return is_fighting(fighter) == fighting


@GAME.check("{fighter} has fallen")
def is_fallen(t: Caribbean, fighter: Fighter) -> bool:
    """Killed in a battle that is not yet settled."""
    return stations.has_fallen(fighter)


GAME.plain_fact(
    form("the ship of {fighter} has sunk", sunk=True),
    form("the ship of {fighter} is afloat", sunk=False),
    about=Fate.ship_sunk,
    aside=True,
    help="In the present battle. A boarder may outlive his ship.",
)
