"""The list of initiative actions. Most are worked out in chapters that the text lacks, so only their cost is ruled."""

from engine.core.clauses import Clause
from engine.core.parameters import OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import ACTIONS, GAME, GLOSSARY, INITIATIVE, OFFICERS, PHILOSOPHY, require_grant
from engine.pyrates.measures import out_of_hail
from engine.pyrates.morale.losses import send_away
from engine.pyrates.parley import ORDINARY_TALK
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import ALREADY_BUSY, ONE_ACTION, acts, require_present, take_over
from engine.pyrates.turn.obeying import confront, require_orderly, require_warlike
from engine.pyrates.turn.shooting import ONE_SHOT, require_aim
from engine.pyrates.words import Deed, Mark

UNLISTED = ACTIONS.clause("unlisted")
OPEN_FIRE = ACTIONS.clause("open-fire")
TAKE_HELM = ACTIONS.clause("take-helm")
GO_ALOFT = ACTIONS.clause("go-aloft")
GRAPPLE = ACTIONS.clause("grapple")
BOARD = ACTIONS.clause("board")
MELEE = ACTIONS.clause("melee")
FORM_UP = ACTIONS.clause("form-up")
ANCHORS = ACTIONS.clause("anchors")
HANDLE_BOAT = ACTIONS.clause("handle-boat")
EMBARK = ACTIONS.clause("embark")
BURDENS = ACTIONS.clause("burdens")
MOUNT = ACTIONS.clause("mount")
OARS = ACTIONS.clause("oars")
ASSIGN_DUTIES = ACTIONS.clause("assign-duties")
NEGOTIATE = ACTIONS.clause("negotiate")
GRAPPLE_THEN_BOARD = ACTIONS.clause("grapple-then-board")
BOARDING_SEIZES = ACTIONS.clause("boarding-seizes")
SPLIT_ACTION = INITIATIVE.clause("split-action")
ANYONE_STEERS = OFFICERS.clause("anyone-steers")
LOAD = GLOSSARY.clause("load", 1)
BEST_STORY = PHILOSOPHY.clause("best-story")


class Order(Named):
    HELM = "take the helm"
    OFFICER_AT_HELM = "put an officer at the helm"
    GUNS = "man the guns"
    STATIONS = "go to stations"
    ALL_HANDS = "come on deck"
    ALOFT = "go aloft"
    UNGRAPPLE = "ungrapple"
    ABANDON = "abandon ship"
    FORM_UP = "form up"
    BREAK_RANKS = "break ranks"
    HIDE = "hide"
    FIGHT_FIRES = "fight fires"
    DROP_ANCHOR = "drop anchor"
    WEIGH_ANCHOR = "weigh anchor"
    HANDLE_BOAT = "handle a boat"
    EMBARK = "embark"
    DISEMBARK = "disembark"
    SHOULDER = "shoulder burdens"
    DROP_BURDENS = "drop its burdens"
    MOUNT = "mount"
    DISMOUNT = "dismount"
    SHIP_OARS = "ship oars"
    UNSHIP_OARS = "unship oars"
    ESCAPE = "escape"
    FREE_PRISONERS = "free prisoners"
    UNLISTED = "do something else"
    OPEN_FIRE = "open fire"
    STAND_AND_FIRE = "stand and fire"
    GRAPPLE = "grapple"
    BOARD = "board"
    MELEE = "fight"
    COMBINED = "signal a combined attack"
    BREAK_IN = "break in"
    SET_FIRE = "start a fire"
    RAM = "ram"


CLAUSES: dict[Order, Clause] = {
    Order.HELM: TAKE_HELM,
    Order.OFFICER_AT_HELM: TAKE_HELM,
    Order.GUNS: ACTIONS.clause("man-guns"),
    Order.STATIONS: ACTIONS.clause("to-stations"),
    Order.ALL_HANDS: ACTIONS.clause("all-hands"),
    Order.ALOFT: GO_ALOFT,
    Order.UNGRAPPLE: GRAPPLE,
    Order.ABANDON: ACTIONS.clause("abandon-ship"),
    Order.FORM_UP: FORM_UP,
    Order.BREAK_RANKS: FORM_UP,
    Order.HIDE: ACTIONS.clause("hide"),
    Order.FIGHT_FIRES: ACTIONS.clause("fight-fires"),
    Order.DROP_ANCHOR: ANCHORS,
    Order.WEIGH_ANCHOR: ANCHORS,
    Order.HANDLE_BOAT: HANDLE_BOAT,
    Order.EMBARK: EMBARK,
    Order.DISEMBARK: EMBARK,
    Order.SHOULDER: BURDENS,
    Order.DROP_BURDENS: BURDENS,
    Order.MOUNT: MOUNT,
    Order.DISMOUNT: MOUNT,
    Order.SHIP_OARS: OARS,
    Order.UNSHIP_OARS: OARS,
    Order.ESCAPE: ACTIONS.clause("escape"),
    Order.FREE_PRISONERS: ACTIONS.clause("free-prisoners"),
    Order.UNLISTED: UNLISTED,
    Order.OPEN_FIRE: OPEN_FIRE,
    Order.STAND_AND_FIRE: ACTIONS.clause("stand-and-fire"),
    Order.GRAPPLE: GRAPPLE,
    Order.BOARD: BOARD,
    Order.MELEE: MELEE,
    Order.COMBINED: ACTIONS.clause("combined-attack"),
    Order.BREAK_IN: ACTIONS.clause("break-in"),
    Order.SET_FIRE: ACTIONS.clause("set-fire"),
    Order.RAM: UNLISTED,
}
_VOLLEYS = (Order.OPEN_FIRE, Order.STAND_AND_FIRE)
_ATTACKS = (
    *_VOLLEYS,
    Order.GRAPPLE,
    Order.BOARD,
    Order.MELEE,
    Order.COMBINED,
    Order.BREAK_IN,
    Order.SET_FIRE,
    Order.RAM,
)
# These need neither a leader nor morale.
_WAYS_OUT = (Order.ABANDON, Order.ESCAPE, Order.EMBARK, Order.DISEMBARK, Order.DROP_BURDENS)

