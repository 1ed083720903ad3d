"""The rest of the turn: It Just Happens, Take a Chance and the clock."""

from engine.core.hooks import Event
from engine.core.markers import narration
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import CHANCE, GAME, GLOSSARY, TURN, UPKEEP, is_on_the_table, require_grant
from engine.pyrates.pieces import SURROUNDINGS, Captain, Clock, Sea, Unit
from engine.pyrates.setup import OLDEST_FIRST, require_seated
from engine.pyrates.words import Chore, Deed, Doing, Mark, Matter, Phase, Plight, Trait, Weapon

FOUR_STEPS = TURN.clause("four-steps")
UPKEEP_ORDER = TURN.clause("upkeep-order")
TICKING_CLOCK = TURN.clause("ticking-clock", 1, least=1)
GAME_END = TURN.clause("game-end")
CHORES = {chore: UPKEEP.clause(chore.word) for chore in Chore}
RECOVERY = UPKEEP.clause("recovery")
DRAW = CHANCE.clause("draw", 3)
DISCARD_AND_DRAW = CHANCE.clause("discard-and-draw")
TURN_ACTION = GLOSSARY.clause("turn-action")

# The turn that is ending is still on the marker.
TURN_ENDS = Event[Sea]("a turn ends")

_PLACE = {
    Chore.MOMENTUM: 1,
    Chore.DRIFT: 2,
    Chore.PRISONERS: 3,
    Chore.POISON: 3,
    Chore.PESTILENCE: 3,
    Chore.FIRES: 4,
    Chore.SWIMMERS: 5,
    Chore.SHARKS: 5,
}
_TO_DO = {
    Chore.MOMENTUM: "Move ships and boats straight on by the momentum that they have left.",
    Chore.DRIFT: "Move whatever is drifting.",
    Chore.PRISONERS: "See whether prisoners change sides or get away.",
    Chore.POISON: "See what any poison does.",
    Chore.PESTILENCE: "See how each fever goes.",
    Chore.FIRES: "See how each fire goes.",
    Chore.SWIMMERS: "See whether each swimmer stays up.",
    Chore.SHARKS: "Move the sharks toward the swimmers.",
}


def end_action(t: Sea) -> None:
    clock = t.clock
    clock.phase, clock.holder, clock.springer, clock.grappler = Phase.UPKEEP, None, None, None
    if clock.cut_short:
        _next_turn(t)
        return
    t.cite(FOUR_STEPS)
    swimming = any(unit.plight is Plight.SWIMMING and not unit.gone for unit in t.units)
    for chore in Chore:
        clock.to_do[chore] = (clock.afoot[chore] or (swimming and chore is Chore.SWIMMERS)) and t.under(CHORES[chore])
        if clock.to_do[chore]:
            t.remind(_TO_DO[chore])


@GAME.move("the referee sees to {chore}", under=FOUR_STEPS)
def see_to(t: Sea, chore: Chore) -> None:
    """Its dice and distances are in chapters that the text lacks. Enter any losses as they happen."""
    if t.clock.phase is not Phase.UPKEEP or not t.clock.to_do[chore]:
        t.withhold(CHORES[chore], "That is not waiting to be done.", remedy=gaps.NOT_SEEN_TO(chore))
    for earlier in Chore:
        if _PLACE[earlier] < _PLACE[chore] and t.clock.to_do[earlier]:
            t.refuse(UPKEEP_ORDER, f"See to {earlier} first.", remedy=gaps.NOT_SEEN_TO(chore))
    t.cite(CHORES[chore])
    t.clock.to_do[chore] = False


@GAME.move("{unit} rests {count} wounded", under=RECOVERY)
def rest(t: Sea, unit: Unit, count: int) -> None:
    """They do nothing else this turn, and recover at the end of It Just Happens."""
    if unit.resting + count > unit.wounded:
        t.withhold(
            RECOVERY,
            f"{unit} has {unit.wounded} wounded, of whom {unit.resting} are resting.",
            remedy=gaps.NOT_WOUNDED(unit, unit.resting + count),
        )
    unit.resting += count


@GAME.effect("{unit} gets {count} wounded back on their feet", under=RECOVERY)
def heal(t: Sea, unit: Unit, count: int) -> None:
    """For wounded whose rest was not entered, or for a card."""
    if count > unit.wounded:
        t.withhold(RECOVERY, f"{unit} has {unit.wounded} wounded.", remedy=gaps.NOT_WOUNDED(unit, count))
    unit.wounded = max(0, unit.wounded - count)
    unit.resting = min(unit.resting, unit.wounded)


