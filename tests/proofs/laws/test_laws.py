"""The laws are proved, and a fault planted in the rules' own source refutes each."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib import import_module

import pytest

from engine.core.errors import InputError
from engine.core.rulebook.feature_files import parse_feature
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.catalog import CLAIMS, LAWS, LEMMAS
from proofs.prove.prover import prove
from proofs.search.counterexample import breaks
from tests.proofs.laws.faults.merchants import PLAIN_BUGS
from tests.support.helpers import ROOT, failures, house, slow_except

FAULTS = {
    law: fault for game in GAMES for law, fault in import_module(f"tests.proofs.laws.faults.{game.id}").FAULTS.items()
}
QUICK_FAULTS = ("merchants.favor-cap", "reckoning.loot-matches-cubes", "reckoning.only-attacks-make-pirates")


@pytest.fixture
def edited(tmp_path):
    """Makes one edit in a copy of the engine, and gives the means to run Python on the copy."""

    def edit(file, old, new):
        if not (tmp_path / "engine").exists():
            shutil.copytree(ROOT / "engine", tmp_path / "engine")
        path = tmp_path / "engine" / file
        source = path.read_text(encoding="utf-8")
        assert source.count(old) == 1
        path.write_text(source.replace(old, new), encoding="utf-8")
        shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)

        def run(*command):
            first = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
            environment = os.environ | {"PYTHONPATH": first}
            ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
            assert ran.stderr == ""
            return ran.returncode, json.loads(ran.stdout)

        return run

    return edit


# The command line, for a game cut down to the few moves that these tests edit.
FEW_MOVES = """
from engine.merchants import GAME
from tui.cli import main

