"""Scenarios are strict, and feature files never pass by accident."""

import pytest

from engine.core.errors import InputError
from engine.core.rulebook.feature_files import load_feature, parse_feature
from tests.support.helpers import failures

OPENING = """\
Feature: Test
  Scenario: Test
    Given Anne is an English captain in a sloop
    And Anne is in port at Curaçao
    And Anne has Influence 1
"""


@pytest.mark.parametrize(
    ("steps", "line", "why"),
    [
        ("When Anne juggles\nThen Anne has 10 gold", 6, "not a known sentence"),
        ("When Anne invests and claims the port\nThen Anne has 10 gold", 6, "waiting for an answer"),
        ("Then Anne has 10 gold\nWhen Anne invests and claims the port", 7, "waiting for an answer"),
        ("When Anne invests\nAnd Anne rolls skull\nThen Anne has 0 gold", 7, "No move is waiting"),
        ("When Anne buys 9 Dutch favors\nThen Anne has 10 gold", 6, "No step expects that"),
        ("When Anne buys 9 Dutch favors\nAnd Anne invests\nThen the move is allowed", 6, "No step expects that"),
        ("When Anne buys 9 Dutch favors\nThen the move is refused under merchants.base.pay", 7, "favors.cap"),
        ("When Anne invests\nThen the move is refused", 7, "is allowed"),
        ("When Anne invests\nThen the ruling cites merchants.favors.cap", 7, "The ruling cites"),
        ("When Anne invests", 2, "Nothing is checked"),
        ("When Anne invests\nThen Anne has 1 gold", 7, "In fact Anne has 0 gold"),
        ("When Anne invests\nThen Anne has 0 gold\n* Anne has 1 gold", 8, "In fact Anne has 0 gold"),
        ("Then Anne invests", 6, "cannot be checked"),
        ("Then Bart is a Dutch captain in a flute", 6, 'no player "Bart"'),
    ],
)
def test_a_loose_scenario_fails_at_its_line(steps, line, why):
    (failure,) = failures(OPENING + steps)
    assert failure.startswith(f"test.feature:{line}: ")
    assert why in failure


def test_a_refusal_may_be_expected_after_other_checks():
    assert failures(OPENING + "When Anne buys 9 Dutch favors\nThen Anne has 10 gold\nAnd the move is refused") == []


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("Feature: F\nScenario: S\n  given Anne is dead\n  Then there is no war", 3, "skipped"),
        ("Feature: F\nscenario: S\nScenario: T\n  Then there is no war", 2, "skipped"),
        ("Feature: F\nScenario: S\n Then there is no war\nScenario: S\n Then there is no war", 4, "Two scenarios"),
        ("Feature: F\nScenario Outline: S\n Then <x>\n Examples:\n  | x |", 4, "no rows"),
        ("Feature: F\nScenario: S\n Then there is no war\n  | x |", 3, "has a table"),
        ("Feature: F\nScenario: S\n Then there is no war\n Thn there is no battle", 4, "cannot read"),
    ],
)
def test_a_slip_in_the_gherkin_is_an_error_with_its_line(text, line, why):
    with pytest.raises(InputError, match=f"f:{line}: .*{why}"):
        parse_feature(text, "f")


@pytest.mark.parametrize("text", ["", "Feature: Nothing here"])
def test_a_file_with_no_scenario_is_an_error(text):
    with pytest.raises(InputError, match="It has no"):
        parse_feature(text, "f")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_read_the_same(tmp_path, encoding):
    path = tmp_path / "windows.feature"
    path.write_bytes(OPENING.replace("\n", "\r\n").encode(encoding))
    assert load_feature(path).scenarios[0].steps[1].text == "Anne is in port at Curaçao"