def chores_are_done(t: Sea) -> bool:
    return t.clock.phase is Phase.UPKEEP and not any(t.clock.to_do[chore] for chore in Chore)


@GAME.step("the rested wounded recover", under=FOUR_STEPS, when=chores_are_done, aside=True)
def recover(t: Sea) -> None:
    """The last part of It Just Happens."""
    for unit in t.units:
        if unit.resting > 0:
            t.cite(RECOVERY)
            unit.wounded, unit.resting = max(0, unit.wounded - unit.resting), 0
    t.clock.phase = Phase.CHANCE
    t.remind('Draw chance cards, then say "the clock ticks".')


@GAME.move(
    form("{captain} draws a chance card", discarding=False),
    form("{captain} discards and draws", discarding=True),
    under=DRAW,
)
def draw(t: Sea, captain: Captain, discarding: bool) -> None:
    """Once a turn, in Take a Chance."""
    require_seated(t, captain)
    if t.in_turns and t.clock.phase is not Phase.CHANCE:
        t.refuse(
            FOUR_STEPS,
            f"Cards are drawn in Take a Chance, and the game is at {t.clock.phase}.",
            remedy=gaps.NOT_TAKE_A_CHANCE(),
        )
    if captain.doings[Doing.DRAWN]:
        t.withhold(DRAW, f"{captain} has drawn this turn.", remedy=gaps.A_LATER_TURN())
    if t.clock.agreed[Matter.BY_AGE] and any(c.doings[Doing.DRAWN] and c.age < captain.age for c in t.players):
        t.refuse(OLDEST_FIRST, "A younger player has drawn already.")
    if discarding:
        require_grant(t, DISCARD_AND_DRAW)
        if captain.cards < t.number(DRAW):
            t.withhold(
                DISCARD_AND_DRAW, "Only a full hand may be changed.", remedy=gaps.WRONG_HAND(captain, t.figure(DRAW))
            )
        t.clock.discards += 1
    else:
        if captain.cards >= t.number(DRAW):
            t.withhold(
                DRAW, f"{captain} holds {captain.cards} cards.", remedy=gaps.WRONG_HAND(captain, t.figure(DRAW) - 1)
            )
        captain.cards += 1
    captain.doings[Doing.DRAWN] = True


@GAME.move("the clock ticks", under=TICKING_CLOCK)
def tick(t: Sea) -> None:
    """Ends Take a Chance, and with it the turn."""
    if t.clock.phase is not Phase.CHANCE:
        t.withhold(
            FOUR_STEPS,
            f"The clock moves after Take a Chance, and the game is at {t.clock.phase}.",
            remedy=gaps.NOT_TAKE_A_CHANCE(),
        )
    _next_turn(t)


def _next_turn(t: Sea) -> None:
    clock = t.clock
    TURN_ENDS.announce(t)
    for captain in t.players:
        _finish_turn_actions(t, captain)
        captain.allowance = 0
        for doing in Doing:
            captain.doings[doing] = False
    for unit in t.units:
        unit.resting, unit.allowance = 0, 0
        _look_again(unit)
        for deed in Deed:
            unit.deeds[deed] = False
        for weapon in Weapon:
            unit.fired[weapon] = 0
    clock.cut_short = False
    clock.forget(Clock.target)
    if 0 < clock.last_turn <= clock.turn and t.under(GAME_END):
        clock.phase = Phase.OVER
    else:
        clock.turn, clock.phase = clock.turn + t.number(TICKING_CLOCK), Phase.DRAW


@narration
def _look_again(unit: Unit) -> None:
    if is_on_the_table(unit):
        unit.lose_sight_of(SURROUNDINGS)


def _finish_turn_actions(t: Sea, captain: Captain) -> None:
    if captain.climbing + captain.lowering > 0 and t.under(TURN_ACTION):
        if captain.lowering > 0 and not captain.crew.marks[Mark.ENGAGED]:
            captain.traits[Trait.BOAT_DOWN] = True
        elif captain.lowering > 0:
            t.remind(f"{captain.crew} is engaged, so its boat stays up. If those two were left alone, say otherwise.")
        captain.aloft += captain.climbing
        captain.climbing, captain.lowering = 0, 0


@GAME.effect("the table agrees to stop after turn {count}", under=GAME_END)
def set_last_turn(t: Sea, count: int) -> None:
    """The game ends when the clock would pass it."""
    t.clock.last_turn = count


@GAME.effect("{captain} wins the game", under=GAME_END)
def win(t: Sea, captain: Captain) -> None:
    """By whatever the scenario asks."""
    t.clock.winner, t.clock.phase, t.clock.holder = captain, Phase.OVER, None
