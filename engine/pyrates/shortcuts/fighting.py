"""Shooting, melee and losses in one line. A cause or a count of foes is asked for only if a ruling turns on it."""

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.pyrates.game import GAME, is_on_the_table
from engine.pyrates.morale.leaders import LEADERLESS, lose_captain, lose_leader, lose_officer
from engine.pyrates.morale.losses import CAPTURE, Cause, lose, may_shake, suffer
from engine.pyrates.parley import require_no_truce
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.shortcuts.dice import carry_out
from engine.pyrates.turn.obeying import confront
from engine.pyrates.turn.shooting import come_under_fire, fire
from engine.pyrates.turn.upkeep import RECOVERY, heal, rest
from engine.pyrates.words import Deed, Leader, Mark, Weapon

GAME.add_parameters(Count("dead", 1, 999), Count("hurt", 1, 999), Count("kills", 0, 999))


def _lose(t: Sea, unit: Unit, count: int, cause: Cause | None, line: str) -> None:
    """`line` is what was said, to which the cause can be added."""
    matters = count < unit.figures and not unit.broken and may_shake(t, unit, count)
    foes = _foes_of(t, unit) if cause is Cause.MELEE else 0
    if matters and cause is None:
        causes = ("to enemy fire", "in melee", "to an accident", "to capture")
        ask("The cause decides whether it tests its morale.", *(f"{line} {each}" for each in causes))
    if matters and cause is Cause.MELEE and not foes:
        reply = f"{unit} loses {count} figure{'s' * (count > 1)} to melee from {BLANK} foes"
        ask("It tests its morale only if it is outnumbered.", reply)
    make(t, lose, unit=unit, count=count, cause=cause or Cause.ACCIDENT, foes=foes)


def _foes_of(t: Sea, unit: Unit) -> int:
    """The figures of the enemies that are known to be engaged with it."""
    engaged = (each for each in t.units if each.foe is unit.owner and each.marks[Mark.ENGAGED])
    return sum(each.figures for each in engaged if each.owner is unit.foe)


@GAME.shortcut(
    form("{unit} loses {count} figure(s)", cause=None),
    form("{unit} loses {count} figure(s) in melee", cause=Cause.MELEE),
    of=(lose,),
)
def lose_some(t: Sea, unit: Unit, count: int, cause: Cause | None) -> None:
    """The cause, or the number of foes, is asked for if it decides a morale test."""
    _lose(t, unit, count, cause, f"{unit} loses {count} figure{'s' * (count > 1)}")


@GAME.shortcut(
    form("{unit} has {dead} killed and {hurt} wounded", cause=None),
    form("{unit} has {dead} killed and {hurt} wounded in melee", cause=Cause.MELEE),
    "{unit} has {dead} killed and {hurt} wounded to {cause}",
    of=(lose, suffer),
)
def count_casualties(t: Sea, unit: Unit, dead: int, hurt: int, cause: Cause | None) -> None:
    """All that one volley or one round did to it."""
    _lose(t, unit, dead, cause, f"{unit} has {dead} killed and {hurt} wounded")
    make(t, suffer, unit=unit, count=hurt)


@GAME.shortcut(
    form("the leader of {unit} is lost", cause=None),
    form("the leader of {unit} is lost in melee", cause=Cause.MELEE),
    "the leader of {unit} is lost to {cause}",
    of=(lose_leader, lose),
)
def leader_falls(t: Sea, unit: Unit, cause: Cause | None) -> None:
    """Killed or taken. It loses both its leader and the figure."""
    make(t, lose_leader, unit=unit)
    _lose(t, unit, 1, cause, f"the leader of {unit} is lost")


@GAME.shortcut(
    form("an officer of {unit} is lost", cause=None),
    form("an officer of {unit} is lost in melee", cause=Cause.MELEE),
    "an officer of {unit} is lost to {cause}",
    of=(lose_officer, lose_leader, lose),
)
def officer_falls(t: Sea, unit: Unit, cause: Cause | None) -> None:
    """A spare officer if it has one, and otherwise the officer who leads it."""
    leads = unit.leader in (Leader.OFFICER, Leader.ACTING) and unit.officers <= 0
    make(t, lose_leader if leads else lose_officer, unit=unit)
    _lose(t, unit, 1, cause, f"an officer of {unit} is lost")


