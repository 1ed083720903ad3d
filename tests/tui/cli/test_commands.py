"""The command line: its JSON, its exit codes and its errors."""

import re
import shlex

import pytest

from engine.core.house import load_house
from engine.core.rulebook.wording import all_scenarios
from engine.games import GAMES
from tests.support.helpers import ROOT, failures
from tui.app import SAMPLE_EVENING

DEEP_POCKETS = ROOT / "examples/deep-pockets.toml"
IN_HAVANA = ("Anne is an English captain in a sloop", "Anne is in port at Havana")


@pytest.mark.slow
def test_run_with_no_file_runs_the_rulebook(sealawyer):
    ran = sealawyer("run", "--json")
    assert (ran.returncode, ran.json["passed"], ran.json["failed"]) == (0, len(all_scenarios()), 0)


def test_run_reports_a_failed_scenario(sealawyer, tmp_path):
    (tmp_path / "x.feature").write_text("Feature: F\nScenario: Wrong\nThen Havana is Dutch")
    ran = sealawyer("run", "x.feature", SAMPLE_EVENING, "--json")
    assert (ran.returncode, ran.json["passed"], ran.json["failed"]) == (1, 1, 1)
    assert ran.json["scenarios"][0] == {
        "name": "Wrong",
        "status": "failed",
        "message": 'x.feature:3: Expected "Havana is Dutch". In fact Havana is Spanish.',
    }


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("favor cap", "merchants.favors.cap"),
        ("surender rewrd", "merchants.surrender.no-reward"),
        ("traitor pardon", "merchants.piracy.traitor-no-pardon"),
        ("merchants.investment.glory", "merchants.investment.glory"),
        ("merchants.favors.war-stacking", "merchants.favors.war-defeat"),
    ],
)
def test_rules_puts_the_best_match_first(sealawyer, words, best):
    assert sealawyer("rules", *words.split(), "--json").json[0]["id"] == best


def test_rules_lists_every_clause_with_the_house_numbers(sealawyer):
    texts = {each["id"]: each["text"] for each in sealawyer("rules", "--house", DEEP_POCKETS, "--json").json}
    assert texts.keys() == {id for game in GAMES for id in game.clauses}
    assert texts["merchants.favors.cap"] == "A captain may hold at most 7 favors of each nation."


@pytest.mark.parametrize(
    ("sentences", "verdict", "clause"),
    [
        ((*IN_HAVANA, "Anne buys 2 Spanish favors"), "allowed", "merchants.favors.buy-local"),
        (("Anne has 5 Dutch favors", "Anne buys 1 Dutch favor"), "refused", "merchants.favors.cap"),
        (("Anne is in port at Havana", "Anne invests"), "depends", "merchants.investment.invest"),
        (("Anne invests", "Anne leaves port"), "depends", "merchants.investment.invest"),
        (("a game of M&M", *IN_HAVANA, "Anne invests"), "refused", "merchants.investment.invest"),
        (
            (*IN_HAVANA, "Anne is a neutral captain", "Anne invests and claims the port"),
            "silent",
            "merchants.investment.change-nation",
        ),
    ],
)
def test_ask_gives_the_verdict_and_its_clauses(sealawyer, sentences, verdict, clause):
    ran = sealawyer("ask", *sentences, "--json")
    assert (ran.returncode, ran.json["verdict"]) == (0, verdict)
    assert clause in ran.json["clauses"]


def test_ask_says_when_a_ruling_rests_on_an_unconfirmed_fact(sealawyer):
    told = sealawyer("ask", *IN_HAVANA, "Anne gains 9 Dutch bounties").stdout
    assert "merchants.base.bounty-cap (unconfirmed): One nation puts at most 5 bounties" in told


def test_prove_takes_a_law_by_name(sealawyer):
    ran = sealawyer("prove", "favor-cap", "--captains", "3", "--json")
    assert (ran.returncode, [(law["id"], law["verdict"], law["game"]) for law in ran.json]) == (
        0,
        [("merchants.favor-cap", "proved", None)],
    )
    assert "3 captains" in ran.json[0]["scope"]


def test_prove_gives_a_game_that_needs_the_house_rule(sealawyer):
    ran = sealawyer("prove", "favor-cap", "--house", DEEP_POCKETS, "--json")
    assert ran.returncode == 1
    (broken,) = ran.json
    assert (broken["id"], broken["verdict"]) == ("merchants.favor-cap", "refuted")
    assert re.search(r"When \w+ starts .*\n +And \w+ buys 6 \w+ favors\n +Then \w+ has 6 \w+ favors\n$", broken["game"])
    assert failures(broken["game"], load_house([DEEP_POCKETS], GAMES)) == []
    assert "refused under merchants.favors.cap" in failures(broken["game"])[0]


@pytest.mark.parametrize("game", GAMES[1:], ids=lambda game: game.id)
def test_the_list_of_sentences_leads_to_those_of_each_smaller_game(sealawyer, game):
    command = re.search(rf"sealawyer (sentences .*?)  \({re.escape(str(game))}\)", sealawyer("sentences").stdout)[1]
    listed = {form for each in sealawyer(*command.split(), "--json").json for form in each["forms"]}
    assert {form for each in game.sentences for form in each.spellings} <= listed
    assert f"--game {game.id}" in " ".join(sealawyer("ask", f"a game of {game}", "zzz qqq").stderr.split())


def test_a_search_of_the_sentences_names_the_game_that_has_the_word(sealawyer):
    assert "sealawyer sentences --game reckoning tower" in sealawyer("sentences", "tower").stdout
    assert "For another game" not in sealawyer("sentences", "tower", "--game", "reckoning").stdout


def test_sentences_can_be_searched(sealawyer):
    assert sealawyer("sentences", "pardon", "--json").json[0]["forms"] == ["<captain> is pardoned by <country>"]
    assert "<captain> buys <number> <nation> favors" in sealawyer("sentences").stdout


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("run missing.feature", "missing.feature: Cannot read it"),
        ("run .", "no .feature file"),
        ("run --house missing.toml", "missing.toml: Cannot read it"),
        ("rules merchants.favors.cpa", 'Did you mean "merchants.favors.cap"?'),
        ("ask 'Anne sails to Nasau'", 'sentence 1: "Anne sails to Nasau" is not a known sentence. Did you mean'),
        ("ask 'Anne has 3 gold' 'Ane invests'", 'Did you mean "Anne"?'),
        ("ask 'Anne attacks the Spansh navy'", 'Did you mean "the Spanish navy"?'),
        ("ask Anne invests", "Put each sentence in quotes"),
        ("ask 'Anne has 3 gold'", "no move to judge"),
        ("prove favour-cup", 'Did you mean "merchants.favor-cap"?'),
        ("export missing.sea", "no saved game"),
        ("play", "needs a terminal"),
        ("--house x.toml run", "Put it after `run`"),
        ("prov", "No such command"),
    ],
)
def test_bad_input_exits_with_2_and_a_hint(sealawyer, tmp_path, command, told):
    ran = sealawyer(*shlex.split(command))
    assert (ran.returncode, ran.stdout) == (2, "")
    assert told in ran.stderr
    assert list(tmp_path.iterdir()) == []
