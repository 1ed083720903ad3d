"""Whether scenarios pin a clause: tamper with it, and see if one of its own fails on an outcome."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from engine.core.analysis.comparison import Outcome, first_difference, outcomes, rulings
from engine.core.clauses import Clause
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.rulebook.wording import scenarios_of
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import Scenario, ScenarioStep
from engine.core.sentences import Kind
from engine.core.umpire import Umpire

LEAST_PERCENT = 95


class Bite(StrEnum):
    """The ways of failing that count."""

    FACT = "a fact changes"
    DICE = "the dice change"
    LIFTED = "a refusal is lifted"
    UNGRANTED = "what it grants is refused"


@dataclass(frozen=True)
class ClauseAudit:
    """`why` names the scenario that pins the clause, or says why none does."""

    clause: str
    bite: Bite | None
    why: str


def is_enough(findings: Sequence[ClauseAudit]) -> bool:
    return 100 * sum(finding.bite is not None for finding in findings) >= LEAST_PERCENT * len(findings)


def examine(clause: Clause, games: Sequence[Game], house: House = NO_HOUSE) -> ClauseAudit:
    """A worked example rules on nothing itself, so it is the clause that it shows that is tampered with."""
    target = clause.example_of or clause
    if target.id in house.off:
        return ClauseAudit(clause.id, None, "A house rule has switched it off.")
    if not (trials := list(_tamperings(target, house))):
        why = target.why_fixed or "Other rules rest on it."
        return ClauseAudit(clause.id, None, f"It is fixed and has no number. {why}")
    for scenario in scenarios_of(clause):
        if expected := _as_written(scenario, games, house):
            for change, tampered in trials:
                if bite := _bite(target, scenario.steps, expected, house, Umpire(games, tampered)):
                    shows = f"It is an example of {target.id}. " if clause.example_of else ""
                    return ClauseAudit(clause.id, bite, f'{shows}{change}, {bite} in "{scenario.name}".')
    tried = " or ".join(dict.fromkeys("switching it off" if target.id in h.off else "a nudge" for _, h in trials))
    return ClauseAudit(clause.id, None, f"No scenario of its own fails on an outcome after {tried}.")


def _tamperings(clause: Clause, house: House) -> Iterator[tuple[str, House]]:
    if not clause.fixed:
        yield "Switched off", replace(house, off=house.off | {clause.id})
    for name, number in house.numbers_of(clause).items():
        for nudged in (number + 1, number - 1):
            if nudged >= clause.least:
                numbers = {**house.numbers, clause.number_id(name): nudged}
                yield f"With {name or 'its number'} at {nudged}", replace(house, numbers=numbers)


def _as_written(scenario: Scenario, games: Sequence[Game], house: House) -> list[Ruling]:
    """A scenario that fails already can show nothing, and gives no steps."""
    given = list(rulings(Umpire(games, house), scenario.steps))
    return [] if len(given) < len(scenario.steps) or any(each.verdict is Verdict.FAILS for each in given) else given


def _bite(
    clause: Clause, steps: Sequence[ScenarioStep], expected: Sequence[Ruling], house: House, tampered: Umpire
) -> Bite | None:
    """How the scenario fails before the `tampered` umpire, if in a way that counts."""
    found = first_difference(steps, expected, outcomes(tampered, steps), partial(_differ, tampered))
    if found is None:
        return None
    at, was, now = found
    if isinstance(now, InputError):
        # It counts only if other dice were due before this step.
        list(rulings(usual := Umpire(tampered.games, house), steps[:at]))
        return Bite.DICE if _dice_due(usual) != _dice_due(tampered) else None
    if was.on_a_check:
        return Bite.FACT
    if was.turned_down:
        return Bite.LIFTED
    if now.turned_down:
        settled = next((each for each in expected[at:] if not each.question), was)
        return Bite.UNGRANTED if _grants(clause, settled, now, tampered.house) else None
    return Bite.DICE if now.question and now.question.dice else None


def _differ(umpire: Umpire, step: ScenarioStep, was: Ruling, now: Outcome) -> bool:
    """Citations, and checks on the ruling itself, are passed over."""
    if isinstance(now, InputError):
        return True
    if was.on_a_check:
        return (
            now.verdict is Verdict.FAILS
            and umpire.read(step.text, step.checks)[0].sentence.kind is not Kind.EXPECTATION
        )
    return was.turned_down != now.turned_down or bool(now.question and not was.question)


def _dice_due(umpire: Umpire) -> tuple[int, str] | None:
    question = umpire.question
    return (question.dice, question.player) if question and question.dice else None


def _grants(clause: Clause, allowed: Ruling, refused: Ruling, tampered: House) -> bool:
    """The move stood on this clause. A nudge that only leaves a captain short of something else does not count."""
    if allowed.verdict is not Verdict.ALLOWED or clause.id not in allowed.clauses:
        return False
    return clause.id in tampered.off or clause.id == next(iter(refused.clauses))
