"""Tests, elections, rum and mutinies by their die or by their result."""

from contextlib import ExitStack

from engine.core.dice import Roll
from engine.core.judging.shortcuts import ask, make, rolling, supposing
from engine.core.parameters import Count
from engine.core.sentences import form
from engine.pyrates.game import GAME
from engine.pyrates.morale.leaders import elect
from engine.pyrates.morale.losses import terrify
from engine.pyrates.morale.morale import rally, save, take_test
from engine.pyrates.morale.mutiny import THROW, deliver, gain_dogs, is_ripe, lose_dogs, serve_rum, share_out
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.reputations import call_on_goodwill, challenge, drive, give_in
from engine.pyrates.shortcuts.dice import carry_out, showing
from engine.pyrates.shortcuts.fighting import enemy_of
from engine.pyrates.shortcuts.talks import the_other
from engine.pyrates.shortcuts.units import surrender
from engine.pyrates.turn.initiative import DISSENT, dissent_dice
from engine.pyrates.turn.moving import Pace, march
from engine.pyrates.turn.orders import Order, give_order
from engine.pyrates.words import Deed, Doing, Mark, Mutiny, Reputation

GAME.add_parameters(Count("half", 1, 3), Count("second", 1, 6))


@GAME.shortcut(
    form("{unit} takes a morale test", die=0),
    "{unit} rolls {die} for morale",
    form("{unit} passes its morale test", die=6),
    form("{unit} fails its morale test", die=1),
    of=(take_test, terrify),
)
def morale_by_result(t: Sea, unit: Unit, die: int) -> None:
    """The test that is due. If none is, something terrifying has called for one."""
    if unit.tests <= 0:
        make(t, terrify, unit=unit)
    with rolling(t, *[showing(unit.owner, die)] * (die > 0)):
        make(t, take_test, unit=unit)


@GAME.shortcut("the leader of {unit} is deposed", "the officer of {party} is deposed", of=(take_test, terrify))
def depose(t: Sea, unit: Unit) -> None:
    """It has failed a morale test. If that was entered, there is nothing more to do."""
    if not (unit.marks[Mark.DEPOSED] or (unit.broken and unit.leaderless)):
        morale_by_result(t, unit, 1)


@GAME.shortcut(
    "the deposed leader of {unit} rolls {die} and {second}",
    form("the deposed leader of {unit} saves both wounds", die=6, second=6),
    form("the deposed leader of {unit} saves one wound", die=6, second=1),
    form("the deposed leader of {unit} saves neither wound", die=1, second=1),
    of=(save, take_test, terrify),
)
def save_by_result(t: Sea, unit: Unit, die: int, second: int) -> None:
    """The failed test, if it was not entered, and his two dice."""
    depose(t, unit)
    if unit.marks[Mark.UNSAVED]:
        with rolling(t, showing(unit.owner, die, second)):
            make(t, save, unit=unit)


@GAME.shortcut(
    form("{unit} rolls {die} for morale and flees", yielding=False),
    form("{unit} rolls {die} for morale and surrenders", yielding=True),
    form("{unit} fails its morale test and surrenders", die=1, yielding=True),
    of=(take_test, terrify, give_in),
)
def break_by_result(t: Sea, unit: Unit, die: int, yielding: bool) -> None:
    """What it did shows where it stood, so that is not asked."""
    shown = {Mark.HEMMED: yielding, Mark.IN_SIGHT: False, Mark.ATTACKED: yielding, Mark.NO_QUARTER: False}
    with ExitStack() as stack:
        for mark, so in shown.items() if yielding or unit.afield else ():
            stack.enter_context(supposing(unit.cell(Unit.marks, mark), so))
        morale_by_result(t, unit, die)
    if yielding:
        surrender(t, unit)


@GAME.shortcut("{unit} flees", of=(take_test, terrify, march))
def flee(t: Sea, unit: Unit) -> None:
    """A steady unit has failed a test. One that is broken already makes its move toward home."""
    if not unit.broken:
        break_by_result(t, unit, 1, yielding=False)
    elif not (t.hearing.catching_up and unit.deeds[Deed.BROKE]):
        make(t, march, unit=unit, pace=Pace.BOLD, homeward=True)


@GAME.shortcut(
    "{unit} rolls {die} to rally", form("{unit} rallies", die=6), form("{unit} fails to rally", die=1), of=(rally,)
)
def rally_by_result(t: Sea, unit: Unit, die: int) -> None:
    """The action and its die."""
    carry_out(t, rally, unit, showing(unit.owner, die))


@GAME.shortcut(
    form("{unit} rolls {die} in an election", for_the_old=False),
    form("{unit} elects a leader", die=6, for_the_old=False),
    form("{unit} elects its old leader", die=6, for_the_old=True),
    form("{unit} fails to elect a leader", die=2, for_the_old=False),
    of=(elect,),
)
def elect_by_result(t: Sea, unit: Unit, die: int, for_the_old: bool) -> None:
    """If the debate hurt somebody, give the die."""
    carry_out(t, elect, unit, showing(unit.owner, die), for_the_old=for_the_old)


@GAME.shortcut("{unit} dissents", of=(give_order,))
def dissent(t: Sea, unit: Unit) -> None:
    """It was given some order, and a dissent die showed 1."""
    dice = dissent_dice(t, unit)
    if not dice:
        t.withhold(DISSENT, f"{unit} is not too large for its leader.")
    with rolling(t, showing(unit.owner, *[1] * dice)):
        make(t, give_order, unit=unit, order=Order.UNLISTED)


