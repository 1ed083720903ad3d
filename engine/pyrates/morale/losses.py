"""Losing figures: the threshold, the tests that fall due, and the crew's grumbling."""

from engine.core.parameters import Count, OneOf
from engine.core.pieces import Named
from engine.pyrates import gaps
from engine.pyrates.game import A_NUMBER, GAME, MORALE, MUTINY, REPUTATIONS, worth
from engine.pyrates.morale.flight import flee_again
from engine.pyrates.morale.leaders import WOUNDS, give_captain_the_lead, vacate
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import EVERY_LOSS, require_present
from engine.pyrates.words import Deed, Doing, Folk, Mark, Nerve, Plight, Reputation

THRESHOLD = MORALE.clause("threshold", 2, fixed=A_NUMBER, least=1)
ENEMY_FIRE = MORALE.clause("enemy-fire")
OUTNUMBERED = MORALE.clause("outnumbered-melee")
ACCIDENT = MORALE.clause("accident")
CAPTURE = MORALE.clause("capture")
STRAGGLERS = MORALE.clause("stragglers")
STRAGGLERS_COUNT = MORALE.clause("stragglers-count")
FLIGHT_STRAGGLERS = MORALE.clause("flight-stragglers")
MORALE.example("errand", STRAGGLERS)
TIMOROUS = MORALE.clause("timorous", 1)
STALWART = MORALE.clause("stalwart", 1)
FANATICS = MORALE.clause("fanatics", 2)
AGREE_THRESHOLDS = MORALE.clause("agree-thresholds")
TERROR = MORALE.clause("terror")
FLEE_AGAIN = MORALE.clause("flee-again")
LOSSES = MUTINY.clause("losses", 1)
GALLANT_MERCHANTS = REPUTATIONS.clause("gallant-merchants")

FIRST_TEST = MORALE.dispute(
    "first-test",
    (THRESHOLD, ENEMY_FIRE, EVERY_LOSS),
    "Does the loss that brings a unit down to its threshold cause a test?",
    {"next-loss": "No: a party of 12 first tests as it falls to 5.", "on-reaching": "Yes: it tests as it falls to 6."},
    "The unit reaches the threshold and then loses a figure, and the example's party of 6 is only liable to tests.",
)
FIRE_OR_MELEE = MORALE.dispute(
    "fire-or-melee",
    (ENEMY_FIRE, OUTNUMBERED),
    "Fire and melee share one garbled line. Which of them shakes a unit only if the enemy outnumbers it?",
    {
        "any-fire": "Melee alone, and equal numbers do not outnumber.",
        "outnumbered-both": "Both.",
        "ties-count": "Melee alone, and equal numbers are enough.",
    },
    "It reads as two items of a list run together, with the numbers belonging to the melee.",
)
TEST_PER_LOSS = MORALE.dispute(
    "test-per-loss",
    (EVERY_LOSS, FLEE_AGAIN),
    "One volley kills several figures of a unit at its threshold. How many tests are rolled?",
    {"per-figure": "One for each figure, until one fails.", "per-action": "One in all."},
    "The text speaks of losing a figure, and rolls again after each later loss.",
)
WHAT_IS_LOST = MUTINY.dispute(
    "what-is-lost",
    (LOSSES, STRAGGLERS),
    "Does a wounded figure count as lost, for dog points and for morale?",
    {"dead-or-captured": "No: the wounded are still survivors.", "wounded-too": "Yes: a wound is a loss."},
    "Rum always wounds somebody, and would otherwise hand back the point that it takes away.",
)


class Cause(Named):
    FIRE = "enemy fire"
    MELEE = "melee"
    ACCIDENT = "an accident"
    CAPTURE = "capture"


GAME.add_parameters(
    OneOf.of("cause", (Cause.FIRE, Cause.ACCIDENT, Cause.CAPTURE)),
    OneOf.of("attack", (Cause.FIRE, Cause.MELEE), fills="cause"),
    Count("foes", 1, 999),
)


def threshold(t: Sea, unit: Unit) -> int:
    usual = (unit.strength + t.number(THRESHOLD) - 1) // t.number(THRESHOLD)
    if unit.nerve is Nerve.TIMOROUS:
        return usual + worth(t, TIMOROUS)
    if unit.nerve is Nerve.STALWART:
        return usual - worth(t, STALWART)
    return usual - worth(t, FANATICS) if unit.nerve is Nerve.FANATICAL else usual


