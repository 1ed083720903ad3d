"""What most tests need: the project's root, the command, house rules from text, and scenarios from text."""

import sys
import textwrap
from pathlib import Path

import pytest

from engine.core.house import parse_house
from engine.core.rulebook.feature_files import parse_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.games import GAMES

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-c", "from tui.cli import main; main()"]


def slow_except(values, quick, id=str):
    """Parameters for a test that is slow for all but a few, which `quick` names by id."""
    assert set(quick) <= set(map(id, values))
    return [pytest.param(each, id=id(each), marks=() if id(each) in quick else pytest.mark.slow) for each in values]


def house(text):
    return parse_house([("house.toml", textwrap.dedent(text))], GAMES)


def failures(feature, rules=None):
    """The failure of each scenario that fails."""
    scenarios = parse_feature(textwrap.dedent(feature), "test.feature").scenarios
    results = (run_scenario(each, GAMES, *([rules] if rules else [])) for each in scenarios)
    return [str(result.failure) for result in results if result.failure]
