"""Shooting, melee and losses in one line. A cause or a count of foes is asked for only if a ruling turns on it."""

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import GAME, in_the_fight, is_on_the_table
from engine.pyrates.morale.leaders import LEADERLESS, lose_captain, lose_leader, lose_officer
from engine.pyrates.morale.losses import CAPTURE, Cause, lose, may_shake, suffer
from engine.pyrates.parley import at_peace, require_no_truce
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.shortcuts.dice import carry_out
from engine.pyrates.turn.initiative import ONE_ACTION
from engine.pyrates.turn.obeying import confront
from engine.pyrates.turn.shooting import come_under_fire, fire
from engine.pyrates.turn.upkeep import RECOVERY, heal, rest
from engine.pyrates.words import Deed, Leader, Mark, Plight, Weapon

GAME.add_parameters(Count("dead", 1, 999), Count("hurt", 1, 999), Count("kills", 0, 999))


def _lose(t: Sea, unit: Unit, count: int, cause: Cause | None, line: str) -> None:
    """`line` is what was said, to which the cause can be added."""
    matters = may_shake(t, unit, count) and count < unit.figures and not unit.broken
    cause = cause or (_evident_cause(unit) if t.hearing.catching_up else None)
    foes = _foes_of(t, unit) if cause is Cause.MELEE else 0
    if matters and cause is None:
        causes = ("to enemy fire", "in melee", "to an accident", "to capture")
        ask("The cause decides whether it tests its morale.", *(f"{line} {each}" for each in causes))
    if matters and cause is Cause.MELEE and not foes:
        reply = f"{unit} loses {count} figure{'s' * (count > 1)} to melee from {BLANK} foes"
        ask("It tests its morale only if it is outnumbered.", reply)
    make(t, lose, unit=unit, count=count, cause=cause or Cause.ACCIDENT, foes=foes)


def _evident_cause(unit: Unit) -> Cause | None:
    """The one kind of attack that it has been under in this turn."""
    hand_to_hand = unit.beset or (unit.is_party and unit.marks[Mark.BOARDING])
    if hand_to_hand == unit.deeds[Deed.FIRED_ON]:
        return None
    return Cause.MELEE if hand_to_hand else Cause.FIRE


def _foes_of(t: Sea, unit: Unit) -> int:
    """The figures of the enemies that are known to be engaged with it, or else of its latest opponent."""
    engaged = (each for each in t.units if each.foe is unit.owner and each.marks[Mark.ENGAGED])
    latest = unit.owner.opponent
    foes = [each for each in engaged if each.owner is unit.foe] or (in_the_fight(latest) if latest else [])
    return sum(map(_size, foes))


def _size(unit: Unit) -> int:
    return 0 if unit.uncounted else unit.figures


def enemy_of(t: Sea, unit: Unit, line: str) -> Unit:
    """For a line that names none. `line` is the same with a place for one."""
    latest = unit.owner.opponent
    rivals = [latest] if latest else [each for each in t.players if each is not unit.owner]
    if latest and at_peace(unit.owner, latest):
        rivals = [each for each in t.players if each is not unit.owner]
    rivals = [each for each in rivals if not at_peace(unit.owner, each)] or rivals
    enemies = [each for rival in rivals for each in in_the_fight(rival)]
    if enemies[1:]:
        ask("Against which unit?", *(line.format(each) for each in enemies))
    if not enemies:
        t.withhold(ONE_ACTION, "There is no enemy on the table.")
    return enemies[0] if enemies else unit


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
    leads = unit.leader in (Leader.OFFICER, Leader.ACTING) and unit.short_of_officers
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
        make(t, lose, unit=other, count=dead, cause=Cause.FIRE, foes=_size(unit))
        return
    make(t, fire, unit=unit, count=count, weapon=weapon, rival=other.owner)
    if not unit.deeds[Deed.DISSENTED]:
        make(t, come_under_fire, unit=other)


@GAME.shortcut(
    form("{unit} shoots at {other}", dead=0, hurt=0),
    form("{unit} shoots at {other} , killing {dead}", hurt=0),
    form("{unit} shoots at {other} , wounding {hurt}", dead=0),
    "{unit} shoots at {other} , killing {dead} and wounding {hurt}",
    form("{unit} shoots at the enemy", other=None, dead=0, hurt=0),
    form("{unit} shoots at the enemy , killing {dead}", other=None, hurt=0),
    form("{unit} shoots at the enemy , wounding {hurt}", other=None, dead=0),
    form("{unit} shoots at the enemy , killing {dead} and wounding {hurt}", other=None),
    of=(fire, lose, suffer, come_under_fire),
)
def shoot_at(t: Sea, unit: Unit, other: Unit | None, dead: int, hurt: int) -> None:
    """With whatever it has. The enemy is the latest opponent of its player."""
    results = " and ".join(f"{verb} {count}" for verb, count in (("killing", dead), ("wounding", hurt)) if count)
    other = other or enemy_of(t, unit, f"{unit} shoots at {{}}, {results}".rstrip(", "))
    fire_at(t, unit, 0, Weapon.SMALL_ARMS if unit.afield else Weapon.CANNON, other, dead)
    if hurt and not unit.deeds[Deed.DISSENTED]:
        make(t, suffer, unit=other, count=hurt)


@GAME.shortcut("{unit} kills {dead} of the enemy", of=(lose,))
def kill_the_enemy(t: Sea, unit: Unit, dead: int) -> None:
    """Those of its player's latest opponent."""
    kill_some(t, unit, dead, enemy_of(t, unit, f"{unit} kills {dead} figures of {{}}"), None)


@GAME.shortcut("{unit} wounds {hurt} of the enemy", of=(suffer,))
def wound_the_enemy(t: Sea, unit: Unit, hurt: int) -> None:
    """Those of its player's latest opponent."""
    make(t, suffer, unit=enemy_of(t, unit, f"{{}} suffers {hurt} wounds"), count=hurt)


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
        make(t, lose, unit=other, count=dead, cause=cause, foes=_size(unit))


@GAME.shortcut("{unit} fights {other} , losing {amount} and killing {kills}", of=(lose,))
def fight_a_round(t: Sea, unit: Unit, other: Unit, amount: int, kills: int) -> None:
    """A round of melee. Each side's loss is weighed against the numbers with which the round began."""
    require_no_truce(t, unit.owner, other.owner)
    confront(unit.owner, other.owner)
    for losers, count, foes in ((unit, amount, _size(other)), (other, kills, _size(unit))):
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
    beaten = [each for each in enemies if each.foe is captain or each.plight is Plight.SURRENDERED]
    latest = in_the_fight(captain.opponent) if captain.opponent else []
    victims = [unit] if unit else beaten or latest or enemies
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
        t.withhold(
            RECOVERY, f"{unit} has no wounded who are not resting.", remedy=gaps.NOT_WOUNDED(unit, unit.resting + 1)
        )
    make(t, rest, unit=unit, count=unit.wounded - unit.resting)


@GAME.shortcut("the wounded of {unit} recover", of=(heal,))
def heal_all(t: Sea, unit: Unit) -> None:
    """All of them have rested for a turn."""
    if unit.wounded <= 0:
        t.withhold(RECOVERY, f"{unit} has no wounded.", remedy=gaps.NOT_WOUNDED(unit, 1))
    make(t, heal, unit=unit, count=unit.wounded)
