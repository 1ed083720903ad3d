"""Both searches, run where the house rules can matter. They go by counts and seeds, so every run finds the same."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.judge import is_refused
from engine.core.rulings import Ruling
from engine.core.scenario import ScenarioStep
from engine.core.sentences import Sentence
from proofs.bots.playout import Position
from proofs.house_check.assuming import Assumed, Assumer, Trial
from proofs.house_check.dependencies import Dependencies, writers
from proofs.house_check.divergence import HouseComparison
from proofs.house_check.flaws.early_win import early_win
from proofs.house_check.flaws.earning import earned
from proofs.house_check.flaws.exploits import Exploit
from proofs.house_check.flaws.jams import Jam, Jams
from proofs.house_check.flaws.loops import Loops
from proofs.house_check.flaws.sandbox import Sandbox
from proofs.house_check.flaws.scripts import replay, script_of
from proofs.house_check.flaws.starts import Steps, as_stated, in_turns, recorded_with, rehearsed

_EXAMPLES = 6
_SCENARIOS = 30
_REHEARSALS = 3
_JAMS_LOOKED_AT = 5
# Moves that are judged: from one start for a loop, for a win, and in assuming what would refuse a needed move.
_FOR_A_LOOP, _FOR_A_WIN, _FOR_A_REFUSAL = 1500, 6000, 800
# Moves that only take the game forward: from an opening, and from elsewhere.
_IDLE, _PLAYED_ON = 60, 6


@dataclass
class Flaws:
    """`starts` and `tried` say how far the searches looked: from so many positions, at so many moves."""

    exploits: list[Exploit] = field(default_factory=list)
    jams: list[Jam] = field(default_factory=list)
    starts: int = 0
    tried: int = 0

    def __add__(self, other: "Flaws") -> "Flaws":
        exploits, jams = self.exploits + other.exploits, self.jams + other.jams
        return Flaws(exploits, jams, self.starts + other.starts, self.tried + other.tried)


def hunt(
    game: Game,
    house: House,
    rulebook: Sequence[Dependencies],
    differing: Sequence[HouseComparison],
    near: Sequence[Steps],
) -> Flaws:
    """`differing` are scenarios that the house rules change, and `near` all those that read something of theirs."""
    written = writers(game, rulebook)
    box, printed = Sandbox(game, house, written), Sandbox(game, NO_HOUSE, written)
    # A finding is shown in the game with the fewest variants that has it.
    begun = [(len(box.table.switches), box.position()) for _ in box.stakes.openings(box)]
    openings = [position for _, position in sorted(begun, key=lambda each: each[0])]
    differing = _varied(differing)
    touched = {*house.moves, *(rule.move for rule in house.rules)}
    touched |= {each.divergence.move for each in differing if each.divergence and each.divergence.move}
    # A refusal or a higher price gains nobody anything.
    allowed = (each for each in differing if each.divergence and not each.divergence.refused)
    promising = [each for each in allowed if not _only_costs_more(box, each)][:_EXAMPLES]
    examples = [each.steps[: each.divergence.at + 1] for each in promising if each.divergence]
    real = [position for steps in examples for position in rehearsed(box, steps, 0)[:1]]
    stated = [earned(box, position) for steps in examples if (position := in_turns(box, steps))]

    jams = Jams(box, printed)
    risky = [each for each in differing if not _only_costs_more(box, each)][:_SCENARIOS]
    found = _distinct(jams, _jammed(box, jams, openings, risky, near))
    exploits = []
    if promising or house.clauses or not differing:
        exploits = exploits_from(box, printed, touched, [*openings, *real, *stated], openings[:2] + real)
    starts = len(openings) + len(real) + len(stated) + len(risky)
    return Flaws(exploits, found, starts, box.tried)


def exploits_from(
    box: Sandbox,
    printed: Sandbox | None,
    touched: Collection[Sentence],
    starts: Iterable[Position],
    races: Iterable[Position],
    tries: int = _FOR_A_LOOP,
) -> list[Exploit]:
    """Loops from the `starts`, and before them an early win from one of the `races`."""
    loops = Loops(box, printed, touched)
    for start in starts if box.stakes.riches else ():
        box.go_to(start)
        if box.stakes.in_turns(box.table):
            loops.search(start, tries)
    for start in races if box.stakes.early else ():
        played = replay(script_of(start.trail), box.table.house)
        if played and not played.effects and (win := early_win(box, loops, start, _FOR_A_WIN)):
            return [win, *loops.found]
    return loops.found


def _only_costs_more(box: Sandbox, comparison: HouseComparison) -> bool:
    shifts = (comparison.divergence.shifts or {} if comparison.divergence else {}).items()
    return bool(shifts) and all(shift < 0 and box.sorts([name]) <= box.stakes.riches.keys() for name, shift in shifts)


def _varied(differing: Sequence[HouseComparison]) -> list[HouseComparison]:
    """The shortest for each move first, then the next shortest for each."""
    by_move: dict[object, list[HouseComparison]] = {}
    for each in sorted(differing, key=lambda each: each.divergence.at if each.divergence else 0):
        by_move.setdefault(each.divergence and each.divergence.move, []).append(each)
    ranked = ((rank, each) for group in by_move.values() for rank, each in enumerate(group))
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


def _jammed(
    box: Sandbox, jams: Jams, openings: Sequence[Position], differing: Sequence[HouseComparison], near: Sequence[Steps]
) -> Iterator[tuple[Position, Steps]]:
    """Each jam, with the steps that led to it if they are not yet a game from set-up."""
    for opening in openings:
        if jam := jams.play_on(opening, _IDLE, all_seated=True):
            yield jam, ()
    for each in differing:
        assert each.divergence
        for steps in dict.fromkeys((each.steps[: each.divergence.at + 1], each.steps)):
            if (start := as_stated(box, steps)) and (jam := jams.play_on(start, _PLAYED_ON)):
                yield jam, steps
                break
    assumer = Assumer(box.table.house, _FOR_A_REFUSAL if box.table.house.clauses else 0)
    for scenario in sorted(near, key=len):
        for way in _held_up(box, assumer, scenario):
            if (start := as_stated(box, way.steps)) and (jam := jams.play_on(start, _PLAYED_ON)):
                yield jam, way.steps
                return


def _held_up(box: Sandbox, assumer: Assumer, steps: Steps) -> Iterator[Assumed]:
    return assumer.ways(steps, partial(_is_held_up, box), partial(_goes_by_itself, box))


def _is_needed(box: Sandbox, trial: Trial) -> bool:
    move = trial.own.attempt.said.sentence if trial.own.last else None
    return move is not None and (move.automatic or box.passes_time(move))


def _goes_by_itself(box: Sandbox, trial: Trial) -> bool:
    """Whether the line passes the time or sets off steps, and the house rules look at it."""
    steps = isinstance(trial.before, Ruling) and (trial.before.steps or box.stakes.is_busy(trial.usual.table))
    return bool(trial.consulted) and (bool(steps) or _is_needed(box, trial))


def _is_held_up(box: Sandbox, trial: Trial) -> bool:
    if not (isinstance(trial.before, Ruling) and isinstance(trial.after, Ruling)) or trial.before.turned_down:
        return False
    table = trial.own.table
    if trial.after.turned_down:
        return _is_needed(box, trial)
    return any(is_refused(table, due.said) for due in table.game.due(table)[:1])


def _distinct(jams: Jams, jammed: Iterable[tuple[Position, Steps]]) -> list[Jam]:
    """One for each move that is stuck, as a game from set-up if any of its scenarios can be acted out."""
    found: dict[str, Jam] = {}
    for position, steps in islice(jammed, _JAMS_LOOKED_AT):
        kind = jams.kind_at(position)
        if kind in found:
            continue
        real = next(_acted_out(jams, steps, kind), None) if steps else position
        if jam := (real and jams.shown(real)) or jams.shown(position):
            found[kind] = jam
    return list(found.values())


def _acted_out(jams: Jams, steps: Sequence[ScenarioStep], kind: str) -> Iterator[Position]:
    """By the steered player, or else in a recorded game that comes to the same move."""
    for seed in range(_REHEARSALS):
        for end in rehearsed(jams.box, steps, seed)[-1:]:
            if (jam := jams.play_on(end, _IDLE // 3)) and jams.kind_at(jam) == kind:
                yield jam
    box = jams.box
    for game in islice(recorded_with(box, kind), _REHEARSALS):
        for way in _held_up(box, Assumer(box.table.house, _FOR_A_REFUSAL), game):
            start = as_stated(box, way.steps)
            if start and (jam := jams.play_on(earned(box, start), _PLAYED_ON)) and jams.kind_at(jam) == kind:
                yield jam
