"""What a Captain's name does for him."""

from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import GAME, REPUTATIONS, require_grant
from engine.pyrates.measures import halved_die
from engine.pyrates.morale.losses import kill
from engine.pyrates.parley import require_no_truce
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import require_present
from engine.pyrates.words import Base, Chore, Deed, Doing, Mark, Plight, Reputation, Resolve, Trait

CHOOSE = REPUTATIONS.clause("choose")
INVENT = REPUTATIONS.clause("invent")
CHALLENGE = REPUTATIONS.clause("savage-challenge", 4)
DRIVE = REPUTATIONS.clause("disciplinarian-drive", 1)
HARSH_MIX = REPUTATIONS.clause("disciplinarian-mix")
MERCY = REPUTATIONS.clause("gallant-mercy")
PLEA = REPUTATIONS.clause("gallant-plea")
LAPSE = REPUTATIONS.clause("gallant-lapse", 1)
REPUTATIONS.example("ring-and-coffee", LAPSE)
GOODWILL = REPUTATIONS.clause("beloved-goodwill", 2)
SOFT_MIX = REPUTATIONS.clause("beloved-mix")


@GAME.effect("{captain} becomes {reputation}", under=CHOOSE)
def earn(t: Sea, captain: Captain, reputation: Reputation) -> None:
    """As the players or the scenario decide. It goes when another figure becomes Captain."""
    if reputation is Reputation.INVENTED:
        require_grant(t, INVENT)
    has = captain.reputations
    has[reputation] = True
    if has[Reputation.BELOVED] and has[Reputation.SAVAGE]:
        t.refuse(SOFT_MIX, "Nobody is both Beloved and Savage.")
    if has[Reputation.BELOVED] and has[Reputation.DISCIPLINARIAN]:
        t.refuse(HARSH_MIX, "Nobody is both Beloved and a Disciplinarian.")


def _require_foe(t: Sea, captain: Captain, unit: Unit) -> None:
    require_present(t, unit)
    if unit.owner is captain:
        t.withhold(CHOOSE, f"{unit} is on the same side.")


@GAME.move("{captain} challenges {unit}", under=CHALLENGE)
def challenge(t: Sea, captain: Captain, unit: Unit) -> None:
    """A Savage Captain demands surrender, before boarding or charging."""
    _require_foe(t, captain, unit)
    if not captain.reputations[Reputation.SAVAGE]:
        t.withhold(CHALLENGE, f"{captain} is not Savage.", remedy=gaps.NO_REPUTATION(captain, Reputation.SAVAGE))
    if unit.marks[Mark.ENGAGED] or (unit.deeds[Deed.CHALLENGED] and unit.foe is captain):
        t.withhold(CHALLENGE, f"{unit} has been challenged this turn, or is fighting already.")
    require_no_truce(t, captain, unit.owner)
    unit.deeds[Deed.CHALLENGED] = True
    weak = t.total(captain, 1, f"the challenge to {unit}") <= t.number(CHALLENGE)
    unit.resolve, unit.foe = Resolve.WEAK if weak else Resolve.DESPERATE, captain


@GAME.move("{captain} drives the crew", under=DRIVE)
def drive(t: Sea, captain: Captain) -> None:
    """A Disciplinarian adds to the ship's MA as it is reckoned."""
    if not captain.reputations[Reputation.DISCIPLINARIAN] or captain.base is not Base.SHIP:
        t.withhold(
            DRIVE,
            "That takes a Disciplinarian with a ship.",
            remedy=gaps.NO_REPUTATION(captain, Reputation.DISCIPLINARIAN),
        )
    if captain.doings[Doing.DRIVEN] or captain.doings[Doing.SAILED]:
        t.withhold(DRIVE, "This turn's MA is settled.", remedy=gaps.A_LATER_TURN())
    captain.allowance += halved_die(t, captain, "extra MA")
    captain.dogs += t.number(DRIVE)
    captain.doings[Doing.DRIVEN] = True


