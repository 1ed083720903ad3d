"""Working the ship: sails, anchor and grapples."""

from engine.core.hooks import Event
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Number, Row, Someone
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import Captain, Floor, holder_of, player_of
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
    # The ships that she had a grapple in when she threw the latest.
    also_grappled = Row[Captain, bool](lambda table: table.players, Flag())
    # This turn.
    has_sailed = Flag()
    at_the_sails = Number()
    at_the_helm = Number()
    sails_reset = Number()


def require_ship(t: Floor, captain: Captain) -> None:
    if not captain.afloat:
        t.refuse(COMMON_SENSE, f"{captain} has no ship.", remedy=gaps.SHIP(captain))


def command(t: Floor, captain: Captain, owner: Captain | None) -> Captain:
    """The ship that is to be worked. Unless one is named, it is the seat's own, or for want of that its one prize."""
    ship, player = owner or captain, player_of(captain)
    if owner is None and not (captain.afloat and holder_of(captain) is player):
        for other in t.players:
            if other.prize_of is player and sum(each.prize_of is player for each in t.players) == 1:
                ship = other
    require_ship(t, ship)
    if holder_of(ship) is not player:
        t.refuse(COMMON_SENSE, f"The ship of {ship} is in the hands of {holder_of(ship)}.")
    return ship


def in_any_ship(expression: str) -> tuple[str, str]:
    return expression, f"{expression} aboard the ship of {{owner}}"


def post(t: Floor, captain: Captain, ship: Captain, factors: int) -> None:
    """Hands who are at the sails already need not be found again."""
    rigging = Rigging(ship)
    more = max(0, factors * t.number(SAILING) - rigging.at_the_sails)
    employ(t, captain, ship, more)
    rigging.at_the_sails += more


@GAME.move(*in_any_ship("{captain} sails on"), under=SAILING)
def sail(t: Floor, captain: Captain, owner: Captain | None = None) -> None:
    """This turn's move, at the ship's present speed."""
    ship = command(t, captain, owner)
    rigging = Rigging(ship)
    if rigging.aground:
        reason = f'The ship is aground. Once she is off, say "{ship} is not aground".'
        t.refuse(COMMON_SENSE, reason, remedy=lambda up: _was_refloated(up, ship))
    if ship.speed <= 0:
        reason = f'The ship is at rest. Give her speed, as in "{captain} sails at 3 SF".'
        t.refuse(COMMON_SENSE, reason, remedy=gaps.SPEED(ship, ship.sails))
    if rigging.has_sailed:
        t.refuse(COMMON_SENSE, "The ship has sailed this turn.", remedy=gaps.NEW_TURN())
    if rigging.anchored:
        t.refuse(COMMON_SENSE, "The ship is at anchor.", remedy=lambda up: _anchor_was(up, ship, down=False))
    SETTING_SAIL.announce(t, ship)
    post(t, captain, ship, ship.speed)
    rigging.has_sailed = True


def _was_refloated(up: CatchUp[Floor], ship: Captain) -> None:
    up.suppose(ship.cell(Rigging.aground), False, f"the ship of {ship} had been refloated")


def _anchor_was(up: CatchUp[Floor], ship: Captain, down: bool) -> None:
    up.suppose(ship.cell(Rigging.anchored), down, f"the anchor of {ship} was {'dropped' if down else 'raised'} earlier")


@GAME.move(*in_any_ship("{captain} changes speed to {amount} SF"), under=CHANGE_SPEED)
def change_speed(t: Floor, captain: Captain, count: int, owner: Captain | None = None) -> None:
    """By stowing or setting sail."""
    ship = command(t, captain, owner)
    if count > ship.sails or count == ship.speed:
        reason = f"The ship of {ship} is at {ship.speed} SF, and has {ship.sails}."
        t.refuse(COMMON_SENSE, reason, remedy=lambda up: _had_that_speed(up, ship, count))
    employ(t, captain, ship, abs(count - ship.speed) * t.number(CHANGE_SPEED))
    ship.speed = count


def _had_that_speed(up: CatchUp[Floor], ship: Captain, count: int) -> None:
    if count == ship.speed:
        gaps.ALREADY()(up)