@GAME.check("{unit} has a threshold of {amount}")
def has_threshold(t: Sea, unit: Unit, amount: int) -> bool:
    """At or under this many figures, a loss may shake it."""
    return max(0, threshold(t, unit)) == amount


@GAME.check("{unit} is at its threshold")
def is_at_threshold(t: Sea, unit: Unit) -> bool:
    """Or under it, so that its next loss may shake it."""
    return _headcount(t, unit) <= threshold(t, unit)


def _out_of_the_count(t: Sea, unit: Unit) -> int:
    return unit.wounded if unit.wounded > 0 and t.reading(WHAT_IS_LOST) == "wounded-too" else 0


def survivors(t: Sea, captain: Captain) -> int:
    return sum(unit.figures + unit.strays + max(0, unit.lent) - _out_of_the_count(t, unit) for unit in captain.units)


def _headcount(t: Sea, unit: Unit) -> int:
    away = unit.strays if unit.strays > 0 and not t.under(STRAGGLERS_COUNT) else 0
    return unit.figures + away - _out_of_the_count(t, unit)


def may_shake(t: Sea, unit: Unit, count: int) -> bool:
    """Whether losing so many would take it far enough for the cause to matter."""
    if unit.uncounted:
        return False
    return _headcount(t, unit) - count < threshold(t, unit) + (t.reading(FIRST_TEST) == "on-reaching")


def _shake(t: Sea, unit: Unit, count: int) -> None:
    """For a loss that has been taken off already."""
    left, limit = _headcount(t, unit), threshold(t, unit) + (t.reading(FIRST_TEST) == "on-reaching")
    tests = min(count, limit - left) if left > 0 else 0
    if tests > 0 and (tests > 1 or left + count < limit) and not t.under(EVERY_LOSS):
        tests = int(left + count >= limit)
    if tests > 1 and t.reading(TEST_PER_LOSS) == "per-action":
        tests = 1
    unit.tests += max(0, tests)


def _mourn(t: Sea, captain: Captain) -> None:
    if captain.folk is Folk.PYRATES and not captain.doings[Doing.BEREAVED]:
        captain.dogs += worth(t, LOSSES)
    captain.doings[Doing.BEREAVED] = True


def remove(t: Sea, unit: Unit, count: int) -> None:
    """Ordinary hands go first, and the Captain last."""
    if unit.uncounted:
        t.remind(f'Nobody has counted {unit}, so say when it tests its morale, or that it "has" so many figures.')
        return
    unit.figures = left = max(0, unit.figures - count)
    if unit.marks[Mark.ESCORTING] and left <= 1:
        give_captain_the_lead(unit)
    if left == 0 and not unit.leaderless:
        vacate(t, unit)
    if not unit.officers_uncounted:
        unit.officers = min(unit.officers, max(0, left - (not unit.leaderless) - unit.marks[Mark.ESCORTING]))
    unit.wounded = min(unit.wounded, left)
    if left == 0:
        unit.tests = 0


def _demoralises(t: Sea, unit: Unit, cause: Cause, foes: int) -> bool:
    if cause is Cause.ACCIDENT:
        return t.under(ACCIDENT)
    if cause is Cause.CAPTURE:
        return t.under(CAPTURE)
    reading = t.reading(FIRE_OR_MELEE)
    if cause is Cause.MELEE:
        return t.under(OUTNUMBERED) and foes + (reading == "ties-count") > unit.figures
    if reading == "outnumbered-both" and foes == 0:
        t.withhold(ENEMY_FIRE, 'Under this reading the numbers matter. Add something like "from 9 foes".')
    return t.under(ENEMY_FIRE) and (reading != "outnumbered-both" or foes > unit.figures)


def _require_figures(t: Sea, unit: Unit, count: int) -> None:
    if not unit.uncounted and count > unit.figures:
        t.withhold(THRESHOLD, f"{unit} has only {unit.figures}.", remedy=gaps.NOT_SENT_OUT(unit))


