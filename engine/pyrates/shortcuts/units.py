"""Parties and prizes in one line."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.pyrates.bases import man, take_base
from engine.pyrates.game import GAME
from engine.pyrates.parties import next_party, set_out
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.reputations import give_in
from engine.pyrates.shortcuts.talks import the_other
from engine.pyrates.turn.moving import Pace, march
from engine.pyrates.turn.orders import Order, give_order
from engine.pyrates.words import Base, Deed, Leader, Mark, Plight


@GAME.shortcut(
    form("{captain} sends out a party of {count} figure(s)", leader=None),
    "{captain} sends out a party of {count} figure(s) under {rank}",
    of=(set_out,),
)
def send_out(t: Sea, captain: Captain, count: int, leader: Leader | None) -> None:
    """It takes the first name that is free. An officer leads it, unless everybody goes."""
    _sent_out(t, captain, count, leader)


@GAME.shortcut(
    form("{captain} sends out a party", leader=None), "{captain} sends out a party under {rank}", of=(set_out,)
)
def send_some_out(t: Sea, captain: Captain, leader: Leader | None) -> None:
    """It asks how many."""
    under = f" under {leader}" if leader in (Leader.OFFICER, Leader.CAPTAIN) else ""
    ask("How many go?", f"{captain} sends out a party of {BLANK} figures{under}")


def _sent_out(t: Sea, captain: Captain, count: int, leader: Leader | None) -> Unit:
    unit, crew = next_party(t, captain), captain.crew
    everybody = not crew.uncounted and count == crew.figures
    usual = Leader.CAPTAIN if everybody and crew.leader is Leader.CAPTAIN else Leader.OFFICER
    make(t, set_out, unit=unit, count=count, leader=leader or usual)
    return unit


@GAME.shortcut(
    form("{captain} boards {rival} with {count} figure(s)", leader=None),
    "{captain} boards {rival} with {count} figure(s) under {rank}",
    form("{captain} boards with {count} figure(s)", leader=None, rival=None),
    form("{captain} boards with {count} figure(s) under {rank}", rival=None),
    of=(set_out, give_order),
)
def board_with(t: Sea, captain: Captain, rival: Captain | None, count: int, leader: Leader | None) -> None:
    """A boarding party sets out, and is ordered to board."""
    waiting = [unit for unit in captain.parties if t.hearing.catching_up and _is_ready(unit, count)]
    unit = waiting[0] if waiting else _sent_out(t, captain, count, leader)
    make(t, give_order, unit=unit, order=Order.BOARD, rival=rival)


def _is_ready(unit: Unit, count: int) -> bool:
    """It was formed on an earlier line, and has done nothing since."""
    fresh = unit.knows(Unit.figures) and unit.figures == count and unit.afield
    return fresh and not (unit.marks[Mark.BOARDING] or unit.deeds[Deed.MOVED])


@GAME.shortcut("{unit} takes over the {holding} of {rival}", of=(take_base, man))
def take_and_man(t: Sea, unit: Unit, base: Base, rival: Captain) -> None:
    """The boarders become its crew. A unit that has a base of its own leaves the new one unmanned."""
    make(t, take_base, captain=unit.owner, base=base, rival=rival)
    if unit.afield:
        make(t, man, unit=unit, base=base)


@GAME.shortcut("{captain} puts {count} figure(s) aboard the prize", of=(set_out, man))
def send_a_prize_crew(t: Sea, captain: Captain, count: int) -> None:
    """A party sets out under an officer, and mans a ship that has no crew."""
    make(t, man, unit=_sent_out(t, captain, count, None), base=Base.SHIP)


@GAME.shortcut("{party} advances", of=(march,))
def advance(t: Sea, unit: Unit) -> None:
    """The pace matters only to its shooting. It is taken to be cautious, which bars nothing."""
    make(t, march, unit=unit, pace=Pace.CAUTIOUS, homeward=False)
    t.remind(f'If it moved boldly it cannot shoot this turn: say "{unit} has moved boldly this turn".')


@GAME.shortcut("{unit} surrenders", of=(give_in,))
def surrender(t: Sea, unit: Unit) -> None:
    """To the enemy that it faces, or to the only other player. A failed test may have seen to it already."""
    if unit.plight is Plight.SURRENDERED:
        return
    victor = unit.foe or unit.owner.opponent or the_other(t, unit.owner, "To whom?", f"{unit} yields to")
    make(t, give_in, unit=unit, captain=victor)