@GAME.check("{unit} does not dissent")
def obeys(t: Sea, unit: Unit) -> bool:
    """It carried out its last order of this turn."""
    return not unit.deeds[Deed.DISSENTED]


@GAME.shortcut("{unit} breaks out the rum , with {half} wounded", of=(serve_rum,))
def drink(t: Sea, unit: Unit, half: int) -> None:
    """The action, and what its die came to."""
    carry_out(t, serve_rum, unit, showing(unit.owner, 2 * half))


@GAME.shortcut("{unit} breaks out the rum , rolling {die}", of=(serve_rum,))
def drink_by_the_die(t: Sea, unit: Unit, die: int) -> None:
    """The action, and its die as it fell."""
    carry_out(t, serve_rum, unit, showing(unit.owner, die))


@GAME.shortcut("{captain} drives the crew , rolling {die}", of=(drive,))
def drive_by_the_die(t: Sea, captain: Captain, die: int) -> None:
    """The Disciplinarian's die as it fell."""
    with rolling(t, showing(captain, die)):
        make(t, drive, captain=captain)


@GAME.shortcut("{captain} takes the dog point for a loss", of=(gain_dogs,))
def note_the_loss(t: Sea, captain: Captain) -> None:
    """The table gives it by itself with a turn's first loss, so it is not given twice."""
    if not captain.doings[Doing.BEREAVED]:
        make(t, gain_dogs, captain=captain, count=1)
    else:
        t.remind(f'It was counted with the loss. For another, say "{captain} gains 1 dog point".')
    captain.doings[Doing.BEREAVED] = captain.doings[Doing.MOURNED] = True


@GAME.shortcut("{captain} drives the crew for {half} MA", of=(drive,))
def drive_by_result(t: Sea, captain: Captain, half: int) -> None:
    """What the Disciplinarian's die came to."""
    with rolling(t, showing(captain, 2 * half)):
        make(t, drive, captain=captain)


@GAME.shortcut("{captain} calls on goodwill for {count} enticement(s)", of=(call_on_goodwill,))
def goodwill_by_result(t: Sea, captain: Captain, count: int) -> None:
    """What the Beloved Captain's dice came to."""
    with rolling(t, Roll(str(captain), total=count)):
        make(t, call_on_goodwill, captain=captain)


@GAME.shortcut("{captain} shares out the treasure , losing {count} dog point(s)", of=(share_out, lose_dogs))
def share_and_cheer(t: Sea, captain: Captain, count: int) -> None:
    """The text does not say how many points it takes away."""
    make(t, share_out, captain=captain)
    t.hearing.reminders.clear()
    make(t, lose_dogs, captain=captain, count=count)


@GAME.shortcut(
    "{captain} challenges {unit} , rolling {die}",
    form("{captain} cows {unit}", die=1),
    form("{captain} fails to cow {unit}", die=6),
    of=(challenge,),
)
def challenge_by_result(t: Sea, captain: Captain, unit: Unit, die: int) -> None:
    """A Savage challenge and its die."""
    with rolling(t, showing(captain, die)):
        make(t, challenge, captain=captain, unit=unit)


@GAME.shortcut(
    form("{captain} demands surrender", die=0), "{captain} demands surrender , rolling {die}", of=(challenge,)
)
def challenge_the_enemy(t: Sea, captain: Captain, die: int) -> None:
    """A Savage challenge to the player's latest opponent."""
    unit = enemy_of(t, captain.crew, f"{captain} challenges {{}}" + f", rolling {die}" * (die > 0))
    with rolling(t, *[showing(captain, die)] * (die > 0)):
        make(t, challenge, captain=captain, unit=unit)


@GAME.shortcut(
    form("{captain} is ousted by the Black Spot of {rival}", ousted=True),
    form("{captain} survives the Black Spot of {rival}", ousted=False),
    form("{captain} is ousted by the Black Spot", ousted=True, rival=None),
    form("{captain} survives the Black Spot", ousted=False, rival=None),
    of=(deliver,),
)
def mutiny_by_result(t: Sea, captain: Captain, rival: Captain | None, ousted: bool) -> None:
    """The card and the Captain's throw. The loser's fate is still rolled."""
    entered = captain.mutiny is (Mutiny.OUSTED if ousted else Mutiny.UPHELD)
    if entered and t.hearing.catching_up and not (rival or (ousted and is_ripe(t, captain))):
        return
    line = f"{captain} {'is ousted by' if ousted else 'survives'} the Black Spot of"
    face = 1 if ousted else 6
    again = [showing(captain, face)] if captain.reputations[Reputation.DISCIPLINARIAN] else []
    rival = rival or the_other(t, captain, "Who played the card?", line)
    with rolling(t, showing(captain, *[face] * t.figure(THROW)), *again):
        make(t, deliver, rival=rival, captain=captain, by_officer=False)
    if (captain.mutiny is Mutiny.OUSTED) != ousted:
        t.withhold(THROW, "No throw gives that result against so many dog points.")


@GAME.shortcut("{captain} gets the Black Spot", of=(deliver,))
def get_the_spot(t: Sea, captain: Captain) -> None:
    """From the only other player. With more, it asks who played the card."""
    rivals = [each for each in t.players if each is not captain]
    if rivals[1:]:
        ask("Who played the card?", *(f"{each} delivers the Black Spot to {captain}" for each in rivals))
    make(t, deliver, rival=rivals[0] if rivals else captain, captain=captain, by_officer=False)
