"""Working the ship: sails, anchor and grapples."""

from engine.core.hooks import Event
from engine.core.pieces import Facet, Flag, Number, Someone
from engine.core.sentences import form
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import Captain, Floor, Place
from engine.piratewars.rolls import remind_of_distraction
from engine.piratewars.turns import TURN_BEGINS, employ

SAILING = RULES.clause("tasks.sailing", 1)
CHANGE_SPEED = RULES.clause("tasks.change-speed", 2)
RESET = RULES.clause("tasks.reset-sails", 2)
HANDS_NEEDED = RULES.clause("sails.hands-needed", 1)
TWO_A_TURN = RULES.clause("sails.two-per-turn", 2)
HULL_LIMIT = RULES.clause("sails.hull-limit")
DROP_ANCHOR = RULES.clause("tasks.drop-anchor", 1)
RAISE_ANCHOR = RULES.clause("tasks.raise-anchor", 4)
GRAPPLE = RULES.clause("tasks.grapple", 1)
UNGRAPPLE = RULES.clause("tasks.ungrapple", 1)

HANDS_PER_FACTOR = RULES.dispute(
    "sails.hands-per-factor",
    (HANDS_NEEDED, SAILING, RESET),
    "Which SF sets the hands who have to be in place while sails are reset?",
    {
        "current-speed": "The SF that the ship is sailing at.",
        "surviving-sails": "All the SF that she has left.",
        "full-rig": "Her SF when undamaged.",
    },
    "The passage points back to the cost of sailing, which is paid for each SF moved.",
)

# A listener may refuse.
SETTING_SAIL = Event[Floor, Captain]("{captain} is about to set sail")
SINKING = Event[Floor, Captain]("the ship of {captain} has gone down")


class Rigging(Facet, of=Captain):
    anchored = Flag()
    aground = Flag()
    grappled_to = Someone[Captain]()
    # This turn.
    has_sailed = Flag()
    at_the_sails = Number()
    at_the_helm = Number()
    sails_reset = Number()


def require_ship(t: Floor, captain: Captain) -> None:
    if not captain.afloat:
        t.refuse(COMMON_SENSE, f"{captain} has no ship.")


def post(t: Floor, captain: Captain, factors: int) -> None:
    """Hands who are at the sails already need not be found again."""
    rigging = Rigging(captain)
    more = max(0, factors * t.number(SAILING) - rigging.at_the_sails)
    employ(t, captain, Place.DECK, more)
    rigging.at_the_sails += more


@GAME.move("{captain} sails on", under=SAILING)
def sail(t: Floor, captain: Captain) -> None:
    """This turn's move, at the ship's present speed."""
    require_ship(t, captain)
    rigging = Rigging(captain)
    if rigging.anchored or rigging.aground or rigging.has_sailed or captain.speed <= 0:
        t.refuse(COMMON_SENSE, f"The ship of {captain} is at anchor, aground or at rest, or has sailed this turn.")
    SETTING_SAIL.announce(t, captain)
    post(t, captain, captain.speed)
    rigging.has_sailed = True


@GAME.move("{captain} changes speed to {amount} SF", under=CHANGE_SPEED)
def change_speed(t: Floor, captain: Captain, count: int) -> None:
    """By stowing or setting sail."""
    require_ship(t, captain)
    if count > captain.sails or count == captain.speed:
        t.refuse(COMMON_SENSE, f"{captain} is at {captain.speed} SF, and has {captain.sails}.")
    employ(t, captain, Place.DECK, abs(count - captain.speed) * t.number(CHANGE_SPEED))
    captain.speed = count


@GAME.move("{captain} resets {count} SF", under=RESET)
def reset_sails(t: Floor, captain: Captain, count: int) -> None:
    """Sails that were lost to damage."""
    require_ship(t, captain)
    rigging = Rigging(captain)
    if captain.sails + count > captain.full_sails:
        t.refuse(COMMON_SENSE, f"{captain} has lost {captain.full_sails - captain.sails} SF.")
    if rigging.sails_reset + count > t.figure(TWO_A_TURN):
        t.refuse(TWO_A_TURN, f"That would make {rigging.sails_reset + count} this turn.")
    if captain.hull < captain.full_hull and captain.sails + count > captain.hull:
        t.refuse(HULL_LIMIT, f"{captain} has {captain.hull} HF left.")
    if t.under(HANDS_NEEDED):
        reading = t.reading(HANDS_PER_FACTOR)
        rig = captain.full_sails if reading == "full-rig" else captain.sails
        post(t, captain, captain.speed if reading == "current-speed" else rig)
        employ(t, captain, Place.DECK, max(0, t.number(HANDS_NEEDED) - rigging.at_the_helm))
        rigging.at_the_helm = t.number(HANDS_NEEDED)
    employ(t, captain, Place.DECK, count * t.number(RESET))
    rigging.sails_reset += count
    captain.sails += count