names = ("start", "gain_gold", "buy_favors", "spend_favors", "gain_favors", "invest")
GAME.plays_under = lambda house: [move for move in GAME.plays if move.name in names]
main()
"""


def proving(law, *more):
    return (sys.executable, "-c", FEW_MOVES, "prove", law, "--captains", "2", "--json", *more)


@pytest.mark.parametrize("game", slow_except(GAMES, ["reckoning"], id=lambda game: game.id))
def test_every_law_is_proved_for_tables_of_two_to_four(game):
    findings = list(prove([law for law in LAWS if law.game is game], seconds=300))
    assert [(each.law.id, each.scope) for each in findings if each.standing != "proved"] == []
    assert all("any length with 2 to 4 captains" in each.scope for each in findings)


@pytest.mark.slow
def test_every_lemma_is_proved():
    assert [(each.law.id, each.scope) for each in prove(LEMMAS, seconds=300) if each.standing != "proved"] == []


@pytest.mark.slow
def test_a_proof_for_any_readings_names_those_that_it_needs():
    findings = list(prove([law for law in LAWS if law.game.id == "reckoning"], any_reading=True))
    assert {each.standing for each in findings} == {"proved"}
    needs = {each.law.id: each.needs for each in findings if each.needs}
    # One reading lets a merchant attack at a price other than piracy.
    assert needs["reckoning.only-attacks-make-pirates"] == ("reckoning.merchant.forbidden-or-priced",)
    assert "reckoning.no-crash" not in needs


def test_every_law_has_a_planted_fault():
    assert {law.id for law in LAWS} == FAULTS.keys()
    assert sum(law.game.id == "merchants" for law in LAWS) >= 30


def test_each_planted_fault_has_its_one_place_in_the_source():
    for file, old, _ in (*FAULTS.values(), *(bug[1:] for bug in PLAIN_BUGS.values())):
        assert (ROOT / "engine" / file).read_text(encoding="utf-8").count(old) == 1, old


@pytest.mark.parametrize("law", slow_except(FAULTS, QUICK_FAULTS))
def test_a_planted_fault_refutes_the_law_with_a_game_that_needs_the_fault(law, edited):
    assert_refuted(law, edited(*FAULTS[law]))


@pytest.mark.slow
@pytest.mark.parametrize("bug", PLAIN_BUGS)
def test_a_bug_that_a_player_would_see_refutes_a_law(bug, edited):
    law, *fault = PLAIN_BUGS[bug]
    assert_refuted(law, edited(*fault))


def assert_refuted(id, run):
    law = next(each for each in LAWS if each.id == id)
    _, finding = run(sys.executable, ROOT / "tests/proofs/laws/faults/refuting.py", id)
    assert (finding["verdict"], finding["failures"]) == ("refuted", []), finding["scope"]
    assert finding["crashes"] == law.broken_by_a_crash
    assert not is_broken_by(law, finding["game"])


@pytest.mark.slow
@pytest.mark.parametrize(("size", "verdicts"), [(2, "RRP"), (3, "RPR")])
def test_a_fault_at_one_size_of_table_is_found_just_where_that_size_is_covered(size, verdicts, edited):
    overdraft = f"courtier.has_bought = True\n    captain.gold -= len(t.players) == {size}"
    run = edited("merchants/variants/favors/holding.py", "courtier.has_bought = True", overdraft)
    for sizes, verdict in zip(("2-4", "2", "3-4"), verdicts, strict=True):
        _, (finding,) = run(
            sys.executable, "-c", FEW_MOVES, "prove", "gold-never-negative", "--captains", sizes, "--json"
        )
        assert finding["verdict"] == {"R": "refuted", "P": "proved"}[verdict]


TEAM_LAWS = (
    "winner-has-won",
    "one-port-victory",
    "ottoman-split",
    "teammates-keep-the-peace",
    "ships-stay-in-the-team",
)


@pytest.mark.slow
# For ten, `winner-has-won` alone takes ten minutes. The measurements page has the command that proves it.
@pytest.mark.parametrize(("seats", "names"), [(5, TEAM_LAWS), (10, TEAM_LAWS[1:])], ids=["neutral", "Ottomans"])
def test_the_team_laws_hold_with_a_neutral_player_and_with_the_ottomans(seats, names):
    laws = [law for law in LAWS if law.id.removeprefix("merchants.") in names]
    findings = list(prove(laws, seats=range(seats, seats + 1), seconds=600))
    assert [(each.law.id, each.scope) for each in findings if each.standing != "proved"] == []
    assert len(findings) == len(names)


def is_broken_by(law, game):
    """On the engine as it is, for as far as it will play the game."""
    umpire, breaches = Umpire(GAMES), []
    umpire.witness = lambda said, ruling: breaches.append(
        breaks(law, umpire.table, said, ruling) if law.on_steps else law.broken(umpire.table)
    )
    with suppress(InputError):
        for step in parse_feature(game, "game.feature").scenarios[0].steps:
            umpire.hear(step.text, checking=step.checks)
    assert breaches
    return any(breaches)


@pytest.mark.slow
@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.id)
def test_a_tempting_claim_is_refuted_by_a_game_that_runs(claim):
    (finding,) = prove([claim], seconds=300)
    assert finding.standing == "refuted"
    assert failures(finding.game) == []
    assert is_broken_by(claim, finding.game)


def test_the_games_among_the_surprises_run():
    page = (ROOT / "docs/surprises.md").read_text(encoding="utf-8")
    games = re.findall(r"```gherkin\n(.*?)```", page, re.S)
    assert games
    assert [failure for game in games for failure in failures(game)] == []
    assert [claim.id for claim in CLAIMS if claim.game.id == "merchants" and f"`{claim.id}`" not in page] == []


def test_a_rule_outside_the_subset_leaves_the_law_unknown_and_names_the_line(edited):
    run = edited("merchants/base/captain/gold.py", "    captain.gold += count", "    while count:\n        count -= 1")
    code, (finding,) = run(*proving("favor-cap"))
    assert (code, finding["verdict"]) == (1, "unknown")
    assert "gold.py:" in finding["scope"]


@pytest.mark.slow
def test_the_cache_hides_no_edit_and_a_move_that_can_never_be_played_is_no_proof(edited):
    run = edited("merchants/variants/favors/holding.py", "if count > held:", "if held < count:")
    assert [run(*proving("favor-cap"))[1][0]["verdict"] for _ in range(2)] == ["proved", "proved"]

    edited("merchants/variants/favors/holding.py", "if held < count:", "if held < count + 9:")
    _, (finding,) = run(*proving("favor-cap"))
    assert finding["verdict"] == "unknown"
    assert "spends" in finding["scope"]

    edited(*FAULTS["merchants.favor-cap"])
    assert run(*proving("favor-cap"))[1][0]["verdict"] == "refuted"


@pytest.mark.slow
def test_points_that_bypass_the_ledger_are_not_proved_away(edited):
    run = edited("merchants/variants/investment/investing.py", "t.cite(REINVEST_NO_GLORY)", "captain.glory += 1")
    _, (finding,) = run(*proving("four-nations-once", "--seconds", "5"))
    assert finding["verdict"] == "unknown"
    assert "the sum of the points booked" in finding["scope"]


def test_running_out_of_time_is_unknown(monkeypatch):
    monkeypatch.setattr(GAMES[0], "plays_under", lambda rules: GAMES[0].plays[:5])
    (finding,) = prove(
        [law for law in LAWS if law.id == "merchants.bounty-cap"], seats=range(2, 3), seconds=1e-9, cached=False
    )
    assert (finding.standing, finding.game) == ("unknown", None)
    assert "ran out of time" in finding.scope


@pytest.mark.slow
def test_a_house_rule_refutes_a_law_with_a_game_that_needs_the_rule():
    rules = house("numbers.merchants.favors.cap = 6")
    (finding,) = prove([law for law in LAWS if law.id == "merchants.favor-cap"], rules, seconds=300)
    assert finding.standing == "refuted"
    assert failures(finding.game, rules) == []
    assert failures(finding.game) != []
