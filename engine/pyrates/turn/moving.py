"""Moving parties and ships, and the Turn Actions aboard."""

from engine.core.parameters import OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import ACTIONS, GAME, GLOSSARY, INITIATIVE, LEADERS, MORALE, require_grant
from engine.pyrates.measures import beyond
from engine.pyrates.morale.leaders import ELECTION
from engine.pyrates.pieces import GROUND, Captain, Sea, Unit
from engine.pyrates.turn.initiative import ALREADY_BUSY, ONE_ACTION, acts, require_present
from engine.pyrates.turn.obeying import RETREAT_HOME, require_orderly
from engine.pyrates.turn.orders import GO_ALOFT, HANDLE_BOAT
from engine.pyrates.turn.shooting import MOVE_AND_SHOOT
from engine.pyrates.words import Base, Deed, Doing, Mark, Plight, Trait

MOVE_PARTY = ACTIONS.clause("move-party")
MOVE_SHIP = ACTIONS.clause("move-ship")
MOVES_AGAIN = ACTIONS.clause("ship-moves-again")
ALOFT_NEXT_TURN = ACTIONS.clause("aloft-next-turn")
TURN_ACTIONS = ACTIONS.clause("turn-actions", 2)
ACTIONS.example("lowering-boat", TURN_ACTIONS)
ACTIONS_STAND = INITIATIVE.clause("actions-stand")
INITIATIVE.example("boarded-helmsman", ACTIONS_STAND)
HEAD_HOME = LEADERS.clause("head-home")
NO_HOME = MORALE.clause("no-home")
COHESION = MORALE.clause("cohesion", 4)
INCH_RULE = GLOSSARY.clause("inch-rule", 1)


class Pace(Named):
    CAUTIOUS = "cautiously"
    BOLD = "boldly"


GAME.add_parameters(OneOf.of("pace", Pace))


@GAME.move(
    form("{party} moves {pace}", homeward=False),
    form("{party} moves {pace} toward home", homeward=True),
    form("{crew} moves {pace}", homeward=False),
    form("{crew} moves {pace} toward home", homeward=True),
    under=ONE_ACTION,
)
def march(t: Sea, unit: Unit, pace: Pace, homeward: bool) -> None:
    """Once a turn. The distance is measured on the table."""
    if unit.broken and unit.owner.homeless:
        t.refuse(NO_HOME, f"{unit} has nowhere to run to, and stays until it rallies.")
    if not homeward or unit.plight is Plight.SURRENDERED or not unit.afield:
        require_orderly(t, unit)
    elif unit.broken:
        t.cite(RETREAT_HOME)
        t.remind("It takes the shortest way, and goes round any enemy.")
    elif unit.leaderless:
        require_grant(t, HEAD_HOME)
    if unit.deeds[Deed.MOVED]:
        t.refuse(ALREADY_BUSY, f"{unit} has moved this turn.", remedy=gaps.A_LATER_TURN())
    if unit.deeds[Deed.DEBATED]:
        t.refuse(ELECTION, f"{unit} stands still in the turn of an election.", remedy=gaps.A_LATER_TURN())
    if unit.deeds[Deed.SHOT] and pace is Pace.BOLD:
        t.refuse(MOVE_AND_SHOOT, f"{unit} has shot this turn, so may only move cautiously.")
    if acts(t, unit, MOVE_PARTY):
        unit.deeds[Deed.MOVED], unit.deeds[Deed.RUSHED] = True, pace is Pace.BOLD
        unit.lose_sight_of(GROUND)


@GAME.effect("{unit} slips past an enemy at {inches} inch(es)")
def slip_past(t: Sea, unit: Unit, inches: int) -> None:
    """Checks a move past a figure that is not engaged. Round the gap down."""
    require_present(t, unit)
    if 100 * inches < t.number(INCH_RULE) * t.clock.scale:
        t.refuse(INCH_RULE, "That is too close.")


@GAME.effect("{unit} spreads out to {inches} inch(es)")
def spread_out(t: Sea, unit: Unit, inches: int) -> None:
    """Checks the widest gap between its figures. Round it up."""
    if unit.broken and beyond(t, inches, t.number(COHESION)):
        t.refuse(COHESION, f"{unit} is in retreat, and tries to keep together.")


