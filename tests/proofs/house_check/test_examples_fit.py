"""The default report of each example, on the whole rulebook."""

import pytest

from engine.core.house import load_house
from engine.games import GAMES
from proofs.house_check.balance import balance_under
from proofs.house_check.confines import Confine
from proofs.house_check.dependencies import read_by, scenario_dependencies
from proofs.house_check.playtest import games_of, play_scenarios
from proofs.house_check.report import Report
from proofs.laws.catalog import laws_under
from proofs.prove.prover import Finding, Standing
from tests.support.helpers import ROOT
from tui.views.report.layout import after_the_proofs, before_the_proofs, whole_report
from tui.views.report.screen import rows_of

GAME = "Feature: x\n Scenario: y\n  When Anne buys 5 Spanish favors\n  Then Anne has 6 Spanish favors"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.toml")), ids=lambda path: path.stem)
def test_an_example_is_not_accused_and_fits_one_screen(path):
    """Proving each would take minutes, so the proofs' findings are stood in for by long ones."""
    house = load_house([path], GAMES)
    books = {game: scenario_dependencies(game, lambda each: list(map(read_by, each))) for game in games_of(house)}
    report = Report(house, play_scenarios(house, books))
    assert (report.tested.flaws.exploits, report.tested.flaws.jams) == ([], [])
    first = before_the_proofs(report, in_full=False)
    laws = sorted((law for law in laws_under(house) if law.game in books), key=lambda law: -len(law.says))
    report.balance = balance_under(house)
    report.confines = [Confine(rule.clause.id, ("in St. John",)) for rule in house.rules[:1]]
    for broken in (1, 3):
        report.laws = [Finding(law, Standing.REFUTED, "", GAME) for law in laws[:broken]]
        assert rows_of(whole_report(report, in_full=False)) < 24
        assert rows_of([*first, *after_the_proofs(report, in_full=False)]) < 24