@GAME.move(*in_any_ship("{captain} resets {count} SF"), under=RESET)
def reset_sails(t: Floor, captain: Captain, count: int, owner: Captain | None = None) -> None:
    """Sails that were lost to damage."""
    ship = command(t, captain, owner)
    rigging, lost = Rigging(ship), ship.full_sails - ship.sails
    if count > lost:
        reason = f"The ship of {ship} has lost {lost} SF."
        t.refuse(COMMON_SENSE, reason, remedy=lambda up: up.play(lose_sails, captain=ship, count=count - lost))
    if rigging.sails_reset + count > t.figure(TWO_A_TURN):
        t.refuse(TWO_A_TURN, f"That would make {rigging.sails_reset + count} this turn.")
    if ship.hull < ship.full_hull and ship.sails + count > ship.hull:
        t.refuse(HULL_LIMIT, f"The ship of {ship} has {ship.hull} HF left.")
    if t.under(HANDS_NEEDED):
        reading = t.reading(HANDS_PER_FACTOR)
        rig = ship.full_sails if reading == "full-rig" else ship.sails
        post(t, captain, ship, ship.speed if reading == "current-speed" else rig)
        employ(t, captain, ship, max(0, t.number(HANDS_NEEDED) - rigging.at_the_helm))
        rigging.at_the_helm = t.number(HANDS_NEEDED)
    employ(t, captain, ship, count * t.number(RESET))
    rigging.sails_reset += count
    ship.sails += count


@GAME.move(*in_any_ship("{captain} drops anchor"), under=DROP_ANCHOR)
def drop_anchor(t: Floor, captain: Captain, owner: Captain | None = None) -> None:
    """The ship stays where it is."""
    ship = command(t, captain, owner)
    if Rigging(ship).anchored:
        t.refuse(COMMON_SENSE, "It is down.", remedy=lambda up: _anchor_was(up, ship, down=False))
    employ(t, captain, ship, t.number(DROP_ANCHOR))
    Rigging(ship).anchored = True


@GAME.move(*in_any_ship("{captain} raises anchor"), under=RAISE_ANCHOR)
def raise_anchor(t: Floor, captain: Captain, owner: Captain | None = None) -> None:
    """The ship is free to sail."""
    ship = command(t, captain, owner)
    if not Rigging(ship).anchored:
        t.refuse(COMMON_SENSE, "It is up.", remedy=lambda up: _anchor_was(up, ship, down=True))
    employ(t, captain, ship, t.number(RAISE_ANCHOR))
    Rigging(ship).anchored = False


@GAME.move(*in_any_ship("{captain} grapples {rival}"), under=GRAPPLE)
def grapple(t: Floor, captain: Captain, rival: Captain, owner: Captain | None = None) -> None:
    """Any roll for it is in the base game."""
    ship = command(t, captain, owner)
    require_ship(t, rival)
    if ship is rival:
        t.refuse(COMMON_SENSE, "It takes two ships.")
    employ(t, captain, ship, t.number(GRAPPLE))
    hook(ship, rival)
    remind_of_distraction(t, captain, ship)


def hook(ship: Captain, rival: Captain) -> None:
    rigging = Rigging(ship)
    earlier = rigging.grappled_to
    if earlier is not None:
        rigging.also_grappled[earlier] = True
    rigging.also_grappled[rival] = False
    rigging.grappled_to = rival


def has_hooked(ship: Captain, rival: Captain) -> bool:
    return Rigging(ship).grappled_to is rival or Rigging(ship).also_grappled[rival]


def unhook(ship: Captain, rival: Captain) -> None:
    Rigging(ship).also_grappled[rival] = False
    if Rigging(ship).grappled_to is rival:
        Rigging(ship).grappled_to = None


@GAME.move(*in_any_ship("{captain} casts off from {rival}"), under=UNGRAPPLE)
def cast_off(t: Floor, captain: Captain, rival: Captain, owner: Captain | None = None) -> None:
    """Whichever ship threw the grapple."""
    ship = command(t, captain, owner)
    if not (has_hooked(ship, rival) or has_hooked(rival, ship)):
        t.refuse(COMMON_SENSE, "They are not grappled.", remedy=lambda up: _were_grappled(up, ship, rival))
    employ(t, captain, ship, t.number(UNGRAPPLE))
    if has_hooked(ship, rival):
        unhook(ship, rival)
    else:
        unhook(rival, ship)


def _were_grappled(up: CatchUp[Floor], ship: Captain, rival: Captain) -> None:
    if rival.afloat and rival is not ship:
        up.write(lambda: hook(rival, ship))
        up.note(f"{rival} had grappled {ship}")


@SINKING.listen
def go_under(t: Floor, captain: Captain) -> None:
    Rigging(captain).anchored = Rigging(captain).aground = False
    for other in t.players:
        unhook(captain, other)
        unhook(other, captain)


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
GAME.plain_fact(
    form("{captain} has an earlier grapple in {rival}", holds=True),
    form("{captain} has no earlier grapple in {rival}", holds=False),
    about=Rigging.also_grappled,
    help="For a ship that has grappled several.",
)
