"""A boarding that is called off, avoided, or made with no crew."""

from collections.abc import Iterator

from engine.core.hooks import Event
from engine.core.judging.schedule import offer_before
from engine.merchants.base.captain.cards import play_glory_card
from engine.merchants.base.combat import boarding, orders
from engine.merchants.base.combat.boarding import Swivels, deck_to_board, go_aboard, has_won_a_boarding
from engine.merchants.base.combat.hits import require_calm
from engine.merchants.base.combat.melee import crew
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Fate, Orders
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.voyage.ships import Mod, Vessel
from engine.merchants.variants.overhaul import OVERHAUL

BOARDER = OVERHAUL.clause("boarder-and-boarded")
CANCEL = OVERHAUL.clause("cancel-boarding")
SWIVEL_TIMING = OVERHAUL.clause("swivel-timing")
AVOID = OVERHAUL.clause("avoid-boarding")
CREWLESS = OVERHAUL.clause("crewless-boarding")
CREWLESS_WIN = OVERHAUL.clause("crewless-win")

CALLED_OFF = Event[Caribbean, Fighter]("{fighter} calls off a boarding")


@orders.BOARDS_WITHOUT_CREW.claim
def board_with_nobody(t: Caribbean) -> bool:
    return t.under(CREWLESS)


@boarding.BOARDS_WITH_CREW_SHOT_AWAY.claim
def rule_on_no_crew(t: Caribbean) -> bool:
    return t.playing(OVERHAUL)


@boarding.COMES_TO_NOTHING.claim
def win_nothing(t: Caribbean, fighter: Fighter) -> bool:
    return t.playing(OVERHAUL) and crew(t, fighter) == 0 and t.under(CREWLESS_WIN)


@boarding.WENT_ABOARD.listen
def move_the_cube(t: Caribbean, fighter: Fighter) -> None:
    deck = Fate(fighter).deck
    if deck is not fighter and t.under(BOARDER):
        t.remind(f"Move the cube of {fighter} to the card of {deck}.")


def require_about_to_board(t: Caribbean, fighter: Fighter) -> None:
    if not has_won_a_boarding(t, fighter):
        t.refuse(ROUND, f"{fighter} has not won a boarding that has yet to begin.")
    require_calm(t)


@GAME.move("{fighter} calls off the boarding", under=CANCEL)
def call_off(t: Caribbean, fighter: Fighter) -> None:
    """After winning the contest and taking its cannon hits, or after ramming."""
    t.cite(CANCEL)
    require_about_to_board(t, fighter)
    stand_off(t, fighter)
    CALLED_OFF.announce(t, fighter)


def stand_off(t: Caribbean, fighter: Fighter) -> None:
    Orders(fighter).succeeded = False
    if Vessel(fighter).mods[Mod.SWIVEL_GUNS] and not t.under(SWIVEL_TIMING):
        Swivels(fighter).swivels_loaded = True


@GAME.move("{captain} plays Avoid Boarding against {fighter}", under=AVOID)
def avoid_boarding(t: Caribbean, captain: Captain, fighter: Fighter) -> None:
    """The glory card, once the enemy has won a boarding."""
    require_about_to_board(t, fighter)
    if Orders(fighter).target is not captain:
        t.refuse(ROUND, f"{fighter} is not boarding {captain}.")
    play_glory_card(t, captain)
    stand_off(t, fighter)


@offer_before(go_aboard)
def offer_to_call_off(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    if t.in_force(CANCEL) and deck_to_board(fighter) is not None and crew(t, fighter) > 0:
        yield f"{fighter} calls off the boarding"
