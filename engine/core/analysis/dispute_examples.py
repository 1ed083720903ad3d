"""A situation on which a dispute's readings differ, found by playing its scenarios under each of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.core.clauses import Dispute
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.reading.expectations import summary
from engine.core.rulebook.feature_files import Scenario
from engine.core.rulebook.wording import scenarios_of
from engine.core.rulings import Ruling, Verdict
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
    telling = (each for each in scenarios if any(step.text.startswith(choosing) for step in each.steps))
    open_scenarios = [replace(s, steps=tuple(x for x in s.steps if not x.text.startswith(choosing))) for s in telling]
    found: list[Situation] = []
    for reading in list(dispute.readings)[1:]:
        if not any(
            each.outcomes.get(reading, mine) != mine for each in found for mine in [each.outcomes[dispute.default]]
        ):
            partings = (_parting(dispute, reading, each, games, house) for each in open_scenarios)
            found += sorted(filter(None, partings), key=lambda each: len(each.sentences))[:1]
    return found


def _parting(
    dispute: Dispute, reading: str, scenario: Scenario, games: Sequence[Game], house: House
) -> Situation | None:
    """The scenario up to where this reading and the default part ways. A reading that parted earlier is left out."""
    plays = {
        each: list(_results(scenario, Umpire(games, replace(house, readings={**house.readings, dispute.id: each}))))
        for each in dispute.readings
    }
    usual = plays[dispute.default]
    for n, (one, other) in enumerate(zip(usual, plays[reading], strict=False)):
        if one != other:
            sentences = tuple(step.text for step in scenario.steps[: n + 1] if not step.checks)
            alike = {each: play for each, play in plays.items() if len(play) > n and play[:n] == usual[:n]}
            return Situation(sentences, {each: play[n] for each, play in alike.items()})
    return None


def _results(scenario: Scenario, umpire: Umpire) -> Iterator[str]:
    for step in scenario.steps:
        try:
            ruling = umpire.hear(step.text, checking=step.checks)[-1]
        except InputError:
            return
        yield "" if "the ruling" in step.text else _result(ruling)


def _result(ruling: Ruling) -> str:
    if ruling.on_a_move:
        return summary(ruling)
    if ruling.verdict is not Verdict.FAILS:
        return f"{ruling.sentence}."
    return ruling.reason.removeprefix("In fact ").replace("That is not so.", f"It is not so that {ruling.sentence}.")
