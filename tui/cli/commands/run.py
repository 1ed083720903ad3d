"""`run`."""

from pathlib import Path

from engine.core.house_rules import House
from engine.core.rulebook.feature_files import Scenario, feature_paths, load_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import all_scenarios
from engine.games import GAMES
from tui.cli.output import FINDING, FINE, say, say_json
from tui.cli.progress import spread


def run(paths: list[Path], house: House, as_json: bool) -> int:
    scenarios = [each for path in feature_paths(paths) for each in load_feature(path, GAMES).scenarios]
    scenarios = scenarios if paths else [*all_scenarios(), *house.scenarios]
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
    failure = run_scenario(scenario, GAMES, house).failure
    return {"name": scenario.name, "status": "failed" if failure else "passed", "message": str(failure or "")}
