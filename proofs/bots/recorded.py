"""Games that were played before: the rulebook's whole games, and those that the steered player has found."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.core.game import Game
from engine.core.reading.builtin_sentences import roll_of
from engine.core.rulebook.feature_files import load_feature
from engine.core.rulebook.wording import ROOT
from engine.core.scenario import Scenario
from engine.core.sentences import Kind
from proofs.bots.luck import Luck
from proofs.bots.playout import Playout, Trail
from proofs.plays import Play

# A sentence, and then the facts and rolls that it asked for.
Line = Sequence[str]

_ROLL = re.compile(r" rolls (\d|skull|a total)")


@dataclass(frozen=True)
class Recorded:
    """The first of its `lines` opens the game. `checks` are what it was said to come to."""

    lines: Sequence[Line]
    checks: Sequence[str] = ()


def file_of(game: Game) -> Path:
    return Path(__file__).with_name(game.id) / "games.txt"


def games_in(path: Path) -> list[list[list[str]]]:
    games = path.read_text(encoding="utf-8").strip().split("\n\n")
    return [[line.split(" | ") for line in game.splitlines()] for game in games]


def recorded_games(game: Game) -> list[Recorded]:
    files = sorted(path for path in (ROOT / game.id).rglob("*.feature") if "whole-" in str(path.relative_to(ROOT)))
    # The short ones show a single rule.
    whole = (each for path in files for each in load_feature(path).scenarios if len(each.steps) > 25)
    found = games_in(file_of(game)) if file_of(game).exists() else []
    return [*map(_as_recorded, whole), *map(Recorded, found)]


def _as_recorded(scenario: Scenario) -> Recorded:
    lines: list[list[str]] = []
    for step in (step for step in scenario.steps if not step.checks):
        if _ROLL.search(step.text):
            lines[-1].append(step.text)
        else:
            lines.append([step.text])
    return Recorded(lines, [step.text for step in scenario.steps if step.checks])


def luck_of(playout: Playout, answers: Iterable[str]) -> Luck:
    told, rolls = playout.table.copy(), []
    for said in map(playout.read, answers):
        if said.sentence.kind is Kind.TALK:
            rolls.append(roll_of(**said.arguments))
        else:
            said.sentence.function(playout.table, **said.arguments)
    cells = {cell: new for cell, (_, new) in playout.table.cells.commit().items()}
    playout.table.cells = told.cells
    return Luck(rolls, cells)


def plays_of(trail: Trail) -> tuple[Play, ...]:
    """All but the sentence that opens the game."""
    return tuple(
        Play(line.text, tuple(each for each in line.answers if each not in rolls), rolls)
        for line in trail.lines()[1:]
        for rolls in [tuple(filter(_ROLL.search, line.answers))]
    )
