"""The first step that comes out differently with and without the house rules, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import tee

from engine.core.analysis.comparison import Outcome, first_difference, outcomes
from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE, House
from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import ScenarioStep
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.games import GAMES

_MOST_FACTS = 6


@dataclass(frozen=True)
class Divergence:
    """The first `sentence` that comes out differently, and how. It is step number `at`, from 0."""

    at: int
    sentence: str
    before: str
    after: str


@dataclass(frozen=True)
class HouseComparison:
    """`cited` are the clauses that any ruling cites under the house rules, to the end."""

    divergence: Divergence | None
    cited: frozenset[str]


def compare(steps: Sequence[ScenarioStep], house: House) -> HouseComparison:
    usual, own = Umpire(GAMES, NO_HOUSE), Umpire(GAMES, house)

    def differ(step: ScenarioStep, before: Outcome, after: Outcome) -> bool:
        return _gist(before) != _gist(after) or bool(_differing_cells(before, after, usual))

    compared, whole = tee(outcomes(own, steps))
    divergence = None
    if found := first_difference(steps, outcomes(usual, steps), compared, differ):
        at, before, after = found
        cells = _differing_cells(before, after, usual)
        sentence = "; ".join((after.sentence, *after.answers)) if isinstance(after, Ruling) else steps[at].text
        divergence = Divergence(at, sentence, _worded(before, usual, cells), _worded(after, own, cells))
    cited = frozenset(id for each in whole if isinstance(each, Ruling) for id in each.clauses)
    return HouseComparison(divergence, cited)


def _differing_cells(before: Outcome, after: Outcome, usual: Umpire) -> list[str]:
    if isinstance(before, InputError) or isinstance(after, InputError):
        return []
    differing = (c for c in before.changes | after.changes if before.changes.get(c) != after.changes.get(c))
    # A house's own bookkeeping is no difference in itself.
    return [cell for cell in differing if usual.table.cell(cell)]


def _gist(outcome: Outcome) -> object:
    if isinstance(outcome, InputError):
        return None
    asked = outcome.question and (outcome.question.player, outcome.question.dice, outcome.question.cell)
    return outcome.verdict, asked, outcome.turned_down and next(iter(outcome.clauses))


def _worded(outcome: Outcome, umpire: Umpire, cells: Sequence[str]) -> str:
    if isinstance(outcome, InputError):
        return "it cannot be said." if "not a known sentence" in outcome.message else outcome.message
    if outcome.question:
        return f"{'it comes to dice' if outcome.question.dice else 'it depends'}. {outcome.question.text}"
    if outcome.turned_down:
        how = "refused" if outcome.verdict is Verdict.REFUSED else "left open"
        return f"{how} under {next(iter(outcome.clauses))}. {outcome.reason}"
    if outcome.on_a_check:
        return "true." if outcome.verdict is Verdict.HOLDS else f"not so. {outcome.reason}"
    played = outcome.verdict in (Verdict.ALLOWED, Verdict.SET)
    facts = (tell(umpire.table, cells) or tell(umpire.table, cells, asides=True)) if played else outcome.outcome
    shown = facts if len(facts) <= _MOST_FACTS else (*facts[: _MOST_FACTS - 1], "more")
    return f"{outcome.verdict}, and {listed(shown)}." if shown else f"{outcome.verdict}."
