"""The searches of `check`, put to the printed rules. `docs/surprises.md` tells what they find."""

import re

import pytest

from engine.core.analysis.comparison import outcomes
from engine.core.house_rules import NO_HOUSE
from engine.core.scenario import ScenarioStep
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.bots.recorded import file_of, recorded_games
from proofs.house_check.dependencies import read_by, scenario_dependencies, writers
from proofs.house_check.flaws.hunt import exploits_from
from proofs.house_check.flaws.jams import Jams
from proofs.house_check.flaws.sandbox import Sandbox
from proofs.house_check.flaws.starts import as_stated
from tests.support.helpers import ROOT, failures

TRIES_A_MOVE = 600


def before_each_move(game, rulebook):
    """The steps that lead up to each move: in the recorded games that play them all, or else in the scenarios."""
    games = [each.scenario.steps for each in rulebook]
    if file_of(game).exists():
        games = [[ScenarioStep(text, False) for line in each.lines for text in line] for each in recorded_games(game)]
    found = {}
    for steps in sorted(games, key=len):
        umpire, played, at = Umpire(GAMES), [], 0
        umpire.witness = lambda said, ruling, played=played: played.append(said.sentence)
        for n, _ in enumerate(outcomes(umpire, steps), 1):
            for move in played:
                found.setdefault(move, steps[:at])
            played.clear()
            at = at if umpire.waiting else n
    return found


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_what_the_searches_find_in_the_printed_rules_is_in_the_manual(game):
    rulebook = scenario_dependencies(game, lambda scenarios: list(map(read_by, scenarios)))
    box = Sandbox(game, NO_HOUSE, writers(game, rulebook))
    openings = [box.position() for _ in box.stakes.openings(box)]
    leading = before_each_move(game, rulebook)
    starts = {move: start for move, steps in leading.items() if (start := as_stated(box, steps))}
    jams = Jams(box, None)
    stuck = [jams.play_on(start, 60) for start in openings] + [jams.play_on(start, 3) for start in starts.values()]
    scoring = box.writing(box.stakes.riches)
    exploits = exploits_from(box, None, scoring, [], openings[:2])
    for move, start in starts.items():
        exploits += exploits_from(box, None, [move], [start], [], TRIES_A_MOVE) if move in scoring else []
    shown = [jams.shown(position) for position in filter(None, stuck)]
    assert [failure for each in exploits for failure in failures(each.game.feature)] == []
    page = (ROOT / "docs/surprises.md").read_text(encoding="utf-8")
    row = re.search(rf"(?m)^\| {re.escape(str(game))} \| (\d+) \| (\d+) \| (.*) \|$", page)
    looked, jammed, gains = int(row[1]), int(row[2]), row[3]
    assert len(starts) + len(openings) >= looked
    assert len(shown) == jammed
    assert {each.gains for each in exploits} == set(re.findall(r"\*\*(.*?)\*\*", gains))
