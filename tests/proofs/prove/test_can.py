"""`can`: a game, a proof, or an honest "unknown"."""

import asyncio
import re
import subprocess

import pytest

from engine.core.errors import InputError
from engine.core.house import load_house
from engine.games import GAMES
from proofs.laws.facts import never
from proofs.prove.background import can_in_background
from proofs.prove.possibility import can
from tests.support.helpers import ROOT, failures, house

BASE = "a game of Merchants & Marauders"
WANTED_BUT_HONEST = ["Anne has at least 1 Spanish bounty", "Anne is not a pirate"]
PATIENCE = 300


@pytest.mark.slow
def test_a_wanted_non_pirate_under_investment(sealawyer):
    ran = sealawyer("can", f"{BASE} with Investment", *WANTED_BUT_HONEST, "--json", "--seconds", PATIENCE)
    assert (ran.returncode, ran.json["verdict"]) == (0, "possible")
    game = ran.json["game"]
    assert failures(game) == []
    assert "Anne invests and claims the port" in game
    assert "Marie" not in game
    assert "Then Anne has 1 Spanish bounty" in game


@pytest.mark.slow
def test_there_is_none_in_the_base_game():
    answer = can([BASE, *WANTED_BUT_HONEST], seconds=PATIENCE)
    assert (answer.verdict, answer.laws) == ("impossible", ("merchants.bounty-iff-pirate",))
    assert "any length with 4 captains, no variants" in answer.scope


@pytest.mark.slow
def test_a_pirate_with_no_national_bounty():
    clean = [f"Anne has 0 {nation} bounties" for nation in ("Dutch", "English", "French", "Spanish")]
    answer = can([f"{BASE} with Piracy 2.0", "Anne is a pirate", *clean], seconds=PATIENCE)
    assert answer.verdict == "possible"
    assert failures(f"{answer.game}    And Anne is a traitor\n") == []


@pytest.mark.slow
def test_21_favors_are_impossible_until_a_house_rule_lifts_the_cap():
    facts = [f"{BASE} with Favors 2.0", "Anne has 21 favors in all"]
    answer = can(facts, seconds=PATIENCE)
    assert (answer.verdict, answer.laws) == ("impossible", ("merchants.favor-cap",))
    rules = house("numbers.merchants.favors.cap = 6")
    answer = can(facts, rules, seconds=PATIENCE)
    assert answer.verdict == "possible"
    assert failures(answer.game, rules) == []


@pytest.mark.slow
def test_what_no_law_rules_out_is_proved_by_its_own_induction():
    answer = can([BASE, "Anne has 1 investment in Havana"], seats=2, seconds=PATIENCE)
    assert answer.verdict == "impossible"
    assert "No move or effect" in answer.scope


@pytest.mark.slow
def test_no_time_to_look_is_unknown(sealawyer):
    ran = sealawyer("can", BASE, "Anne has 3 glory", "--captains", "2", "--seconds", "0.001", "--json")
    assert (ran.returncode, ran.json["verdict"], ran.json["game"]) == (1, "unknown", None)


@pytest.mark.parametrize(
    ("sentences", "complaint"),
    [
        (["Anne invests"], "it is not a fact"),
        (["Anne is alive", "Anne has 3 glroy"], 'sentence 2: .* Did you mean "Anne has 3 glory"'),
        ([BASE], "no fact to ask about"),
        (["Anne is alive", BASE], "Only the first sentence"),
        ([f"{BASE} with Escort", "Anne is alive"], "needs Simultaneous Turns"),
        (["<captain> is a pirate"], "names nothing here"),
        ([f"{name} is alive" for name in ("Anne", "Marie", "Piet", "Diego", "Grace")], "at most 4"),
        (["Anne is alive"] * 51, "more than 50"),
    ],
)
def test_bad_questions_are_told_why(sentences, complaint):
    with pytest.raises(InputError) as raised:
        never(sentences)
    assert re.search(complaint, str(raised.value))


def test_a_screen_gets_its_answer_or_its_error_from_another_process():
    answer = asyncio.run(can_in_background(["Anne is a pirate", "Anne is not a pirate"]))
    assert answer.verdict == "impossible"
    with pytest.raises(InputError, match="not a fact"):
        asyncio.run(can_in_background(["Anne invests"]))


def test_cancelling_ends_that_process(monkeypatch):
    children, start = [], subprocess.Popen

    def watched(*arguments, **options):
        children.append(start(*arguments, **options))
        return children[-1]

    async def cancel_at_the_first_word():
        task = asyncio.create_task(can_in_background(["Anne has 3 glory"], progress=lambda words: task.cancel()))
        with pytest.raises(asyncio.CancelledError):
            await task

    monkeypatch.setattr(subprocess, "Popen", watched)
    asyncio.run(cancel_at_the_first_word())
    assert children[0].returncode not in (None, 0)


def test_that_process_plays_under_the_house_rules():
    rules = load_house([ROOT / "examples" / "xebec.toml"], GAMES)
    assert asyncio.run(can_in_background(["Anne sails a xebec", "Anne sails a sloop"], rules)).verdict == "impossible"
