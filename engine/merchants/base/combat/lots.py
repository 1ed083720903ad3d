"""Picking among several fighters: at random, or by a contest."""

from engine.core.abilities import extra_dice
from engine.core.markers import narration
from engine.core.pieces import Number
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.combat.stations import AtStation
from engine.merchants.base.pieces import Caribbean, Fighter, Station

# One flag for each of `t.fighters`.
Among = tuple[bool, ...]

_SIDES = range(2, 18)


class ShipContest(AtStation, of=Station):
    rivals_beaten = Number()


@narration
def _roll_call(t: Caribbean, among: Among) -> str:
    names = (fighter for fighter, counted in zip(t.fighters, among, strict=True) if counted)
    return ", ".join(f"{n} is {name}" for n, name in enumerate(names, 1))


def pick_at_random(t: Caribbean, roller: Fighter, among: Among) -> Fighter | None:
    count, face = sum(among), 1
    for sides in _SIDES:
        if sides <= len(t.fighters) and count == sides:
            face = t.total(roller, 1, f"who is hit: {_roll_call(t, among)}", sides)
    picked, passed = None, 0
    for fighter, counted in zip(t.fighters, among, strict=True):
        passed += counted
        if counted and passed == face:
            picked = fighter
    return picked


def leaders(t: Caribbean, among: Among) -> Among:
    """Those whom nobody among them is ahead of."""
    best = max(
        (ShipContest(f).rivals_beaten for f, counted in zip(t.fighters, among, strict=True) if counted), default=0
    )
    return tuple(counted and ShipContest(f).rivals_beaten == best for f, counted in zip(t.fighters, among, strict=True))


def leads_alone(t: Caribbean, fighter: Fighter, among: Among) -> bool:
    ahead = leaders(t, among)
    return sum(ahead) == 1 and any(leads and each is fighter for each, leads in zip(t.fighters, ahead, strict=True))


def dice_for(fighter: Fighter, skill: Skill) -> int:
    captain = fighter.as_captain
    dice = captain.influence if captain is not None and skill is Skill.INFLUENCE else fighter.leadership
    # With no dice on either side, the contest would be held again without end.
    return max(1, dice + (extra_dice(fighter.table, fighter, f"{skill}") if fighter.table.has_abilities() else 0))


def hold_contest(t: Caribbean, among: Among, skill: Skill) -> None:
    """Between the leaders. Those who are still level afterwards hold another."""
    entered = tuple(zip(t.fighters, leaders(t, among), strict=True))
    skulls = tuple(t.roll(f, dice_for(f, skill), f"{skill}") if there else -1 for f, there in entered)
    scores = tuple(score_of(t, f, skill, own, skulls) for f, own in zip(t.fighters, skulls, strict=True))
    for fighter, score in zip(t.fighters, scores, strict=True):
        ShipContest(fighter).rivals_beaten += sum(0 <= other < score for other in scores)


def score_of(t: Caribbean, fighter: Fighter, skill: Skill, own: int, skulls: tuple[int, ...]) -> int:
    tied = own > 0 and sum(other == own for other in skulls) > 1
    return 100 * own + (t.pips(fighter, dice_for(fighter, skill) - own) if tied else 0)
