"""What playing shows of a house rule: scenarios that change, clauses out of reach, odds, and saved games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from time import process_time

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house import parse_house
from engine.core.house_rules import House, Proviso
from engine.core.rulebook.scenarios import Result, run_scenario
from engine.core.saves.replay import Difference
from engine.core.saves.review import review
from engine.core.saves.saved_game import SavedGame
from engine.core.scenario import Scenario
from engine.games import GAMES
from proofs.house_check.dependencies import Dependencies, changed_by, cited_in
from proofs.house_check.divergence import Divergence, HouseComparison, compare
from proofs.house_check.examples import Example, examples_of
from proofs.house_check.flaws.hunt import Flaws, hunt
from proofs.house_check.odds_shifts import Shift, shifts_in

_SECONDS_FOR_ODDS = 3.0


@dataclass(frozen=True)
class Change:
    """A scenario that comes out differently. It is `named` if the file names its clause, and else a side effect.

    `cause` is the id of the clause or dispute in the file that does it. `supplied` facts completed the scenario.
    """

    name: str
    clause: str
    named: bool
    divergence: Divergence
    failure: str
    cause: str
    supplied: tuple[str, ...]


@dataclass(frozen=True)
class Tested:
    """What playing the scenarios shows. `unreached` clauses were cited before and are not now; `idle` ones are
    the house's own, which no scenario cites. `odds_left` counts scenarios whose odds were not worked out.
    """

    scenarios: int
    changes: list[Change]
    own: list[Result]
    unreached: list[str]
    idle: list[str]
    shifts: list[Shift]
    odds_left: int
    # Whether one of the house's own scenarios plays differently without it.
    shown_by_own: bool
    # Scenarios that lacked a fact, and are as before once it is given.
    completed: int
    examples: list[Example]
    flaws: Flaws


def games_of(house: House) -> list[Game]:
    """Those that it has a bearing on."""
    ids = {id.partition(".")[0] for id in (*house.numbers, *house.off, *house.readings)}
    return [game for game in GAMES if game.id in ids or game in house.games]


def named_clauses(house: House) -> set[str]:
    """Those that the files set, switch or read otherwise, and those that grant the moves that they act on."""
    parts: tuple[House | Proviso, ...] = (house, *house.exceptions)
    ids = {id for part in parts for id in (*part.numbers, *part.off)}
    disputes = (dispute for game in GAMES for dispute in game.disputes if dispute.id in house.readings)
    return {
        *ids,
        *(id.rpartition(".")[0] for id in ids),
        *(clause.id for dispute in disputes for clause in dispute.clauses),
        *(rule.move.under.id for rule in house.rules if rule.move.under),
    }


def play_scenarios(
    house: House,
    rulebooks: Mapping[Game, Sequence[Dependencies]],
    shown: Callable[[list[Dependencies]], Iterable[Dependencies]] = iter,
) -> Tested:
    """Only scenarios that read something that the house changes are played. `shown` may show the progress."""
    changed, named = changed_by(house), named_clauses(house)
    rulebook = [each for book in rulebooks.values() for each in book]
    touched = [each for each in rulebook if each.reads & changed]
    compared = {each.scenario: compare(each.scenario.steps, house) for each in shown(touched)}
    changes = [change for each in touched if (change := _change(each, compared[each.scenario], house, named))]
    own = [compare(scenario.steps, house) for scenario in house.scenarios]
    acting = {id for each in (*own, *compared.values()) if each.divergence for id in each.cited}
    examples, flaws = list[Example](), Flaws()
    for game, book in rulebooks.items():
        comparisons = [*own, *(compared[each.scenario] for each in book if each.reads & changed)]
        near = [each.steps for each in comparisons]
        unshown = [id for id in house.clauses if id not in acting and all(id != each.clause for each in examples)]
        examples += (found := list(examples_of(game, house, unshown, near)))
        differing = [*(each.comparison for each in found), *(each for each in comparisons if each.divergence)]
        flaws += hunt(game, house, book, differing, near)
    cited = {id for each in (*own, *compared.values()) for id in each.cited}
    cited |= _cited(each for each in rulebook if not each.reads & changed)
    shifts, left = _odds(house, list(compared))
    return Tested(
        len(rulebook),
        sorted(changes, key=lambda change: (not change.named, change.clause)),
        [run_scenario(scenario, GAMES, house) for scenario in house.scenarios],
        sorted(_cited(touched) - cited - house.off),
        [id for id in house.clauses if id not in cited and all(id != each.clause for each in examples)],
        shifts,
        left,
        any(comparison.divergence for comparison in own),
        sum(bool(each.supplied) and not each.divergence for each in compared.values()),
        examples,
        flaws,
    )


def _cited(rulebook: Iterable[Dependencies]) -> set[str]:
    return cited_in(frozenset[str]().union(*(each.reads for each in rulebook)))


def _change(entry: Dependencies, comparison: HouseComparison, house: House, named: set[str]) -> Change | None:
    scenario, divergence = entry.scenario, comparison.divergence
    if divergence is None:
        return None
    clause = next((id for id in scenario.clauses if id in named), _clause_of(scenario))
    failure = run_scenario(replace(scenario, steps=comparison.steps), GAMES, house).failure
    cause = _cause(entry, divergence, house) or clause
    return Change(
        scenario.name, clause, clause in named, divergence, failure.why if failure else "", cause, comparison.supplied
    )


def _cause(entry: Dependencies, divergence: Divergence, house: House) -> str:
    """A clause of the file's that the ruling cites, or else any of its settings that the scenario reads."""
    settings = sorted(
        each.partition(" ")[2] for each in entry.reads & changed_by(replace(house, rules=(), watchers={}))
    )
    ids = (id for each in settings for id in (each, each.rpartition(".")[0]))
    clauses = {id for id in ids if any(id in game.clauses for game in GAMES)}
    cited = [
        *(id for id in divergence.clauses if id in house.clauses),
        *(c for c in divergence.clauses if c in clauses),
    ]
    return next(iter((*cited, *(id for id in settings if id in house.readings), *sorted(clauses))), "")


def _clause_of(scenario: Scenario) -> str:
    """A whole game stands under no clause, so it goes by its folder."""
    return scenario.clauses[0] if scenario.clauses else ".".join(Path(scenario.place).parts[-3:-1])


def _odds(house: House, touched: Sequence[Scenario]) -> tuple[list[Shift], int]:
    rolling = [s for s in (*house.scenarios, *touched) if any(" roll" in step.text for step in s.steps)]
    deadline, left = process_time() + _SECONDS_FOR_ODDS, 0
    shifts: dict[object, Shift] = {}
    for scenario in rolling:
        found = shifts_in(scenario, house, scenario in house.scenarios) if process_time() < deadline else None
        left += found is None
        for shift in found or ():
            shifts.setdefault((shift.move, shift.before, shift.after), shift)
    return list(shifts.values()), left


def first_difference_in_save(path: Path, house: House) -> Difference | None:
    """The game keeps its own house rules too, but for any that these replace or clash with."""
    with closing(SavedGame.existing(path, GAMES)) as game:
        names = {name for name, _ in house.sources}
        kept = [source for source in game.umpire.house.sources if source[0] not in names]
        with suppress(InputError):
            house = parse_house([*kept, *house.sources], GAMES) if kept else house
        return next(review(game, house), None)