@GAME.move("{captain} drops anchor", under=DROP_ANCHOR)
def drop_anchor(t: Floor, captain: Captain) -> None:
    """The ship stays where it is."""
    require_ship(t, captain)
    if Rigging(captain).anchored:
        t.refuse(COMMON_SENSE, "It is down.")
    employ(t, captain, Place.DECK, t.number(DROP_ANCHOR))
    Rigging(captain).anchored = True


@GAME.move("{captain} raises anchor", under=RAISE_ANCHOR)
def raise_anchor(t: Floor, captain: Captain) -> None:
    """The ship is free to sail."""
    require_ship(t, captain)
    if not Rigging(captain).anchored:
        t.refuse(COMMON_SENSE, "It is up.")
    employ(t, captain, Place.DECK, t.number(RAISE_ANCHOR))
    Rigging(captain).anchored = False


@GAME.move("{captain} grapples {rival}", under=GRAPPLE)
def grapple(t: Floor, captain: Captain, rival: Captain) -> None:
    """Any roll for it is in the base game."""
    require_ship(t, captain)
    require_ship(t, rival)
    if captain is rival:
        t.refuse(COMMON_SENSE, "It takes two ships.")
    employ(t, captain, Place.DECK, t.number(GRAPPLE))
    Rigging(captain).grappled_to = rival
    remind_of_distraction(t, captain, Place.DECK)


@GAME.move("{captain} casts off from {rival}", under=UNGRAPPLE)
def cast_off(t: Floor, captain: Captain, rival: Captain) -> None:
    """Whichever ship threw the grapple."""
    thrower = captain if Rigging(captain).grappled_to is rival else rival
    if Rigging(thrower).grappled_to is not (rival if thrower is captain else captain):
        t.refuse(COMMON_SENSE, "They are not grappled.")
    employ(t, captain, Place.DECK, t.number(UNGRAPPLE))
    Rigging(thrower).grappled_to = None


@SINKING.listen
def go_under(t: Floor, captain: Captain) -> None:
    Rigging(captain).anchored = Rigging(captain).aground = False
    for each in t.players:
        if each is captain or Rigging(each).grappled_to is captain:
            Rigging(each).grappled_to = None


@TURN_BEGINS.listen
def stand_down(t: Floor) -> None:
    for captain in t.players:
        rigging = Rigging(captain)
        rigging.has_sailed = False
        rigging.at_the_sails = rigging.at_the_helm = rigging.sails_reset = 0


@GAME.effect("{captain} loses {count} SF")
def lose_sails(t: Floor, captain: Captain, count: int) -> None:
    """Damage from the base game's combat."""
    require_ship(t, captain)
    captain.sails = max(0, captain.sails - count)
    captain.speed = min(captain.speed, captain.sails)


@GAME.effect("{captain} loses {count} HF")
def lose_hull(t: Floor, captain: Captain, count: int) -> None:
    """Damage from the base game's combat. Say who sinks the ship, if it goes down."""
    require_ship(t, captain)
    captain.hull = max(0, captain.hull - count)
    if captain.hull == 0:
        t.remind(f'If she sinks, say who "sinks the ship of {captain}", or "the ship of {captain} goes down".')


@GAME.effect("{captain} runs aground")
def run_aground(t: Floor, captain: Captain) -> None:
    """Any damage is in the base game."""
    require_ship(t, captain)
    Rigging(captain).aground = True
    captain.speed = 0


GAME.plain_fact("{captain} has {amount} HF", about=Captain.hull, help="The hull factors that are left.")
GAME.plain_fact("{captain} has {amount} SF", about=Captain.sails, help="The sail factors that are left.")
GAME.plain_fact("{captain} is sailing at {amount} SF", about=Captain.speed, help="The sail factors that are set.")
GAME.plain_fact(
    form("{captain} is at anchor", anchored=True),
    form("{captain} is not at anchor", anchored=False),
    about=Rigging.anchored,
    help="Whether the anchor is down.",
)
GAME.plain_fact(
    form("{captain} is aground", aground=True),
    form("{captain} is not aground", aground=False),
    about=Rigging.aground,
    help="A grounded ship cannot sail.",
)
GAME.plain_fact(
    "{captain} has a grapple in {rival}",
    form("{captain} has no grapple out", rival=None),
    about=Rigging.grappled_to,
    help="A grapple that this player's ship threw.",
)
