"""Where the searches start: scenarios in which the house rules act, and real games that come to the same point."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from engine.core.analysis.comparison import outcomes
from engine.core.cells import UNKNOWN, Stored, Unsettled
from engine.core.errors import InputError
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import ScenarioStep
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.bots.playout import Position
from proofs.bots.recorded import recorded_games
from proofs.bots.scenario_hints import Beat
from proofs.house_check.flaws.sandbox import Sandbox
from proofs.house_check.flaws.scripts import replay, script_of

Steps = Sequence[ScenarioStep]


def as_stated(box: Sandbox, steps: Steps) -> Position | None:
    """Where the steps lead under the house rules, less any that are refused and a move that still waits."""
    played = replay(tuple((step.text,) for step in steps if not step.checks), box.table.house, lenient=True)
    if not played or played.umpire.table.game is not box.table.game or not played.umpire.table.players:
        return None
    return played.position


def in_turns(box: Sandbox, steps: Steps) -> Position | None:
    """Just before the last move, from the facts that the steps state, and with turns made to bind."""
    beats = list(_beats(box, steps))
    last = max((n for n, step in enumerate(steps) if beats and _opens(step, beats[-1])), default=len(steps))
    if position := as_stated(box, steps[:last]):
        box.go_to(position)
        with suppress(InputError, Unsettled):
            box.stakes.bring_into_turns(box, box.read(beats[-1].text) if beats else None)
            return box.position() if box.stakes.in_turns(box.table) else None
    return None


def _opens(step: ScenarioStep, beat: Beat) -> bool:
    return not step.checks and step.text.casefold() == beat.text.casefold()


def rehearsed(box: Sandbox, steps: Steps, seed: int) -> list[Position]:
    """A game from set-up that acts the steps out, before and after their last move. It may fall short of them."""
    lesson = tuple(_beats(box, steps))
    box.go_to(box.empty)
    box.random.seed(seed)
    if not lesson:
        return []
    with suppress(InputError, Unsettled):
        # No goal narrows the variants: any clause of the base game stands for that.
        box.guide.rehearse(box, lesson, next(iter(box.table.game.clauses)))
    if not box.trail or not box.table.players:
        return []
    end, earlier = box.position(), None
    if box.trail.text == lesson[-1].text:
        earlier = replay(script_of(box.trail.before), box.table.house)
    return [Position(earlier.position.values, box.trail.before), end] if earlier else [end]


def recorded_with(box: Sandbox, expression: str) -> Iterator[Steps]:
    """The recorded games that play this move under the printed rules, the shortest first, as far as they do."""
    for game in sorted(recorded_games(box.table.game), key=lambda game: len(game.lines)):
        steps = [ScenarioStep(text, checks=False) for line in game.lines for text in line]
        umpire, played = Umpire(GAMES), set[str]()
        umpire.witness = partial(_note, played)
        at = next((n for n, _ in enumerate(outcomes(umpire, steps), 1) if expression in played), 0)
        if at:
            yield steps[:at]


def _note(played: set[str], said: Said, ruling: Ruling) -> None:
    played.add(said.sentence.forms[0].expression)


def _beats(box: Sandbox, steps: Steps) -> Iterator[Beat]:
    """As a lesson of the rulebook's, but under the house rules, and with a move that they refuse as a beat too."""
    umpire = Umpire(GAMES, box.table.house)
    stated: dict[str, Stored] = {}
    told: list[tuple[str, tuple[str, ...]]] = []
    steps = [step for step in steps if not step.checks]
    values = dict(umpire.table.cells.values)
    for n, (step, ruling) in enumerate(zip(steps, outcomes(umpire, steps), strict=True), 1):
        if isinstance(ruling, Ruling) and ruling.verdict is Verdict.SET and not ruling.opens_game:
            facts = {cell: new for cell, (_, new) in ruling.changes.items() if new != UNKNOWN}
            stated |= facts
            told.append((step.text, tuple(facts)))
        elif isinstance(ruling, Ruling) and ruling is umpire.last and (not ruling.question or n == len(steps)):
            with suppress(InputError):
                attempt, variant = umpire.attempt, next(iter(ruling.clauses), "").rpartition(".")[0]
                changes = {cell: new for cell, (_, new) in ruling.changes.items()}
                yield Beat(values, stated, str(attempt.said), attempt.rolls, "", variant, tuple(told), changes)
            stated, told = {}, []
        values = dict(umpire.table.cells.values)
