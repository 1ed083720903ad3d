"""The rulebook and the code agree, and each clause is really what decides its own scenarios."""

import re
from collections import Counter

import pytest

from engine.core.clauses import MAIN
from engine.core.house_rules import House
from engine.core.rulebook.feature_files import feature_paths, load_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import PRINTED_NUMBER, ROOT, all_scenarios, scenarios_of, wording
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants.base.board.chart import NEIGHBOURS, PORTS, PRINTED_NATION, Nation

CLAUSES = [clause for game in GAMES for clause in game.clauses.values()]
NUMBERS = [(clause, name) for clause in CLAUSES for name in clause.numbers]
DISPUTES = [dispute for game in GAMES for dispute in game.disputes]


def scenarios_under(*clauses):
    return dict.fromkeys(each for clause in clauses for each in scenarios_of(clause))


def changes_an_outcome(house, *clauses):
    failures = (run_scenario(scenario, GAMES, house).failure for scenario in scenarios_under(*clauses))
    return any(failure and "the ruling" not in failure.step.text for failure in failures)


def test_each_clause_has_one_rule_and_each_rule_has_a_clause():
    rules = [rule for path in feature_paths([ROOT]) for rule in load_feature(path).rules]
    tags = Counter(tag for rule in rules for tag in rule.tags if tag != "unconfirmed")
    assert tags == Counter(clause.id for clause in CLAUSES)
    assert all(
        each.clauses or re.search("whole-game|evening|with-other-variants", each.place) for each in all_scenarios()
    )


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.id)
def test_the_wording_prints_the_numbers_that_the_code_uses(clause):
    printed = PRINTED_NUMBER.findall(wording(clause.id).printed)
    assert {(name or MAIN, int(number)) for name, number in printed} == set(clause.numbers.items())


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.id)
def test_a_move_in_its_own_scenarios_cites_the_clause(clause):
    def cited_in(scenario):
        umpire = Umpire(GAMES)
        return (id for s in scenario.steps for r in umpire.hear(s.text, checking=s.checks) for id in r.clauses)

    assert any((clause.example_of or clause).id in cited_in(scenario) for scenario in scenarios_of(clause))


@pytest.mark.parametrize("clause", [c for c in CLAUSES if not c.fixed], ids=lambda clause: clause.id)
def test_switching_a_clause_off_changes_its_scenarios(clause):
    assert changes_an_outcome(House(off=frozenset([clause.id])), clause)


@pytest.mark.parametrize(("clause", "name"), NUMBERS, ids=[c.number_id(name) for c, name in NUMBERS])
def test_raising_a_number_changes_its_scenarios(clause, name):
    assert changes_an_outcome(House(numbers={clause.number_id(name): clause.numbers[name] + 1}), clause)


@pytest.mark.parametrize("dispute", DISPUTES, ids=lambda dispute: dispute.id)
def test_each_other_reading_has_a_scenario_and_changes_one(dispute):
    steps = {step.text for scenario in scenarios_under(*dispute.clauses) for step in scenario.steps}
    for reading in list(dispute.readings)[1:]:
        assert f"the table reads {dispute.id} as {reading}" in steps
        assert changes_an_outcome(House(readings={dispute.id: reading}), *dispute.clauses)


def test_the_map_has_17_zones_and_34_borders_that_run_both_ways():
    borders = {(zone, other) for zone, others in NEIGHBOURS.items() for other in others}
    assert (len(NEIGHBOURS), len(PORTS), len(borders)) == (17, 16, 2 * 34)
    assert borders == {(other, zone) for zone, other in borders}
    ports = Counter(PRINTED_NATION[zone] for zone in PORTS)
    assert ports == {Nation.SPANISH: 6, Nation.ENGLISH: 5, Nation.FRENCH: 3, Nation.DUTCH: 2}