@GAME.effect("{unit} yields to {captain}")
def give_in(t: Sea, unit: Unit, captain: Captain) -> None:
    """It surrenders without being made to."""
    _require_foe(t, captain, unit)
    if unit.plight is Plight.SURRENDERED:
        t.withhold(MERCY, f"{unit} has surrendered already.", remedy=gaps.SURRENDERED(unit, captain))
    unit.marks[Mark.YIELDED] = not unit.broken
    unit.plight, unit.tests, unit.foe = Plight.SURRENDERED, 0, captain
    if captain.reputations[Reputation.GALLANT] and t.under(MERCY):
        unit.marks[Mark.SPARED] = True
        t.remind(f"{captain} may take its goods, and must leave it unhurt, free and safe.")


@GAME.effect("{captain} lets {unit} go")
def release(t: Sea, captain: Captain, unit: Unit) -> None:
    """A unit that has surrendered is at liberty. If its morale had failed, it still has to rally."""
    _require_foe(t, captain, unit)
    if unit.plight is not Plight.SURRENDERED:
        t.withhold(MERCY, f"{unit} has not surrendered.")
    shaken = Plight.FLEEING if unit.afield else Plight.COWERING
    unit.plight = Plight.STEADY if unit.marks[Mark.YIELDED] else shaken
    for mark in (Mark.YIELDED, Mark.SPARED, Mark.ENGAGED, Mark.HEMMED, Mark.ATTACKED):
        unit.marks[mark] = False


@GAME.effect("{captain} takes {unit} prisoner")
def imprison(t: Sea, captain: Captain, unit: Unit) -> None:
    """A unit that has surrendered leaves the table. Prisoners have a chapter that the text lacks."""
    _require_foe(t, captain, unit)
    if unit.plight is not Plight.SURRENDERED:
        t.withhold(MERCY, f"{unit} has not surrendered.", remedy=gaps.NOT_SURRENDERED(unit, captain))
    if unit.marks[Mark.SPARED] and unit.foe is captain:
        t.refuse(MERCY, f"{unit} yielded to a Gallant Captain, and goes free.")
    kill(t, unit, unit.figures)
    t.clock.afoot[Chore.PRISONERS] = True


@GAME.effect(
    form("the table finds the plea of {unit} convincing", convincing=True),
    form("the table finds the plea of {unit} unconvincing", convincing=False),
    under=PLEA,
)
def judge_plea(t: Sea, unit: Unit, convincing: bool) -> None:
    """A plea to a Gallant Captain to leave some trinket or treasure."""
    unit.marks[Mark.PLEADED] = convincing


@GAME.effect("{captain} spurns a convincing plea")
def spurn_plea(t: Sea, captain: Captain) -> None:
    """He takes the trinket all the same, perhaps from a figure that no player commands."""
    if captain.reputations[Reputation.GALLANT] and t.under(LAPSE):
        captain.dogs += t.number(LAPSE)
        captain.reputations[Reputation.GALLANT] = False


@GAME.effect("{captain} takes the treasure of {unit}")
def take_treasure(t: Sea, captain: Captain, unit: Unit) -> None:
    """After a convincing plea, it costs a Gallant Captain his name."""
    _require_foe(t, captain, unit)
    if unit.marks[Mark.PLEADED]:
        spurn_plea(t, captain)
    unit.marks[Mark.PLEADED], unit.marks[Mark.LOOT], captain.traits[Trait.TREASURE] = False, False, True


@GAME.move("{captain} calls on goodwill", under=GOODWILL)
def call_on_goodwill(t: Sea, captain: Captain) -> None:
    """A Beloved Captain makes up a short share-out. The enticements are only for paying the crew."""
    if not captain.reputations[Reputation.BELOVED] or captain.traits[Trait.NO_GOODWILL]:
        t.withhold(GOODWILL, "That takes a Beloved Captain who has not yet called on it.")
    captain.enticements += t.total(captain, t.number(GOODWILL), "goodwill")
    captain.traits[Trait.NO_GOODWILL] = True
