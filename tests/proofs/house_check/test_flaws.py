"""What `check` tells an author who asks: is my rule broken, can it be abused, and what does it do?"""

import sys
from xml.etree import ElementTree

import pytest

from engine.core.rulebook.feature_files import parse_feature
from engine.core.scenario import ScenarioStep
from engine.games import GAMES
from proofs.house_check import dependencies
from proofs.house_check.confines import confines
from proofs.house_check.divergence import compare
from tests.support.helpers import ROOT, failures, house
from tui.cli.draft import Draft
from tui.views.lines import Line
from tui.views.report.screen import clipped, rows_of

DATA = ROOT / "tests/data/house"
UPKEEP = '[[rule]]\nafter = "round <number> begins"\nif = ["<captain> is alive"]\nthen = ["<captain> pays 2 gold"]'
POWDER = '[[rule]]\nafter = "<captain> rolls for hit locations"\nthen = ["<captain> pays 1 gold"]'


def text_of(name):
    return (DATA / f"{name}.toml").read_text(encoding="utf-8")


def move(say, *lines):
    return "\n".join(("[[move]]", f'say = "<captain> {say}"', *lines, ""))


@pytest.fixture(scope="module", autouse=True)
def some_of_the_rulebook():
    topics = ("shipyard", "ship-trade", "stash", "naval-combat", "sailing", "reckoning", "stevie/abilities")
    whole = dependencies.rulebook_files

    def some(game):
        return [path for path in whole(game) if any(topic in str(path.relative_to(ROOT)) for topic in topics)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dependencies, "rulebook_files", some)
        yield


@pytest.fixture
def check(sealawyer, tmp_path):
    def checked(text, *options):
        (tmp_path / "house.toml").write_text(text, encoding="utf-8")
        return sealawyer("check", "house.toml", "--quick", *options)

    return checked


def assert_is_a_real_game(game, text):
    """It replays, states nothing once play has begun, and shows what the printed rules do not."""
    assert failures(game, house(text)) == []
    assert failures(game) != []
    assert not any(" is a" in step.text for step in parse_feature(game, "").scenarios[0].steps if not step.checks)


def test_buying_low_and_selling_high_is_a_loop_of_two_moves(check):
    text = text_of("buy-low-sell-high")
    ran = check(text, "--json")
    (exploit,) = ran.json["exploits"]
    assert (ran.returncode, exploit["gains"]) == (1, "gold")
    assert sorted(each.split()[1] for each in exploit["moves"]) == ["buys", "sells"]
    assert "round 1 begins" in exploit["game"]
    assert_is_a_real_game(exploit["game"], text)


def test_free_gold_wins_in_the_first_turn_and_the_verdict_comes_first(check):
    lines = check(text_of("free-gold")).stdout.splitlines()
    assert lines[0].startswith("Busking: it allows 3 exploits")
    assert lines[1].startswith("Exploit: A win in the first turn")
    assert "add `once` or `takes`" in lines[2]


@pytest.mark.slow
def test_an_early_win_replays_and_fails_the_check_until_it_is_accepted(check):
    text = text_of("free-gold")
    ran = check(text, "--json")
    win = ran.json["exploits"][0]
    assert (ran.returncode, ran.json["changed"], win["gains"]) == (1, [], "a win")
    assert "Anne has won" in win["game"]
    assert_is_a_real_game(win["game"], text)
    assert check(text, "--accept").returncode == check(text).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "gains", "moves"),
    [
        ('numbers."merchants.base.ship-price-small.sale" = 12', "gold", 1),
        ('[[rule]]\nafter = "<captain> stashes <number> gold"\nthen = ["<captain> gains 1 gold"]', "gold", 1),
        (
            move(
                "flatters",
                'takes = "a port action"',
                'if = ["<captain> is in port at Tortuga"]',
                'then = ["<captain> gains 2 French favors"]',
            ),
            "favors",
            1,
        ),
        (
            move("fishes", 'if = ["<captain> is a pirate"]', 'roll = "Scouting"', 'then = ["<captain> gains 2 gold"]'),
            "gold",
            1,
        ),
        (
            move("distils", 'cost = ["<captain> pays 8 gold"]', 'then = ["<captain> takes 1 sugar aboard"]')
            + move("ferments", 'cost = ["<captain> discards 1 sugar"]', 'then = ["<captain> takes 1 rum aboard"]')
            + move("peddles", 'cost = ["<captain> discards 1 rum"]', 'then = ["<captain> gains 9 gold"]'),
            "gold",
            3,
        ),
        (
            'game = "reckoning"\n[[rule]]\nafter = "<captain> loads <number> <good>"\n'
            'then = ["<captain> gains 1 cargo"]',
            "goods",
            2,
        ),
    ],
    ids=["a price", "a paid move", "favors far away", "dice", "three moves", "another game"],
)
def test_other_loops_are_found(check, text, gains, moves):
    found = [each for each in check(text, "--json").json["exploits"] if len(each["moves"]) == moves]
    assert found[0]["gains"] == gains
    assert_is_a_real_game(found[0]["game"], text)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        move("busks", 'once = "a turn"', 'then = ["<captain> gains 1 gold"]'),
        move("toils", 'takes = "an action"', 'then = ["<captain> gains 2 gold"]'),
        move("bets", 'cost = ["<captain> pays 5 gold"]', 'roll = "Influence"', 'then = ["<captain> gains 6 gold"]'),
        'numbers."merchants.base.port-weapon.sale" = 3',
        'game = "stevie"\n[[rule]]\nafter = "the Islander of <captain> brings up <number> gold"\n'
        'exactly = true\nthen = ["<captain> gains 1 gold"]',
    ],
    ids=["once", "an action", "a bad bet", "an even trade", "free as printed"],
)
def test_a_gain_that_is_limited_or_printed_is_no_exploit(check, text):
    assert check(text, "--json").json["exploits"] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "told"),
    [
        (UPKEEP, '"round 6 begins" must come next, and is refused. That costs 2 gold'),
        (POWDER, 'rolls for hit locations" must come next, and is refused. That costs 1 gold'),
        ('[[rule]]\nforbid = "<captain> puts a hit on <track>"', "no move was found"),
        ('game = "reckoning"\n[[rule]]\nforbid = "the turn ends"', '"the turn ends" must come next'),
    ],
    ids=["a round", "a step", "a choice", "another game"],
)
def test_a_jam_is_a_game_that_replays(check, text, told):
    jam = check(text, "--json").json["stuck"][0]
    assert told in jam["message"]
    assert failures(jam["game"], house(text)) == []
    assert " is a" not in jam["game"].partition("Then")[0]


