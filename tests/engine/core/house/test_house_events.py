"""Rules on events: `when` and `instead`."""

import json

import pytest

from engine.core.errors import InputError
from engine.core.house.triggers import events_of
from engine.core.rulebook.feature_files import load_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import all_scenarios
from engine.core.rulings import Verdict
from engine.core.umpire import Umpire
from engine.games import GAMES
from tests.support.helpers import ROOT, house
from tests.support.house_table import SETTING, example, holds, played, sample

BASE = ("a game of Merchants & Marauders", *SETTING)
DUEL = (*BASE, "Anne is at sea off Havana", "Marie is at sea off Havana", "Anne is attacking Marie")
SALE = ("Anne carries 2 rum", "Havana demands food", "Anne sells 2 rum")
RAID = (
    *(*BASE, "Anne is at sea off Havana", "Anne has Leadership 2", "there is a town off Havana", "Anne raids the town"),
    *("the cards show 1 escape", "Anne leads the assault", "Anne rolls skull, 1", "Anne loots 12 gold"),
)
TALLY = '[[counter]]\nname = "mark"\nof = "table"\n[[rule]]\nthen = "the table gains 1 mark"\n'


@pytest.mark.parametrize("name", ["notoriety", "harbour-dues", "scenario-of-another-game"])
def test_a_file_passes_its_own_scenarios(name):
    rules = house(sample(name))
    assert [run_scenario(scenario, GAMES, rules).failure for scenario in rules.scenarios] in ([None], [None, None])


@pytest.mark.parametrize(
    "name", ["glory-cap", "weary-traders", "mods-move-at-home", "one-more-navy", "storm-rider", "death-duties"]
)
def test_a_rule_that_players_have_published_takes_at_most_20_lines(name):
    assert len(example(name).partition("[[scenario]]")[0].splitlines()) <= 20


@pytest.mark.parametrize(
    ("event", "lines", "times"),
    [
        ("<captain> gains glory from a raid", RAID, 1),
        ("<captain> gains glory from a raid", (*DUEL, "Anne sinks Marie"), 0),
        ("<captain> gains glory from battles", (*DUEL, "Anne sinks Marie"), 1),
        ("<captain> gains at least 2 glory", ("Anne gains 1 glory", "Anne gains 2 glory"), 1),
        ("<captain> gains glory from a card", ("Anne gains 1 glory",), 1),
        ("<captain> gains gold from a sale", SALE, 1),
        ("<captain> gains gold from plunder", SALE, 0),
        ("<captain> gains gold from <source>", SALE, 1),
        ("<captain> gains a French bounty", (*DUEL, "Anne sinks Marie"), 1),
        ("<captain> gains a Dutch bounty", (*DUEL, "Anne sinks Marie"), 0),
        ("<captain> gains <n> Spanish favors", ("Anne buys 2 Spanish favors",), 1),
        ("<captain> takes hits to hull", ("Anne takes 1 hit to hull", "Anne takes 1 hit to masts"), 1),
        ("<captain> dies", (*DUEL, "Anne and Marie sink each other"), 2),
        ("<captain> dies", ("Anne is dead",), 0),
        ("<port> changes nation", ("Havana turns Dutch", "Nassau is French"), 1),
        ("any navy appears", ("the Dutch navy appears in Havana", "the small pirate appears in Nassau"), 1),
        ("set-up", (*BASE, "round 1 begins", "round 3 begins, catching up"), 1),
        ("an event is drawn", (*BASE, "round 1 begins", "round 3 begins, catching up"), 3),
        ("a turn begins", (*BASE, "round 1 begins", "Anne ends the turn"), 2),
        ("a turn begins", ("round 1 begins",), 2),
        ("a turn ends", (*BASE, "round 1 begins", "Anne ends the turn"), 1),
        ("<captain> invests", ("Anne invests",), 1),
    ],
)
def test_a_rule_acts_each_time_its_event_happens_in_a_move(event, lines, times):
    assert holds(played(f'{TALLY}when = "{event}"', *lines), f"the table has {times} marks")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_each_event_can_be_pasted_as_it_is_listed(game):
    for event in events_of(game):
        rules = house(f'game = "{game.id}"\n[[rule]]\nwhen = {json.dumps(event.spellings)}\nremind = "Now."')
        assert list(rules.watchers) == [event.event.hook], event.spellings


@pytest.mark.slow
def test_each_listed_event_happens_in_some_scenario():
    events = events_of(GAMES[0])
    said = (each.spellings[0] for each in events)
    rules = house("".join(f'[[rule]]\nname = "{n}"\nwhen = "{each}"\nremind = "Now."\n' for n, each in enumerate(said)))
    assert len(rules.watchers) == len(events)
    cited = set()
    for scenario in (each for each in all_scenarios() if "merchants" in each.place):
        umpire = Umpire(GAMES, rules)
        for step in (step for step in scenario.steps if not step.checks):
            cited.update(id for ruling in umpire.hear(step.text) for id in ruling.clauses)
    assert [each.spellings[0] for n, each in enumerate(events) if f"house.{n}" not in cited] == []