@GAME.effect("{captain} reckons {amount} MA")
def reckon(t: Sea, captain: Captain, amount: int) -> None:
    """The ship's Movement Allowance for this turn, from a chapter that the text lacks."""
    captain.allowance += amount
    captain.doings[Doing.RECKONED] = True


@GAME.move(
    form("{captain} sails {count} MA", steering=False),
    form("{captain} sails {count} MA and steers", steering=True),
    form("{captain} sails", count=0, steering=False),
    form("{captain} sails and steers", count=0, steering=True),
    under=ONE_ACTION,
)
def sail(t: Sea, captain: Captain, count: int, steering: bool) -> None:
    """Moves the ship or her boats, by part or all of the allowance. With no number, the MA is left to the players."""
    _require_ship(t, captain)
    if count > captain.allowance:
        t.refuse(
            MOVES_AGAIN,
            f'{captain} has {captain.allowance} MA left. Say "{captain} reckons" this turn\'s MA.',
            remedy=gaps.NO_MA(captain.crew, count),
        )
    if captain.doings[Doing.SAILED]:
        require_grant(t, MOVES_AGAIN)
    if steering and captain.crew.marks[Mark.ENGAGED] and not captain.crew.marks[Mark.HELM_FREE]:
        t.refuse(
            ACTIONS_STAND, f'The helmsman is engaged already. If he is not, say "{captain.crew} is free to steer".'
        )
    if acts(t, captain.crew, MOVE_SHIP):
        captain.allowance = max(0, captain.allowance - count)
        captain.doings[Doing.SAILED] = True
        captain.doings[Doing.STEERED] = captain.doings[Doing.STEERED] or steering
        captain.crew.lose_sight_of(GROUND)


@GAME.effect("{party} reckons {amount} MA")
def reckon_for_a_prize(t: Sea, unit: Unit, amount: int) -> None:
    """This turn's Movement Allowance for the ship that it mans."""
    unit.allowance += amount
    unit.deeds[Deed.RECKONED] = True


@GAME.move("{party} sails {count} MA", form("{party} sails", count=0), under=ONE_ACTION)
def sail_a_prize(t: Sea, unit: Unit, count: int) -> None:
    """Moves the ship that it mans, which has an allowance of her own."""
    if unit.mans is not Base.SHIP:
        t.withhold(MOVE_SHIP, f"{unit} mans no ship.")
    require_orderly(t, unit)
    if count > unit.allowance:
        t.refuse(
            MOVES_AGAIN,
            f'{unit} has {unit.allowance} MA left. Say "{unit} reckons" more.',
            remedy=gaps.NO_MA(unit, count),
        )
    if acts(t, unit, MOVE_SHIP):
        unit.allowance = max(0, unit.allowance - count)
        unit.lose_sight_of(GROUND)


def _require_ship(t: Sea, captain: Captain) -> None:
    if captain.base is not Base.SHIP:
        t.withhold(MOVE_SHIP, f"{captain} has {captain.base}.")
    require_orderly(t, captain.crew)


def _require_hands(t: Sea, captain: Captain, count: int) -> None:
    _require_ship(t, captain)
    if captain.crew.uncounted:
        return
    free = captain.crew.figures - captain.crew.resting - captain.aloft - captain.climbing - captain.lowering
    if count > free:
        t.refuse(ALREADY_BUSY, f"{captain.crew} has {max(0, free)} figures free.")


@GAME.move("{captain} sends {count} figure(s) aloft", under=ONE_ACTION)
def send_aloft(t: Sea, captain: Captain, count: int) -> None:
    """Sailors, or marksmen for the tops."""
    _require_hands(t, captain, count)
    if acts(t, captain.crew, GO_ALOFT):
        if t.under(ALOFT_NEXT_TURN):
            captain.climbing += count
        else:
            captain.aloft += count


@GAME.move("{captain} has a boat lowered", under=ONE_ACTION)
def lower_boat(t: Sea, captain: Captain) -> None:
    """A Turn Action."""
    _require_hands(t, captain, t.figure(TURN_ACTIONS))
    if acts(t, captain.crew, HANDLE_BOAT):
        if t.under(TURN_ACTIONS):
            captain.lowering += t.number(TURN_ACTIONS)
        else:
            captain.traits[Trait.BOAT_DOWN] = True