def test_a_jam_is_in_every_format_and_can_be_accepted(check):
    text = 'game = "reckoning"\n[[rule]]\nforbid = "the turn ends"'
    cases = ElementTree.fromstring(check(text, "--format", "junit").stdout).iter("testcase")
    assert "Feature: A jam" in next(case for case in cases if case.get("classname") == "jams").find("failure").text
    assert "## Jams" in check(text, "--format", "markdown").stdout
    assert check(text).stdout.splitlines()[1].startswith("Jam: ")
    assert check(text, "--accept").returncode == check(text).returncode == 0


def test_an_exploit_is_in_junit_and_markdown(check):
    text = text_of("buy-low-sell-high")
    assert 'classname="exploits"' in check(text, "--format", "junit").stdout
    assert "## Exploits" in check(text, "--format", "markdown").stdout


def test_a_ban_that_a_captain_can_get_round_is_no_jam(check):
    text = '[[rule]]\nforbid = "<captain> ends the turn"\nif = ["<captain> is in port at Havana"]'
    assert check(text, "--json").json["stuck"] == []


@pytest.mark.slow
def test_the_battle_with_a_clause_switched_off_either_ends_or_is_a_jam(check):
    text = text_of("jams-a-battle")
    battle = (DATA / "jams-a-battle.feature").read_text(encoding="utf-8")
    steps = "\n".join(parse_feature(battle, "").scenarios[0].lines())
    stuck = check(f'{text}\n[[scenario]]\nsteps = """\n{steps}\n"""', "--json").json["stuck"]
    assert bool(stuck) == bool(failures(battle, house(text)))


def test_a_scenario_that_only_lacks_a_fact_is_no_change(check):
    ran = check(text_of("false-regressions"), "--json")
    assert (ran.returncode, ran.json["changed"]) == (0, [])
    assert ran.json["completed"] > 5


def test_a_scenario_that_differs_whatever_the_missing_fact_is_a_change():
    said = ("Anne is an English captain in a sloop", "Anne is at sea off Tortuga", "Anne enters port")
    steps = [ScenarioStep(text, checks=False) for text in said]
    rule = '[[rule]]\nafter = "<captain> enters port"\nif = ["<captain> has Influence <n>"]\n'
    compared = compare(steps, house(rule + 'then = ["<captain> gains <n> gold"]'))
    assert compared.supplied == ("Anne has Influence 1",)
    assert compared.divergence.after == "allowed, and Anne has 11 gold."


@pytest.mark.slow
def test_a_rule_is_told_where_alone_it_can_matter():
    (confine,) = confines(GAMES[0], house(text_of("false-regressions")), 60)
    assert confine.limits == ("in St. John",)
    assert list(confines(GAMES[0], house(text_of("rare-condition")), 60)) == []


def test_a_rare_condition_is_assumed_to_show_what_the_rule_does(check):
    text = text_of("rare-condition")
    report = check(text, "--json").json
    (example,) = report["examples"]
    assert example["assumed"] == ["Anne has the salvage pulley"]
    assert (example["before"], example["after"]) == ("allowed, and Anne has 10 gold.", "allowed, and Anne has 13 gold.")
    assert failures(report["shortest"]["game"], house(text)) == []


def test_a_terminal_takes_back_the_draft_and_a_pipe_keeps_it(monkeypatch, capsys):
    lines = [Line("word " * 20), Line("short")]
    for name, value in (("COLUMNS", "80"), ("LINES", "24"), ("TERM", "xterm")):
        monkeypatch.setenv(name, value)
    assert not Draft(lines, "Proving.").take_back()
    assert "\x1b" not in capsys.readouterr().out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert Draft(lines, "Proving.").take_back()
    shown = capsys.readouterr().out
    assert shown.count("\x1b[1A") == shown.count("\n") == 4
    assert not Draft(lines * 10, "Proving.").take_back()


def test_a_long_line_is_cut_to_its_rows():
    assert rows_of([clipped(Line("word " * 100))]) == 2
