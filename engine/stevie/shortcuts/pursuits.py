"""A chase that is told with its daylight, or only by its start or its end."""

from engine.core.dice import Roll
from engine.core.judging.shortcuts import ask, make, rolling
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.stevie.game import GAME, is_catching_up
from engine.stevie.meetings.battles import end_battle, require_both_at_large, show_fight
from engine.stevie.meetings.chases import chase, part_company
from engine.stevie.meetings.sails import Encounter, Sail, require_sail
from engine.stevie.pieces import Captain, Ledger, Stage, lead

GAME.add_parameters(Count("hours", least=1, most=10))


@GAME.shortcut(
    form("{captain} gives chase", fleeing=False),
    form("{captain} runs from the enemy", fleeing=True),
    form("{captain} chases {rival}", fleeing=False),
    of=(chase,),
)
def give_chase(t: Ledger, captain: Captain, fleeing: bool, rival: Captain | None = None) -> None:
    """It asks for the speeds. A table that catches up may go straight on to how it ended."""
    words = f"chases {rival}" if rival else "is chased" if fleeing else "gives chase"
    if not is_catching_up(t):
        ask("At what speeds?", f"{captain} {words} at speed {BLANK} against {BLANK}")
    if fleeing and captain.stage is Stage.IN_BATTLE:
        make(t, end_battle, captain=captain, won=False)
        return
    if rival:
        require_both_at_large(t, captain, rival)
    else:
        require_sail(t, captain, Sail.SIGHTED)
    t.remind(f'Say how it ends, or give the speeds, as in "{captain} {words} at speed 12 against 8".')


@GAME.shortcut(
    form("{captain} gives chase at speed {speed} against {theirs} with {hours} hour(s) of daylight", fleeing=False),
    form("{captain} is chased at speed {speed} against {theirs} with {hours} hour(s) of daylight", fleeing=True),
    of=(chase,),
)
def chase_by_daylight(t: Ledger, captain: Captain, speed: int, theirs: int, hours: int, fleeing: bool) -> None:
    """The hours are the roll."""
    with rolling(t, Roll(captain.name, faces=(str(hours),))):
        make(t, chase, captain=captain, speed=speed, theirs=theirs, fleeing=fleeing)


@GAME.shortcut("the chase of {captain} ends in battle", of=(show_fight, chase))
def catch_her(t: Ledger, captain: Captain) -> None:
    """For a chase that was worked out on the floor."""
    make(t, show_fight, captain=captain)


@GAME.shortcut("the chase of {captain} ends in the dark", of=(part_company, end_battle, chase))
def lose_her(t: Ledger, captain: Captain) -> None:
    """For a chase that was worked out on the floor. Dawn may find the two ships in sight."""
    if captain.stage is Stage.IN_BATTLE:
        make(t, end_battle, captain=captain, won=False)
    elif captain.stage is not Stage.AT_SEA or Encounter(lead(t, captain)).sail is not Sail.LOST:
        Encounter(require_sail(t, captain, Sail.SIGHTED)).sail = Sail.LOST
