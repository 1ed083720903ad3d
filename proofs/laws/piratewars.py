"""The laws of Pirate Wars."""

from engine.piratewars import GAME
from engine.piratewars.figures import FigurePlaces, lose_figures, move_figures
from engine.piratewars.holdings.loads import carry
from engine.piratewars.launches import board, deploy
from engine.piratewars.octopus import Octopus, look_for_it
from engine.piratewars.peter_pan import Friends, Peter, fire_at_peter, fly_in, pick_a_ship
from engine.piratewars.pieces import LAUNCHES, Captain, Floor, Place, Size
from engine.piratewars.prizes import Captures, capture, sink
from engine.piratewars.sailing import Rigging, lose_hull, lose_sails, reset_sails
from engine.piratewars.set_up import Screen, place_ship
from engine.piratewars.tentacles import FIREARMS, attack_it
from engine.piratewars.turns import begin_tasks, begin_turn
from proofs.laws.law import LawBook, Step, no_crash

_BY_THE_REFEREE = (FigurePlaces.linked, Friends.friends, Screen.screened, Peter.monkeys_can_reach, Octopus.keeper)

BOOK = LawBook(GAME, staples=(place_ship, begin_turn, begin_tasks), dealt=dict.fromkeys(_BY_THE_REFEREE, object))


def pairs(after: Floor, before: Floor) -> tuple[tuple[Captain, Captain], ...]:
    return tuple(zip(after.players, before.players, strict=False))


def places_filled(c: Captain, launch: Place) -> int:
    return c.figures[launch] + 2 * (c.chests[launch] + c.barrels[launch]) + 4 * c.cannon[launch]


def launches_hold_no_debts(t: Floor) -> bool:
    """No launch has fewer than no chests, barrels or cannon."""
    return all(c.chests[b] >= 0 and c.barrels[b] >= 0 and c.cannon[b] >= 0 for c in t.players for b in LAUNCHES)


@BOOK.law(launches_hold_no_debts, tries=(deploy, board, carry))
def launch_capacity(t: Floor) -> bool:
    """No launch holds more than 7 places' worth, a chest or a barrel filling 2 and a cannon 4."""
    return all(places_filled(c, launch) <= 7 for c in t.players for launch in LAUNCHES)


@BOOK.law(tries=(lose_figures,))
def crew_adds_up(t: Floor) -> bool:
    """A player's figures, wherever they are, and those struck off always add up to the crew on the sheet."""
    return all(
        sum(c.figures[place] for place in (*Place, *t.players)) + c.struck_off == c.listed_crew for c in t.players
    )


@BOOK.law(on_steps=True, tries=(lose_sails, lose_hull, reset_sails))
def reset_within_the_hull(before: Floor, t: Floor, step: Step) -> bool:
    """Resetting sails never lifts a damaged ship's SF above her HF."""
    return step.move is not reset_sails or all(
        c.sails <= c.hull for c, was in pairs(t, before) if c.sails > was.sails and c.hull < c.full_hull
    )


@BOOK.law(on_steps=True, tries=(lose_sails, reset_sails))
def two_sails_a_turn(before: Floor, t: Floor, step: Step) -> bool:
    """Every SF that is reset is counted, and the count for a turn never passes 2."""
    return step.move is not reset_sails or all(
        Rigging(c).sails_reset == Rigging(was).sails_reset + c.sails - was.sails and Rigging(c).sails_reset <= 2
        for c, was in pairs(t, before)
        if c.sails != was.sails
    )


def only_wrecks_were_sunk(t: Floor) -> bool:
    """A ship that somebody has sunk is a wreck."""
    return all(c.sunk or Captures(c).sunk_by is None for c in t.players)


@BOOK.law(only_wrecks_were_sunk, tries=(capture, sink))
def ship_scores_once(t: Floor) -> bool:
    """No ship counts both as sunk and as a prize."""
    return all(Captures(c).sunk_by is None or c.prize_of is None for c in t.players)


@BOOK.law(
    on_steps=True,
    tries=(look_for_it, attack_it),
    opening="""a game of Pirate Wars
        Anne joins the game
        Anne places the Renegade Runner
        the next turn begins
        the referee rolls 1
        the referee rolls 1
        the referee rolls 1
        the task phase begins""",
)
def bullets_never_tell(before: Floor, t: Floor, step: Step) -> bool:
    """No shot from a musket or a pistol does anything to the octopus."""
    now, was = Octopus(t.world), Octopus(before.world)
    shot = step.move is attack_it and step.arguments["arm"] in FIREARMS
    return not shot or (now.mood is was.mood and now.cuts == was.cuts and now.fresh_cuts == was.fresh_cuts)


def is_friendly(ship: Captain, to: Captain) -> bool:
    """A ship is on the side of whoever holds it."""
    seat = ship.prize_of or ship
    holder, player = seat.fleet_of or seat, to.fleet_of or to
    return holder is player or Friends(player).friends[holder]


@BOOK.law(on_steps=True, tries=(fly_in, pick_a_ship, fire_at_peter))
def peter_shields_enemies(before: Floor, t: Floor, step: Step) -> bool:
    """A shot at Peter Pan never damages an enemy's ship."""
    return step.move is not fire_at_peter or all(
        c.hull == was.hull or is_friendly(c, step.arguments["captain"]) for c, was in pairs(t, before)
    )


@BOOK.law(on_steps=True, tries=(move_figures, sink))
def wrecks_leave_nobody_aboard(before: Floor, t: Floor, step: Step) -> bool:
    """When a ship sinks, none of her crew and no boarder is left on her deck."""
    return all(
        c.figures[Place.DECK] == 0 and all(other is c or other.figures[c] == 0 for other in t.players)
        for c, was in pairs(t, before)
        if c.sunk and not was.sunk
    )


@BOOK.claim()
def launches_take_everyone(t: Floor) -> bool:
    """A ship's launches can take off her whole crew in one trip."""
    return all(c.size is Size.NONE or 7 * (c.listed_crew // 8) >= c.listed_crew for c in t.players)


@BOOK.claim(tries=(deploy, carry))
def gang_travels_with_the_cannon(t: Floor) -> bool:
    """A launch with a cannon in it has room for the 4 figures who loaded it."""
    return all(places_filled(c, b) - c.figures[b] + 4 <= 7 for c in t.players for b in LAUNCHES if c.cannon[b] > 0)


BOOK.law(on_steps=True)(no_crash)
