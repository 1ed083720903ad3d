"""Rolls against a target number, stunts, and the parrots and monkeys that players run."""

from engine.core.hooks import Adjustment
from engine.core.markers import narration
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.piratewars.game import COMMON_SENSE, GAME, REFEREE, RULES
from engine.piratewars.pieces import Captain, Floor, Spot
from engine.piratewars.turns import TURN_BEGINS, employ

SUCCESS = RULES.clause("base.roll", 6, fixed=True, least=1)
STUNT = RULES.clause("heroics.gm-sets-roll")
PARROT = RULES.clause("parrots.in-the-face", 1)
MONKEY = RULES.clause("monkeys.almost-anything")
RULES.example("heroics.dynamite", of=STUNT)

DISTRACTION = Adjustment[Floor, Captain, Spot]("what is taken off every roll of a figure of {captain} at {place}")

_SIDES = range(2, Floor.seat_count + 1)


class Pestered(Facet, of=Captain):
    pestered = Flag()


def d6(t: Floor, purpose: str) -> int:
    return t.total(REFEREE, 1, purpose)


@narration
def _roll_call(t: Floor, among: tuple[bool, ...]) -> str:
    names = (captain for captain, counted in zip(t.players, among, strict=True) if counted)
    return ", ".join(f"{n} is {name}" for n, name in enumerate(names, 1))


def pick_at_random(t: Floor, among: tuple[bool, ...], purpose: str) -> Captain | None:
    """`among` has a flag for each player."""
    face, picked, passed = 1, None, 0
    for sides in _SIDES:
        if sides <= len(t.players) and sum(among) == sides:
            face = t.total(REFEREE, 1, f"{purpose}: {_roll_call(t, among)}", sides)
    for captain, counted in zip(t.players, among, strict=True):
        passed += counted
        if counted and passed == face:
            picked = captain
    return picked


def penalty(t: Floor, captain: Captain, place: Spot, pestered: bool) -> int:
    if pestered and not Pestered(captain).pestered:
        t.refuse(COMMON_SENSE, f"No parrot is at a figure of {captain}.")
    return DISTRACTION.total(t, captain, place) + (t.number(PARROT) if pestered else 0)


def remind_of_distraction(t: Floor, captain: Captain, place: Spot) -> None:
    """For a task whose roll is made on the floor."""
    minus = DISTRACTION.total(t, captain, place)
    if minus > 0:
        t.remind(f"Any roll for it is at -{minus}.")


def roll_under(t: Floor, captain: Captain, target: int, purpose: str) -> bool:
    """`target` has its modifiers in it."""
    face = t.total(captain, 1, f"{purpose}, needing {target} or less")
    captain.succeeded = face <= target and face < t.number(SUCCESS)
    t.remind("It succeeds." if captain.succeeded else "It fails.")
    return captain.succeeded


def roll_for_stunt(t: Floor, captain: Captain, target: int) -> bool:
    captain.succeeded = t.total(captain, 1, f"the stunt, needing {target} or more") >= target
    t.remind("It succeeds." if captain.succeeded else "It fails.")
    return captain.succeeded


@GAME.move(
    form("{captain} tests at {place} with target {target}", pestered=False),
    form("the pestered figure of {captain} tests at {place} with target {target}", pestered=True),
    under=SUCCESS,
)
def roll_a_test(t: Floor, captain: Captain, place: Spot, target: int, pestered: bool) -> None:
    """A morale check or another roll of the base game that takes no action. The referee gives its number."""
    roll_under(t, captain, target - penalty(t, captain, place, pestered), "the test")


@GAME.move(
    form("{captain} tries a stunt at {place} needing {target}", pestered=False),
    form("the pestered figure of {captain} tries a stunt at {place} needing {target}", pestered=True),
    under=STUNT,
)
def try_a_stunt(t: Floor, captain: Captain, place: Spot, target: int, pestered: bool) -> None:
    """One figure's heroic or insane action. The referee sets the least roll, and says what comes of it."""
    employ(t, captain, place, 1)
    roll_for_stunt(t, captain, target + penalty(t, captain, place, pestered))


@GAME.move("a monkey of {captain} tries a stunt needing {target}", under=MONKEY)
def send_a_monkey(t: Floor, captain: Captain, target: int) -> None:
    """It takes no figure's action."""
    roll_for_stunt(t, captain, target)


@GAME.move("{captain} sends a parrot at {rival}", under=PARROT)
def send_a_parrot(t: Floor, captain: Captain, rival: Captain) -> None:
    """Into the face of one figure, for this turn."""
    if captain is rival:
        t.refuse(COMMON_SENSE, "A parrot is sent at an opponent.")
    Pestered(rival).pestered = True


@TURN_BEGINS.listen
def fly_home(t: Floor) -> None:
    for captain in t.players:
        Pestered(captain).pestered = False


GAME.plain_fact(
    form("{captain} has succeeded", succeeded=True),
    form("{captain} has failed", succeeded=False),
    about=Captain.succeeded,
    aside=True,
    help="How the player's latest roll came out.",
)
GAME.plain_fact(
    form("a parrot is at a figure of {captain}", pestered=True),
    form("no parrot is at a figure of {captain}", pestered=False),
    about=Pestered.pestered,
    help="Until the turn ends.",
)