@GAME.effect(
    "{unit} loses {count} figure(s) to {cause}", "{unit} loses {count} figure(s) to {attack} from {foes} foe(s)"
)
def lose(t: Sea, unit: Unit, count: int, cause: Cause, foes: int = 0) -> None:
    """The dice for shooting and melee are not in the text, so the referee gives their result."""
    _require_figures(t, unit, count)
    shaking = may_shake(t, unit, count) and _demoralises(t, unit, cause, foes)
    remove(t, unit, count)
    _mourn(t, unit.owner)
    if unit.gone:
        return
    if cause in (Cause.FIRE, Cause.MELEE):
        unit.deeds[Deed.FIRED_ON if cause is Cause.FIRE else Deed.SET_UPON] = True
    if unit.broken and t.under(FLEE_AGAIN):
        flee_again(t, unit)
    elif _yields_to_gallantry(t, unit):
        unit.marks[Mark.YIELDED] = not unit.broken
        unit.plight, unit.tests = Plight.SURRENDERED, 0
    elif shaking:
        _shake(t, unit, count)


def _yields_to_gallantry(t: Sea, unit: Unit) -> bool:
    foe = unit.foe
    if unit.owner.folk is not Folk.MERCHANTS or foe is None or not foe.reputations[Reputation.GALLANT]:
        return False
    return _headcount(t, unit) <= threshold(t, unit) and t.under(GALLANT_MERCHANTS)


@WOUNDS.listen
def wound(t: Sea, unit: Unit, count: int) -> None:
    hurt = count if unit.uncounted else max(0, min(count, unit.figures - unit.wounded))
    unit.wounded += hurt
    if hurt > 0 and t.reading(WHAT_IS_LOST) == "wounded-too":
        _mourn(t, unit.owner)
        if not unit.broken:
            _shake(t, unit, hurt)


@GAME.effect("{unit} suffers {count} wound(s)")
def suffer(t: Sea, unit: Unit, count: int) -> None:
    """That many fit figures are wounded."""
    _require_figures(t, unit, count + unit.wounded)
    wound(t, unit, count)


@GAME.effect("{unit} leaves {count} straggler(s)")
def straggle(t: Sea, unit: Unit, count: int) -> None:
    """They are out of its headcount, and still alive."""
    if unit.broken and not t.under(FLIGHT_STRAGGLERS):
        t.withhold(FLIGHT_STRAGGLERS, "A house rule keeps a fleeing unit together.")
    send_away(t, unit, count)


def send_away(t: Sea, unit: Unit, count: int) -> None:
    _require_figures(t, unit, count + 1)
    remove(t, unit, count)
    unit.strays += count
    if not t.under(STRAGGLERS):
        _shake(t, unit, count)


@GAME.effect("{unit} regains {count} figure(s)", under=STRAGGLERS_COUNT)
def regain(t: Sea, unit: Unit, count: int) -> None:
    """Stragglers catch up, or figures come off their duty."""
    if count > unit.strays:
        t.withhold(STRAGGLERS_COUNT, f"{unit} has {unit.strays} away.")
    unit.figures += count
    unit.strays = max(0, unit.strays - count)


@GAME.effect("{unit} gains {count} figure(s)")
def reinforce(t: Sea, unit: Unit, count: int) -> None:
    """Turncoats, freed prisoners or newcomers. Those past its starting strength are added to that too."""
    require_present(t, unit)
    unit.figures += count
    if not unit.uncounted:
        unit.strength = max(unit.strength, unit.figures + unit.strays)


@GAME.effect("the table rates {unit} as {nerve}", under=AGREE_THRESHOLDS)
def rate(t: Sea, unit: Unit, nerve: Nerve) -> None:
    """Before the unit has lost anybody."""
    if unit.figures + unit.strays < unit.strength:
        t.withhold(AGREE_THRESHOLDS, f"That is agreed beforehand, and {unit} has had losses.")
    unit.nerve = nerve


@GAME.effect("{unit} is terrified", under=TERROR)
def terrify(t: Sea, unit: Unit) -> None:
    """A card or the scenario calls for a morale test."""
    require_present(t, unit)
    unit.tests += 1


def kill(t: Sea, unit: Unit, count: int = 1) -> None:
    """Figures of a unit that is broken already, and so takes no further test."""
    remove(t, unit, count)
    _mourn(t, unit.owner)


def suffer_politics(t: Sea, unit: Unit) -> None:
    """For one figure that has been taken off already."""
    _mourn(t, unit.owner)
    if not unit.broken and t.under(ACCIDENT):
        _shake(t, unit, 1)
