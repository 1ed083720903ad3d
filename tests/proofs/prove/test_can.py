"""`can`: a game, a proof, or an honest "unknown"."""

import asyncio
import re
import subprocess

import pytest

from engine.core.errors import InputError
from engine.core.house import load_house
from engine.core.house_rules import NO_HOUSE
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.facts import never
from proofs.plays import Play
from proofs.prove.background import can_in_background
from proofs.prove.playable import playable
from proofs.prove.possibility import can
from proofs.prove.question import question_of
from proofs.search.counterexample import Trace, replay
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
    assert game.count(" starts in ") >= 2
    assert "round 1 begins" in game
    assert "Then Anne has 1 Spanish bounty" in game


@pytest.mark.slow
def test_there_is_none_in_the_base_game():
    answer = can([BASE, *WANTED_BUT_HONEST], seconds=PATIENCE)
    assert (answer.verdict, answer.laws) == ("impossible", ("merchants.bounty-iff-pirate",))
    assert "any length with 2 to 4 captains, no variants" in answer.scope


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
    answer = can([BASE, "Anne has 1 investment in Havana"], seats=range(2, 3), seconds=PATIENCE)
    assert answer.verdict == "impossible"
    assert "No move or effect" in answer.scope


@pytest.mark.slow
def test_no_time_to_look_is_unknown(sealawyer):
    ran = sealawyer("can", BASE, "Anne has 23 glory", "--captains", "2", "--seconds", "0.001", "--json")
    assert (ran.returncode, ran.json["verdict"], ran.json["game"]) == (1, "unknown", None)


def possible(*facts, **options):
    answer = can(facts, seconds=PATIENCE, **options)
    assert answer.verdict == "possible", answer.scope
    assert failures(answer.game) == []
    assert answer.game.count(" starts in ") >= 2
    return answer


@pytest.mark.slow
def test_a_win_comes_by_a_game_that_two_people_could_play():
    answer = possible("Anne has won", "Anne has at least 10 glory")
    assert "turn by turn" in answer.scope
    assert not re.search(r"gains \d+ glory", answer.game)


@pytest.mark.slow
@pytest.mark.parametrize("fact", ["Grace has scored for a stolen ship", "Marie is a passenger of Anne"])
def test_what_lies_deep_in_a_battle_is_found_in_the_recorded_games(fact):
    assert possible(fact).game.endswith(f"Then {fact}\n")


@pytest.mark.parametrize("fact", ["Anne has the salvage pulley", "the small pirate is a traitor"])
def test_what_only_a_card_gives_is_possible(fact):
    assert f'a card or the referee for "{fact}"' in possible(fact).scope


@pytest.mark.slow
@pytest.mark.parametrize(
    "facts",
    [
        ["Anne has won", "nobody has won"],
        ["Anne is not a pirate", "everyone is a pirate"],
        ["somebody is a pirate", "no one is a pirate"],
        ["Anne has the salvage pulley", "Anne has no salvage pulley"],
    ],
)
def test_nobody_and_everyone_are_not_captains(facts):
    assert can(facts, seconds=PATIENCE).scope.startswith("The facts contradict each other.")


def test_a_game_that_is_played_before_the_first_round_is_not_called_one_in_turns():
    law = never([BASE, "it is round 1", "Anne is at sea"])
    seats = [f"{name} starts in Nassau as an English captain in a sloop" for name in ("Anne", "Marie")]
    early, proper = (
        replay(Trace(law, NO_HOUSE, (), tuple(map(Play, (*seats, *lines)))))
        for lines in (("Anne leaves port", "round 1 begins"), ("round 1 begins", "Anne leaves port"))
    )
    assert (early.has_turns, proper.has_turns, playable(early).has_turns) == (False, True, True)


def test_a_name_that_a_cell_holds_stands_for_that_captain_alone():
    facts = never([BASE, "Anne has found Marie"]).predicate
    umpire = Umpire(GAMES, strangers=True)
    for sentence in (BASE, "Anne has found Piet", "Marie is alive"):
        umpire.hear(sentence)
    anne, piet, marie = umpire.table.players
    assert [facts.met(umpire.table, cast) for cast in ((anne, piet), (anne, marie))] == [1, 0]


def test_the_question_is_echoed_as_it_was_read():
    question = question_of(
        [BASE, "Everybody is a pirate", "Anne has at least 2 glory"], NO_HOUSE, ["anne invests"], False
    )
    assert question.understood() == (
        "Can it be that everyone is a pirate and Anne has at least 2 glory, in Merchants & Marauders with no variants, "
        'without "<captain> invests" and "<captain> invests and claims the port", with no cards?'
    )


@pytest.mark.slow
def test_everyone_can_be_a_pirate_without_a_card():
    game = possible(BASE, "everyone is a pirate", cards=False).game
    assert game.count(" is a pirate\n") >= 3
    assert not re.search(r"earns|gains", game)


@pytest.mark.slow
def test_an_impossible_fact_names_the_variant_that_it_needs():
    answer = can(["Anne is on the Ottoman team"], seats=range(2, 3), seconds=PATIENCE)
    assert answer.verdict == "impossible"
    assert "played without Team Game" in answer.scope


def test_the_dead_sail_no_ship():
    facts, umpire, met = never([BASE, "Anne sails a clipper"]).predicate, Umpire(GAMES, strangers=True), []
    umpire.hear(BASE)
    for state in ("alive", "dead"):
        umpire.hear(f"Anne is {state}")
        umpire.hear("Anne sails a clipper")
        met.append(facts.met(umpire.table, umpire.table.players))
    assert met == [1, 0]


@pytest.mark.slow
def test_leaving_a_move_out_can_make_it_impossible(sealawyer):
    facts = (f"{BASE} with Investment", "Anne has 1 investment in Havana", "--captains", "2", "--seconds", PATIENCE)
    assert sealawyer("can", *facts, "--no-cards", "--json").json["verdict"] == "possible"
    assert sealawyer("can", *facts, "--without", "investing", "--json").json["verdict"] == "impossible"


def test_a_move_that_is_not_known_cannot_be_left_out():
    with pytest.raises(InputError, match="--without"):
        question_of(["Anne is alive"], NO_HOUSE, ["Anne juggles"])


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
