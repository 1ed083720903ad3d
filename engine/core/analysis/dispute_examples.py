"""A situation on which a dispute's readings differ, found by playing its scenarios under each of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.core.analysis.comparison import first_difference, rulings
from engine.core.clauses import Dispute
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.reading.expectations import summary
from engine.core.rulebook.wording import scenarios_of
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import ScenarioStep
from engine.core.umpire import Umpire


@dataclass(frozen=True)
class Situation:
    """`sentences` can be given to `ask`. `outcomes` says what comes of them under each reading."""

    sentences: tuple[str, ...]
    outcomes: Mapping[str, str]


def situations(dispute: Dispute, games: Sequence[Game], house: House) -> list[Situation]:
    """Enough of them, and the shortest, to tell each other reading from the default."""
    choosing = f"the table reads {dispute.id} as "
    scenarios = dict.fromkeys(each for clause in dispute.clauses for each in scenarios_of(clause))
    disputed = (each.steps for each in scenarios if any(step.text.startswith(choosing) for step in each.steps))
    scripts = [[step for step in steps if not step.text.startswith(choosing)] for steps in disputed]
    found: list[Situation] = []
    for reading in list(dispute.readings)[1:]:
        if all(each.outcomes.get(reading) in (None, each.outcomes[dispute.default]) for each in found):
            candidates = (_situation(dispute, reading, steps, games, house) for steps in scripts)
            found += sorted(filter(None, candidates), key=lambda each: len(each.sentences))[:1]
    return found


def _situation(
    dispute: Dispute, reading: str, steps: Sequence[ScenarioStep], games: Sequence[Game], house: House
) -> Situation | None:
    """The steps up to where this reading first differs from the default. One that differed earlier is left out."""
    houses = {each: replace(house, readings={**house.readings, dispute.id: each}) for each in dispute.readings}
    plays = {each: list(map(_result, rulings(Umpire(games, own), steps))) for each, own in houses.items()}
    usual = plays[dispute.default]
    if not (found := first_difference(steps, usual, plays[reading], _differ)):
        return None
    at = found[0]
    alike = (each for each, play in plays.items() if not first_difference(steps[:at], usual, play, _differ))
    sentences = tuple(step.text for step in steps[: at + 1] if not step.checks)
    return Situation(sentences, {each: plays[each][at] for each in alike if len(plays[each]) > at})


def _differ(step: ScenarioStep, usual: str, other: str) -> bool:
    return usual != other and "the ruling" not in step.text


def _result(ruling: Ruling) -> str:
    if ruling.on_a_move:
        return summary(ruling)
    if ruling.verdict is not Verdict.FAILS:
        return f"{ruling.sentence}."
    return ruling.reason.removeprefix("In fact ").replace("That is not so.", f"It is not so that {ruling.sentence}.")
