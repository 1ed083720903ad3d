"""A ship that sinks during crew combat."""

from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.combat import losses
from engine.merchants.base.combat.hulls import swap_ships
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import Combat, Fate, Stage, has_fallen, is_shipless
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.variants.overhaul import OVERHAUL

BOARDER_SINKS = OVERHAUL.clause("boarder-ship-sinks")
PULLEY = OVERHAUL.clause("salvage-pulley")
BOARDED_CONTENTS = OVERHAUL.clause("boarded-ship-contents")
BOARDED_SINKS = OVERHAUL.clause("boarded-ship-sinks")

SUNK_BOARDER = OVERHAUL.dispute(
    "sunk-boarder-options",
    (BOARDER_SINKS,),
    "In a duel, what becomes of a boarder whose own ship burns and sinks?",
    {
        "fight-for-deck": "He fights on, with no retreat or steal, and takes the boarded ship if he wins.",
        "dies": "He dies with his ship.",
        "survivor": "He fights on, but a win leaves him with no ship, as with the Survivor card.",
    },
    "Captains are said to die only when the boarded ship sinks, and Epic Battles spells out the same outcome.",
)


class SalvagePulley(Facet, of=Captain):
    has_pulley = Flag()


@losses.CONTENTS_SAVED.claim
def salvage(t: Caribbean, fighter: Fighter) -> bool:
    if not t.playing(OVERHAUL):
        return False
    lost = t.under(BOARDED_CONTENTS) if Fate(fighter).deck is fighter else t.under(BOARDER_SINKS)
    return not lost or (
        any(each.in_battle and SalvagePulley(each).has_pulley for each in t.players) and t.under(PULLEY)
    )


@losses.FIGHTS_ON.claim
def fight_for_the_deck(t: Caribbean, fighter: Fighter) -> bool:
    return t.playing(OVERHAUL) and not Combat(t.battle).crowded and t.reading(SUNK_BOARDER) != "dies"


@losses.STAYS_DRY.claim
def outlive_the_deck(t: Caribbean, fighter: Fighter) -> bool:
    burnt = t.playing(OVERHAUL) and Combat(t.battle).stage in (Stage.ORDERS, Stage.OVER)
    return burnt and not t.under(BOARDED_SINKS) and Fate(fighter).deck is not fighter


def has_won_the_deck(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    over = Combat(t.battle).stage is Stage.OVER and not Combat(t.battle).crowded
    won = over and is_shipless(captain) and has_fallen(foe) and not Fate(foe).ship_sunk
    return won and t.reading(SUNK_BOARDER) == "fight-for-deck"


@step(Rank.TAKING_STOCK, "{captain} sails on in the ship of {foe}", has_won_the_deck, Stage.OVER, told=True)
def take_the_deck(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """A boarder who has won after losing his own. What was aboard it is his plunder."""
    t.cite(BOARDER_SINKS)
    swap_ships(t, captain, foe, with_contents=False)


@GAME.fact(
    form("{captain} has the salvage pulley", owned=True),
    form("{captain} has no salvage pulley", owned=False),
    about=SalvagePulley.has_pulley,
)
def has_pulley(t: Caribbean, captain: Captain, owned: bool) -> None:
    """It saves what is aboard a ship that sinks in crew combat."""
    SalvagePulley(captain).has_pulley = owned
