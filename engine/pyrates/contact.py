"""Base contact, and the little that the text says of melee."""

from engine.core.sentences import form
from engine.pyrates.game import GAME, GLOSSARY, MORALE, MUTINY, require_grant
from engine.pyrates.morale.flight import at_bay
from engine.pyrates.morale.leaders import LEADERLESS
from engine.pyrates.parley import require_no_truce
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.reputations import MERCY
from engine.pyrates.turn.initiative import ONE_ACTION, acts, require_present
from engine.pyrates.turn.moving import ACTIONS_STAND
from engine.pyrates.turn.obeying import confront, require_warlike
from engine.pyrates.turn.orders import MELEE
from engine.pyrates.words import Doing, Leader, Mark, Plight

BASE_TO_BASE = GLOSSARY.clause("base-to-base")
ENGAGED = GLOSSARY.clause("engaged")
IN_MELEE = GLOSSARY.clause("melee")
QUOTA = GLOSSARY.clause("melee-quota")
WORTH = GLOSSARY.clause("figure-worth", 2, captain=3)
BYPASS = MORALE.clause("bypass")
CONTACTED = MORALE.clause("cowering-contacted")
SLUGGISH = MUTINY.clause("sluggish-charge")
MELEE_DRAW = MUTINY.clause("melee-draw")


def require_enemies(t: Sea, unit: Unit, other: Unit) -> None:
    require_present(t, unit)
    require_present(t, other)
    if unit.owner is other.owner:
        t.withhold(ENGAGED, "They are on the same side.")


@GAME.effect(
    form("{unit} touches {other}", nearly=False), form("{unit} counts as touching {other}", nearly=True), under=ENGAGED
)
def touch(t: Sea, unit: Unit, other: Unit, nearly: bool) -> None:
    """A figure of the first has come into base contact with an enemy, or so near that the players agree it has."""
    require_enemies(t, unit, other)
    if nearly:
        require_grant(t, BASE_TO_BASE)
    if unit.broken:
        t.refuse(BYPASS, f"{unit} is {unit.plight}, and keeps clear of enemies.")
    if unit.leaderless and not unit.beset:
        t.refuse(LEADERLESS, f"{unit} has no leader, and does not close with an enemy.")
    if other.marks[Mark.SPARED] and other.foe is unit.owner:
        t.refuse(MERCY, f"{other} yielded to a Gallant Captain, and is not to be harmed.")
    require_no_truce(t, unit.owner, other.owner)
    unit.marks[Mark.ENGAGED], other.marks[Mark.ENGAGED] = True, True
    unit.foe, other.foe = other.owner, unit.owner
    if other.plight is Plight.COWERING and t.under(CONTACTED):
        other.plight = at_bay(other)
    if not other.is_party and other.owner.doings[Doing.STEERED] and not t.under(ACTIONS_STAND):
        other.owner.doings[Doing.STEERED] = False
        t.remind(f"Take back the steering of {other.owner}.")


@GAME.effect("{unit} is clear of the melee", under=IN_MELEE)
def come_clear(t: Sea, unit: Unit) -> None:
    """None of its figures is engaged any more. Say it of each unit."""
    unit.marks[Mark.ENGAGED] = False
    if unit.plight is Plight.BREAKING_OFF:
        unit.plight = Plight.FLEEING
    elif unit.plight is Plight.CORNERED:
        unit.plight = Plight.FLEEING if unit.afield else Plight.COWERING


@GAME.effect("{unit} counts its MQ", under=QUOTA)
def count_quota(t: Sea, unit: Unit) -> None:
    """The result is what the whole unit is worth in a melee, by rank alone."""
    quota = unit.figures
    if t.under(WORTH):
        quota += (unit.officers + (unit.leader is Leader.OFFICER)) * (t.number(WORTH) - 1)
        quota += t.number(WORTH, "captain") - 1 if unit.holds_the_captain or unit.leader is Leader.ACTING else 0
    t.clock.result = quota


@GAME.move(
    "{unit} charges with a bonus roll of {amount}",
    "{unit} charges {rival} with a bonus roll of {amount}",
    under=ONE_ACTION,
)
def charge(t: Sea, unit: Unit, amount: int, rival: Captain | None = None) -> None:
    """The bonus dice are in a chapter that the text lacks. The result is what is left of them."""
    require_warlike(t, unit, rival)
    if acts(t, unit, MELEE):
        t.clock.result = max(0, amount - unit.owner.dogs) if t.under(SLUGGISH) else amount
        confront(unit.owner, rival)


@GAME.effect("{unit} draws a melee with {other}", under=MELEE_DRAW)
def weigh_draw(t: Sea, unit: Unit, other: Unit) -> None:
    """Says which side has fewer dog points. The table decides how much that counts."""
    require_enemies(t, unit, other)
    ours, theirs = unit.owner, other.owner
    t.clock.favoured = ours if ours.dogs < theirs.dogs else theirs if theirs.dogs < ours.dogs else None