@pytest.mark.parametrize(
    ("instead", "glory", "gold"),
    [
        ('"nothing"', 0, 30),
        ("true", 0, 30),
        ("1", 1, 30),
        ('"<c> gains 2 glory"', 2, 30),
        ('["<c> gains <n> gold"]', 0, 33),
    ],
)
def test_instead_cancels_reduces_or_replaces_a_gain(instead, glory, gold):
    umpire = played(f'[[rule]]\nwhen = "<c> gains <n> glory"\ninstead = {instead}', "Anne gains 3 glory")
    assert holds(umpire, f"Anne has {glory} glory", f"Anne has {gold} gold")
    assert f"By a house rule, Anne gets {glory} in place of 3." in umpire.last.reminders


def test_a_bounty_that_is_cancelled_makes_no_pirate():
    umpire = played('[[rule]]\nwhen = "<c> gains bounties"\ninstead = "nothing"', *RAID)
    assert holds(umpire, "Anne is not a pirate", "Anne has 0 Spanish bounties")


def test_other_rules_hear_only_what_is_left_of_a_gain():
    rules = f'{TALLY}when = "<c> gains glory"\n[[rule]]\nwhen = "<c> gains glory"\ninstead = "nothing"'
    assert holds(played(rules, "Anne gains 1 glory"), "the table has 0 marks")


def test_a_rule_does_not_set_itself_off():
    rules = '[[rule]]\nwhen = "<c> gains <n> glory"\nthen = "<c> gains <n> glory"'
    assert holds(played(rules, "Anne gains 2 glory"), "Anne has 4 glory")


@pytest.mark.parametrize(
    ("after", "times"),
    [('"<c> dies"', 1), ('["<c> dies", "<r> sinks <c>"]', 1), ('"<c> dies"\nexactly = true', 0)],
)
def test_after_a_death_means_every_death_and_acts_once(after, times):
    assert holds(played(f"{TALLY}after = {after}", *DUEL, "Anne sinks Marie"), f"the table has {times} marks")


def test_an_effect_on_a_dead_captain_holds_up_no_round():
    umpire = played('[[rule]]\nwhen = "<c> begins a turn"\nthen = "<c> gains 1 gold"', "Marie dies", "round 1 begins")
    assert umpire.last.verdict is Verdict.ALLOWED
    assert 'The house rule\'s "Marie gains 1 gold" is passed over, since that captain is dead.' in umpire.last.reminders
    assert holds(umpire, "Anne has 31 gold")


def test_a_step_whose_clause_a_rule_switches_off_is_left_out():
    (scenario,) = load_feature(ROOT / "tests/data/house/jams-a-battle.feature").scenarios
    assert run_scenario(scenario, GAMES, house(sample("jams-a-battle"))).failure is None


def test_an_action_is_lost_in_ordinary_turns_too():
    opening = ("a game of Merchants & Marauders", *SETTING, "Anne has 1 delay", "round 1 begins")
    assert holds(played(example("weary-traders"), *opening), "the turn has 2 actions left")


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ('when = "<c> gains fame"\nthen = "<c> gains 1 gold"', "not a known event.*house events"),
        ('when = "<c> dies"\ninstead = "nothing"', 'cannot change "<c> dies".*gains <number> glory'),
        ('when = "<c> gains glory"\ninstead = false', "whole number"),
        ('forbid = "a turn begins"', "is an event.*when"),
        ('when = "<c> gains glory"', 'needs "then"'),
        ('when = "<c> dies"\nthen = "<c> wins the game"', "cannot add a new way to win"),
        ('when = "<c> dies"\nset = "<c> has won"', "cannot add a new way to win"),
        ('when = "<c> dies"\nremind = "x"\n[[npc]]\nname = "Kraken"', "cannot add a new NPC"),
        ('when = "<c> dies"\nremind = "x"\n[[victory]]\nname = "Rich"', "cannot add a new way to win"),
    ],
)
def test_a_mistake_is_told_with_its_line(rule, complaint):
    with pytest.raises(InputError, match=rf":\d+.*{complaint}"):
        house(f"[[rule]]\n{rule}")


def test_the_events_are_listed_and_searched(sealawyer):
    found = json.loads(sealawyer("house", "events", "glory", "raid", "--json").stdout)
    assert [each["event"] for each in found] == ["<captain> gains <number> glory"]
    assert "a raid" in found[0]["help"]
