"""Run in a folder that holds an edited engine: proves a law, then runs the game that refutes it, if any."""

import json
import sys

from engine.core.rulebook.feature_files import parse_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.games import GAMES
from proofs.laws.catalog import LAWS
from proofs.prove.prover import prove

if __name__ == "__main__":
    (finding,) = prove([law for law in LAWS if law.id == sys.argv[1]], seats=range(2, 3), seconds=300, cached=False)
    crashes = False
    scenarios = parse_feature(finding.game, "game.feature").scenarios if finding.game else ()
    try:
        failures = [str(result.failure) for each in scenarios if (result := run_scenario(each, GAMES)).failure]
    except (AssertionError, AttributeError, LookupError):
        failures, crashes = [], True
    told = {"verdict": finding.standing, "scope": finding.scope, "game": finding.game}
    print(json.dumps(told | {"failures": failures, "crashes": crashes}))
