"""An example for each of a house's own clauses that no scenario shows at work, with its conditions assumed."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from engine.core.game import OPENING, Game
from engine.core.house_rules import House
from engine.core.rulings import Ruling
from engine.core.scenario import ScenarioStep
from engine.core.sentences import Kind
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.house_check.assuming import Assumed, Assumer, Trial
from proofs.house_check.divergence import HouseComparison, compare
from proofs.house_check.flaws.sandbox import Sandbox
from proofs.house_check.flaws.scripts import replay, script_of
from proofs.house_check.other_facts import answer_all

_TRIES_A_CLAUSE = 1500
_MOST_CLAUSES = 8
_SAYINGS = 4
_COMPARED = 4
_LONGEST_CUT = 20

Steps = Sequence[ScenarioStep]


@dataclass(frozen=True)
class Example:
    """The `comparison` parts at its last step, once the `assumed` facts are given."""

    clause: str
    assumed: tuple[str, ...]
    comparison: HouseComparison


def examples_of(game: Game, house: House, clauses: Collection[str], near: Sequence[Steps]) -> Iterator[Example]:
    """`near` are the scenarios that read something that the house changes."""
    for clause in list(clauses)[:_MOST_CLAUSES]:
        assumer = Assumer(house, _TRIES_A_CLAUSE)
        said = list(_with_its_move(game, house, clause))
        scenes = said or _shortest_first(near)
        ways = (way for steps in scenes for way in assumer.ways(steps, partial(_acts, clause)))
        found = list(islice(filter(None, (_plainest(way, house, clause) for way in ways)), 1 if said else _COMPARED))
        if found:
            yield min(found, key=lambda each: len(each.comparison.steps))


def _plainest(way: Assumed, house: House, clause: str) -> Example | None:
    """Without the steps that were there only for the scenario's own point."""

    def showing(steps: Steps) -> HouseComparison | None:
        comparison = compare(steps, house)
        parted = comparison.divergence
        shows = parted and clause in parted.clauses and parted.at == len(comparison.steps) - 1
        # Every step must still be allowed, or the example would not replay.
        script = tuple((step.text,) for step in comparison.steps[:-1])
        return comparison if shows and replay(script, house) else None

    steps = [step for step in way.steps if not step.checks]
    # An assumed fact may belong to a variant that the scenario leaves out, and the usual game has.
    best = showing(steps) or (showing(steps[1:]) if steps[0].text.startswith(OPENING) else None)
    supplied = best.supplied if best else ()
    for at in reversed(range(len(best.steps) - 1 if best and len(best.steps) <= _LONGEST_CUT else 0)):
        assert best
        shorter = showing((*best.steps[:at], *best.steps[at + 1 :]))
        if shorter and not shorter.supplied and _told(shorter) == _told(best):
            best = shorter
    kept = [step.text for step in best.steps] if best else []
    assumed = tuple(fact for fact in (*way.facts, *supplied) if fact in kept)
    return Example(clause, assumed, _with_its_dice(best, house)) if best else None


def _with_its_dice(comparison: HouseComparison, house: House) -> HouseComparison:
    """A call for dice does not yet show what a rule does."""
    umpire = Umpire(GAMES, house)
    for step in comparison.steps:
        umpire.hear(step.text)
    if not comparison.divergence or not (answered := answer_all(umpire)) or not answered[-1].outcome:
        return comparison
    told = f"{listed(answered[-1].answers)}, and then {listed(answered[-1].outcome)}."
    return replace(comparison, divergence=replace(comparison.divergence, after=told))


def _told(comparison: HouseComparison) -> str:
    """The two outcomes, whatever their numbers."""
    assert comparison.divergence
    return re.sub(r"[0-9]+", "", comparison.divergence.before + comparison.divergence.after)


def _acts(clause: str, trial: Trial) -> bool:
    after = trial.after
    if not isinstance(after, Ruling) or clause not in after.clauses or not trial.differs:
        return False
    # A new move that is refused shows nothing of what it does.
    return isinstance(trial.before, Ruling) or not after.turned_down


def _shortest_first(near: Sequence[Steps]) -> list[Steps]:
    """One that ends in a new verb goes a little earlier, so that each of a rule's moves gets its turn."""
    ends: dict[tuple[str, ...], int] = {}
    ranked = []
    for steps in sorted(near, key=len):
        end = tuple(next((step.text for step in reversed(steps) if not step.checks), "").split()[1:2])
        ends[end] = ends.get(end, 0) + 1
        ranked.append((sum(not step.checks for step in steps) + min(ends[end], _COMPARED), steps))
    return [steps for _, steps in sorted(ranked, key=lambda pair: pair[0])]


def _with_its_move(game: Game, house: House, clause: str) -> Iterator[Steps]:
    """No scenario of the rulebook says a new move, so it is said in a game that has just begun."""
    moves = [move for move in house.moves if move.under.id == clause and move.game is game and move.kind is Kind.MOVE]
    box = Sandbox(game, house, {})
    for _ in box.stakes.openings(box) if moves else ():
        opening = [text for line in script_of(box.trail) for text in line]
        for move in moves:
            anyhow = (said for sayings in box.sayings(move) for said in sayings)
            for said in [*box.open_sayings(move, 1, thorough=True), *anyhow][:_SAYINGS]:
                yield [ScenarioStep(text, checks=False) for text in (*opening, str(said))]