GAME.add_parameters(OneOf.of("order", Order), OneOf.of("assault", _ATTACKS, fills="order"))


@GAME.move("{unit} is ordered to {order}", "{unit} is ordered to {assault} against {rival}", under=ONE_ACTION)
def give_order(t: Sea, unit: Unit, order: Order, rival: Captain | None = None) -> None:
    """One initiative action. During a truce, an attack that names no player asks whom it is aimed at."""
    if order in _ATTACKS:
        answering = unit.leaderless and (unit.shot_at if order in _VOLLEYS else order is Order.MELEE and unit.beset)
        require_warlike(t, unit, rival, answering)
    elif order not in _WAYS_OUT:
        require_orderly(t, unit)
    if order in _VOLLEYS:
        require_aim(t, unit)
    if order is Order.OFFICER_AT_HELM:
        require_grant(t, ANYONE_STEERS)
    if order is Order.BOARD and unit.deeds[Deed.GRAPPLED]:
        require_grant(t, GRAPPLE_THEN_BOARD)
    if acts(t, unit, CLAUSES[order]):
        _carry_out(t, unit, order)
        confront(unit.owner, rival)


def _carry_out(t: Sea, unit: Unit, order: Order) -> None:
    if order in _VOLLEYS:
        unit.deeds[Deed.SHOT] = True
        unit.deeds[Deed.VOLLEYED] = order is Order.OPEN_FIRE or unit.afield
        t.cite(ONE_SHOT)
        if order is Order.OPEN_FIRE:
            t.remind("Weapons of different range or calibre may be rolled for apart.")
    elif order is Order.GRAPPLE:
        unit.deeds[Deed.GRAPPLED], t.clock.grappler = True, unit.owner
    elif order is Order.BOARD:
        unit.marks[Mark.BOARDING] = True
    elif order in (Order.SHOULDER, Order.DROP_BURDENS):
        unit.marks[Mark.BURDENED] = order is Order.SHOULDER
    elif order is Order.ALOFT:
        t.remind("Their help counts from the next turn.")
    elif order is Order.ALL_HANDS and not unit.is_party:
        unit.owner.aloft, unit.owner.climbing = 0, 0
    elif order is Order.UNLISTED:
        unit.steps = max(0, unit.steps - 1)
        t.remind("The table judges what comes of it.")


@GAME.move("{unit} boards at once", under=BOARDING_SEIZES)
def board_at_once(t: Sea, unit: Unit) -> None:
    """Straight after its player's grapple, and before the next player can act."""
    if t.clock.grappler is not unit.owner:
        t.withhold(BOARDING_SEIZES, f"The last action was not a grapple by {unit.owner}.", remedy=gaps.NO_GRAPPLE(unit))
    if t.in_turns:
        take_over(t, unit.owner)
    give_order(t, unit, Order.BOARD)


@GAME.move("{unit} posts {count} figure(s) on duty", under=ONE_ACTION)
def post(t: Sea, unit: Unit, count: int) -> None:
    """As lookouts, guards, scouts or messengers."""
    require_orderly(t, unit)
    if not unit.uncounted and count >= unit.figures:
        t.withhold(ASSIGN_DUTIES, f"{unit} has only {unit.figures}.")
    if acts(t, unit, ASSIGN_DUTIES):
        send_away(t, unit, count)


@GAME.move("{unit} shoulders {count} load(s)", under=ONE_ACTION)
def shoulder(t: Sea, unit: Unit, count: int) -> None:
    """All that it is to carry."""
    require_orderly(t, unit)
    if not unit.uncounted and count > unit.figures * t.figure(LOAD):
        t.refuse(LOAD, f"{unit} has {unit.figures} figures to carry them.")
    if acts(t, unit, BURDENS):
        unit.marks[Mark.BURDENED] = True


@GAME.move("{unit} bargains at {inches} inch(es)", form("{unit} bargains", inches=0), under=ONE_ACTION)
def bargain(t: Sea, unit: Unit, inches: int) -> None:
    """A trade or a bribe, with anybody. It is no Parley, and brings no ceasefire."""
    require_orderly(t, unit)
    if out_of_hail(t, inches):
        t.refuse(ORDINARY_TALK, "That is out of hailing distance.")
    acts(t, unit, NEGOTIATE)


@GAME.effect("the table splits the plan of {unit} into {count} step(s)", under=SPLIT_ACTION)
def split_plan(t: Sea, unit: Unit, count: int) -> None:
    """Each order to do something else then takes one of them."""
    unit.steps = count


@GAME.effect("{unit} is done for the turn")
def stand_down(t: Sea, unit: Unit) -> None:
    """Its player says so, or the table finds that it is busy."""
    require_present(t, unit)
    t.cite(ALREADY_BUSY)
    unit.deeds[Deed.BUSY] = True


@GAME.effect("the story lets {unit} act again", under=BEST_STORY)
def favour_the_story(t: Sea, unit: Unit) -> None:
    """Settles a quarrel over what the unit has time for. For any other quarrel, say "anyway"."""
    for deed in (Deed.BUSY, Deed.MOVED, Deed.RUSHED):
        unit.deeds[deed] = False
