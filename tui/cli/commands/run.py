"""Run scenarios. With no file, run the whole rulebook."""

from pathlib import Path
from typing import Annotated

import typer

from engine.core.house_rules import House
from engine.core.rulebook.feature_files import feature_paths, load_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import all_scenarios
from engine.core.scenario import Scenario
from engine.games import GAMES
from tui.cli.options import Houses, Json, house_of
from tui.cli.output import FINDING, FINE, say, say_json
from tui.cli.progress import spread
from tui.views.results import scenario_json


def run(
    features: Annotated[list[Path] | None, typer.Argument(metavar="[FEATURE]...", help="Files or folders.")] = None,
    houses: Houses = None,
    as_json: Json = False,
) -> int:
    house = house_of(houses)
    scenarios = [each for path in feature_paths(features or []) for each in load_feature(path, GAMES).scenarios]
    scenarios = scenarios if features else [*all_scenarios(), *house.scenarios]
    results = spread(_result, scenarios, house, "Running", worth_a_core=200)
    failed = [result for result in results if result["status"] == "failed"]
    passed = len(results) - len(failed)
    if as_json:
        say_json({"passed": passed, "failed": len(failed), "scenarios": results})
    else:
        for result in failed:
            say(f"Failed: {result['name']}", "bold red")
            say(result["message"], indent=2)
        say(f"{passed} passed, {len(failed)} failed", "bold red" if failed else "bold green")
    return FINDING if failed else FINE


def _result(scenario: Scenario, house: House) -> dict[str, str]:
    return scenario_json(run_scenario(scenario, GAMES, house))