@GAME.shortcut(
    form("the Captain of {captain} is lost", cause=None),
    form("the Captain of {captain} is lost in melee", cause=Cause.MELEE),
    "the Captain of {captain} is lost to {cause}",
    of=(lose_leader, lose_captain, lose),
)
def captain_falls(t: Sea, captain: Captain, cause: Cause | None) -> None:
    """Killed or taken, whichever unit he is with."""
    unit = next((each for each in captain.units if each.holds_the_captain), captain.crew)
    if not unit.holds_the_captain:
        t.withhold(LEADERLESS, f"{captain} has no Captain.")
    make(t, lose_captain if unit.is_party else lose_leader, unit=unit)
    _lose(t, unit, 1, cause, f"the Captain of {captain} is lost")


@GAME.shortcut(
    form("{unit} fires its {weapon} at {other}", count=0, dead=0),
    form("{unit} fires {count} {weapon} at {other}", dead=0),
    form("{unit} fires its {weapon} at {other} , killing {dead}", count=0),
    "{unit} fires {count} {weapon} at {other} , killing {dead}",
    of=(fire, lose, come_under_fire),
)
def fire_at(t: Sea, unit: Unit, count: int, weapon: Weapon, other: Unit, dead: int) -> None:
    """The action, and what it did."""
    if dead:
        carry_out(t, fire, unit, count=count, weapon=weapon, rival=other.owner)
        make(t, lose, unit=other, count=dead, cause=Cause.FIRE, foes=unit.figures)
        return
    make(t, fire, unit=unit, count=count, weapon=weapon, rival=other.owner)
    if not unit.deeds[Deed.DISSENTED]:
        make(t, come_under_fire, unit=other)


@GAME.shortcut(
    form("{unit} kills {dead} figure(s) of {other}", cause=None),
    form("{unit} kills {dead} figure(s) of {other} by fire", cause=Cause.FIRE),
    form("{unit} kills {dead} figure(s) of {other} in melee", cause=Cause.MELEE),
    of=(lose,),
)
def kill_some(t: Sea, unit: Unit, dead: int, other: Unit, cause: Cause | None) -> None:
    """The result of an attack, with any truce checked. It spends no initiative."""
    require_no_truce(t, unit.owner, other.owner)
    confront(unit.owner, other.owner)
    if cause is None:
        _lose(t, other, dead, None, f"{other} loses {dead} figure{'s' * (dead > 1)}")
    else:
        make(t, lose, unit=other, count=dead, cause=cause, foes=unit.figures)


@GAME.shortcut("{unit} fights {other} , losing {amount} and killing {kills}", of=(lose,))
def fight_a_round(t: Sea, unit: Unit, other: Unit, amount: int, kills: int) -> None:
    """A round of melee. Each side's loss is weighed against the numbers with which the round began."""
    require_no_truce(t, unit.owner, other.owner)
    confront(unit.owner, other.owner)
    for losers, count, foes in ((unit, amount, other.figures), (other, kills, unit.figures)):
        if count:
            make(t, lose, unit=losers, count=count, cause=Cause.MELEE, foes=foes)


@GAME.shortcut(
    form("{captain} takes {count} prisoner(s)", unit=None),
    "{captain} takes {count} prisoner(s) from {unit}",
    of=(lose,),
)
def take_prisoners(t: Sea, captain: Captain, count: int, unit: Unit | None) -> None:
    """With no unit named, they are from the only one that faces this player."""
    enemies = [each for each in t.units if each.owner is not captain and is_on_the_table(each)]
    victims = [unit] if unit else [each for each in enemies if each.foe is captain] or enemies
    if victims[1:]:
        ask("From which unit?", *(f"{captain} takes {count} prisoners from {each}" for each in victims))
    if not victims or victims[0].owner is captain:
        t.withhold(CAPTURE, "Prisoners are taken from another player.")
    for each in victims:
        require_no_truce(t, captain, each.owner)
        make(t, lose, unit=each, count=count, cause=Cause.CAPTURE)


@GAME.shortcut("the wounded of {unit} rest", of=(rest,))
def rest_all(t: Sea, unit: Unit) -> None:
    """All of them, for this turn."""
    if unit.wounded <= unit.resting:
        t.withhold(RECOVERY, f"{unit} has no wounded who are not resting.")
    make(t, rest, unit=unit, count=unit.wounded - unit.resting)


@GAME.shortcut("the wounded of {unit} recover", of=(heal,))
def heal_all(t: Sea, unit: Unit) -> None:
    """All of them have rested for a turn."""
    if unit.wounded <= 0:
        t.withhold(RECOVERY, f"{unit} has no wounded.")
    make(t, heal, unit=unit, count=unit.wounded)
