"""The first step that comes out differently with and without the house rules, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import tee

from engine.core.analysis.comparison import Outcome, first_difference, outcomes
from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE, House
from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import ScenarioStep
from engine.core.sentences import Sentence
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.house_check.other_facts import facts_about

_MOST_FACTS = 6
_MOST_COMPLETIONS = 40


@dataclass(frozen=True)
class Divergence:
    """The first `sentence` that comes out differently, and how. It is step number `at`, from 0.

    `clauses` are those that either ruling cites. `move` is the move that the step plays or answers, if any.
    It may be `refused` under the house rules. If only numbers differ, `shifts` say how much higher each now is.
    """

    at: int
    sentence: str
    before: str
    after: str
    clauses: tuple[str, ...] = ()
    move: Sentence | None = None
    refused: bool = False
    shifts: Mapping[str, int] | None = None


@dataclass(frozen=True)
class HouseComparison:
    """`cited` are the clauses that any ruling cites under the house rules, to the end.

    `steps` are those that were played: the scenario's own, and the facts that were `supplied` to complete it.
    """

    divergence: Divergence | None
    cited: frozenset[str]
    steps: tuple[ScenarioStep, ...]
    supplied: tuple[str, ...] = ()


def compare(steps: Sequence[ScenarioStep], house: House) -> HouseComparison:
    """A fact that only the house rules ask for is given to both sides: one that keeps them alike, if any does."""
    plays = iter(range(_MOST_COMPLETIONS))

    def completed(steps: tuple[ScenarioStep, ...], supplied: tuple[str, ...]) -> HouseComparison:
        plain, replies = _compare(steps, house)
        at = plain.divergence.at if plain.divergence else 0
        tried = []
        for fact, _ in zip((each for each in replies if each not in supplied), plays, strict=False):
            given = ScenarioStep(fact, checks=False, keyword="Given")
            tried.append(completed((*steps[:at], given, *steps[at:]), (*supplied, fact)))
            last = tried[-1]
            if not last.divergence or last.divergence.at > at + len(last.supplied) - len(supplied):
                return last
        return tried[0] if tried else replace(plain, supplied=supplied)

    return completed(tuple(steps), ())


def _compare(steps: tuple[ScenarioStep, ...], house: House) -> tuple[HouseComparison, list[str]]:
    """With the facts that could answer the house rules, if they ask for one where the two sides part."""
    usual, own = Umpire(GAMES, NO_HOUSE), Umpire(GAMES, house)
    compared, whole = tee(outcomes(own, steps))
    divergence, replies = None, []
    if found := first_difference(steps, outcomes(usual, steps), compared, lambda _, a, b: differ(a, b, usual)):
        at, before, after = found
        cells = _differing_cells(before, after, usual)
        sentence = "; ".join((after.sentence, *after.answers)) if isinstance(after, Ruling) else steps[at].text
        clauses = tuple(id for each in (after, before) if isinstance(each, Ruling) for id in each.clauses)
        move = own.attempt.said.sentence if isinstance(after, Ruling) and after is own.last and after.clauses else None
        refused = isinstance(after, Ruling) and after.turned_down
        # A move that only the house rules know has nothing to be compared with, so all that it does is told.
        told = list(after.changes) if isinstance(before, InputError) and isinstance(after, Ruling) else cells
        shifts = _shifts(cells, usual, own) if _gist(before) == _gist(after) else None
        words = _worded(before, usual, cells), _worded(after, own, told)
        divergence = Divergence(at, sentence, *words, clauses, move, refused, shifts)
        replies = _replies(own, usual)
    cited = frozenset(id for each in whole if isinstance(each, Ruling) for id in each.clauses)
    return HouseComparison(divergence, cited, steps), replies


def _shifts(cells: Sequence[str], usual: Umpire, own: Umpire) -> dict[str, int] | None:
    pairs = {name: (usual.table.cells.values.get(name, 0), own.table.cells.values.get(name, 0)) for name in cells}
    shifts = {name: new - old for name, (old, new) in pairs.items() if type(old) is int and type(new) is int}
    return shifts if len(shifts) == len(cells) else None


def _replies(own: Umpire, usual: Umpire) -> list[str]:
    asked, as_printed = own.question, usual.question
    cell = asked and own.table.cell(asked.cell)
    if not asked or not cell or (as_printed and as_printed.cell == asked.cell):
        return []
    if asked.confirm:
        return [asked.confirm]
    return facts_about(cell)


def differ(before: Outcome, after: Outcome, usual: Umpire) -> bool:
    return _gist(before) != _gist(after) or bool(_differing_cells(before, after, usual))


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
