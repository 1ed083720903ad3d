"""Questions in general, from facts and from words."""

import csv

import pytest

from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE
from proofs.general.answers import Reply
from proofs.general.consulting import Desk
from proofs.general.inquiry import in_general
from tests.support.helpers import ROOT, failures, house, slow_except

with (ROOT / "tests" / "data" / "may-i.tsv").open(encoding="utf-8") as file:
    _, *ROWS = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
CAP = ["Anne has 5 French favors", "Anne buys 1 French favor"]


@pytest.mark.parametrize("row", slow_except(ROWS, [ROWS[0][0]], lambda row: row[0]), ids=lambda row: row[0])
def test_a_question_from_facts_and_from_words(row):
    question, facts, move, right, ids = row
    answer = in_general([*filter(None, facts.split(" ; ")), move])
    if answer.despite and right == "no":
        # The facts leave room for an exception, and the answer names the rule that it is an exception to.
        assert set(answer.despite) & set(ids.split(","))
    else:
        assert answer.reply == right
        assert right == "yes" or set(answer.clauses) & set(ids.split(","))
    assert Desk(NO_HOUSE).consult(question).reply == right


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Can a pirate attack a player before the second event card is drawn?", Reply.NO),
        ("Tortuga is my home port. Am I allowed to raid it?", Reply.NO),
        ("I fought that ship earlier this turn. Can I scout for it again?", Reply.NO),
        ("I've used all three of my actions. Can I still scout for a merchant?", Reply.NO),
        ("Is it legal to attack a player right after trading with him at sea?", Reply.YES),
        ("May I offer to surrender to the player who found me if I'm a pirate?", Reply.YES),
        ("I'm English and England is at war with Spain. May I enter the port of Cartagena?", Reply.NO),
        ("Can I ever enter Cartagena if I'm English and England is at war with Spain?", Reply.YES),
        ("Can I surprise attack a player who has a functional Lookout?", Reply.NO),
    ],
)
@pytest.mark.slow
def test_each_condition_is_put_to_the_right_person(question, reply):
    assert Desk(NO_HOUSE).consult(question).reply is reply


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        # Selling comes first in a port action, and loyalty is raised once in it.
        ("Can a captain who has just recruited sell her sugar?", Reply.NO),
        ("Can a captain pay her crew twice in one port action?", Reply.NO),
        ("Can a captain who has entered port begin a port action in the same turn?", Reply.YES),
        # That port action may be long over.
        ("Can a captain who has bought a frigate sell her sugar?", Reply.CITED),
        # Only the boarder retreats, and nobody flees from a crew combat.
        ("Can a captain who is being boarded retreat?", Reply.NO),
        ("Can a captain who is in crew combat choose the flee action?", Reply.NO),
        # A haven receives only pirates.
        ("Can a non-pirate recruit at a pirate haven?", Reply.NO),
        # Pirates can always enter Port Royal by paying.
        ("Can a pirate with an English bounty enter Port Royal?", Reply.YES),
        # Each of these turns on something that is not said: piracy, whose masts, which port, the card's text.
        ("Can a captain with a Spanish bounty enter Havana?", Reply.CITED),
        ("Can a captain board a ship with no masts?", Reply.CITED),
        ("Can a captain stash gold away from home?", Reply.CITED),
        ("Can a captain flee in the first round with a glory card?", Reply.CITED),
        ("Can the treasure galleon attack me?", Reply.CITED),
        # No fact tells of these, so the solver's yes would be to another question.
        ("May I put a fire skull on my crew during crew combat?", Reply.CITED),
        ("Can a captain who has sunk her opponent plunder his cargo?", Reply.CITED),
    ],
)
@pytest.mark.slow
def test_it_says_yes_or_no_only_where_the_words_settle_it(question, reply):
    assert Desk(NO_HOUSE).consult(question).reply is reply


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        # Five from each nation is the most.
        ("Can a captain hold five English favors?", Reply.YES),
        ("Can a captain hold six English favors?", Reply.NO),
        # A galleass costs 35 gold, or 30 in Curaçao.
        ("Can a captain buy a galleass for 30 gold in Curaçao?", Reply.YES),
        ("Can a captain buy a galleass for 30 gold in Nassau?", Reply.NO),
        # Naval ships destroy long guns, and do not plunder.
        ("Can a captain keep his gold after surrendering to a naval ship?", Reply.YES),
        ("Can a captain keep his long guns after surrendering to the navy?", Reply.NO),
        # A port raid takes 15 plunder to score.
        ("Can a captain earn a glory point from a port raid with 15 plunder?", Reply.YES),
        ("Can a captain earn a glory point from a port raid with 13 plunder?", Reply.NO),
        # Ships are traded only between team members.
        ("In a team game, can teammates trade ships?", Reply.YES),
        ("In a team game, can a captain attack his teammate?", Reply.NO),
        # NPCs do not scout for players when damaged.
        ("Can a damaged NPC scout for a player?", Reply.NO),
    ],
)
@pytest.mark.slow
def test_outcomes_variants_and_npcs(question, reply):
    assert Desk(NO_HOUSE).consult(question).reply is reply


def test_an_outcome_is_not_worked_out_under_house_rules():
    desk = Desk(house('[numbers]\n"merchants.favors.cap" = 7'))
    assert desk.consult("Can a captain hold six English favors?").reply is Reply.CITED


def test_a_move_may_come_just_after_another():
    desk = Desk(NO_HOUSE)
    asked = desk.consult("can a captain who has just entered port invest?", example=True)
    assert (asked.reply, "just before, Anne enters port" in asked.understood) == (Reply.YES, True)
    assert failures(asked.general.game) == []


def test_a_never_follows_the_house_rules():
    assert in_general(CAP).clauses == ("merchants.favors.cap",)
    assert in_general(CAP, house('[numbers]\n"merchants.favors.cap" = 7')).reply is Reply.YES


def test_a_yes_gives_its_conditions_its_variant_and_a_game_that_plays():
    answer = in_general(["Anne is a pirate", "Anne invests"], example=True)
    assert (answer.reply, answer.clauses[0]) == (Reply.YES, "merchants.investment.invest")
    assert "merchants.base.pay" in answer.unless[:3]
    assert "Without Investment: no." in answer.notes
    assert failures(answer.game) == []


def test_a_time_out_is_unknown():
    assert in_general(CAP, seconds=0).reply is Reply.UNKNOWN


def test_a_shortcut_and_a_place_are_asked_as_the_moves_and_facts_that_they_stand_for():
    assert in_general(["Anne has 0 cannons left", "Anne raids the merchant"]).reply is Reply.NO
    assert in_general(["Anne is a pirate", "Anne recruits in Petite Goave"]).reply is Reply.NO


@pytest.mark.parametrize("sentences", [["Anne is a pirate"], ["Anne invests", "Anne is a pirate"]])
def test_it_takes_facts_and_then_one_move(sentences):
    with pytest.raises(InputError, match="move"):
        in_general(sentences)


def test_a_follow_up_builds_on_the_last_question():
    desk = Desk(NO_HOUSE)
    assert desk.consult("can a captain surrender to the navy?").reply is Reply.YES
    asked = desk.consult("what if she is a pirate?")
    assert (asked.reply, asked.clauses) == (Reply.NO, ("merchants.surrender.npc-no-pirates",))


@pytest.mark.parametrize(
    "question", ["can a pirate invest if the moon is full?", "can a pirate surrender to the navy if a card says so?"]
)
def test_a_word_that_was_not_used_gets_only_a_citation(question):
    assert Desk(NO_HOUSE).consult(question).reply is Reply.CITED


def test_ask_sends_each_kind_of_question_its_own_way(sealawyer):
    may = sealawyer("ask", "can a pirate surrender to the navy?", "--json").json
    assert (may["answer"], may["clauses"]) == ("no", ["merchants.surrender.npc-no-pirates"])
    assert "Anne is a pirate" in may["understood"]
    cost = sealawyer("ask", "how much does a rumor cost?", "--json").json
    assert (cost["answer"], cost["clauses"][0]) == ("cited", "merchants.base.port-rumor")
    odds = sealawyer("ask", "what are the chances of finding a merchant with Scouting 2?", "--json").json
    assert "5/9" in odds.values()
    assert sealawyer("ask", "--in-general", *CAP, "--json").json["answer"] == "no"


@pytest.mark.slow
def test_ever_goes_to_the_prover(sealawyer):
    assert sealawyer("ask", "can a captain ever have 6 Spanish favors?", "--json").json["answer"] == "no"


def test_plain_ask_leads_with_the_clause_that_no_fact_could_lift(sealawyer):
    ruling = sealawyer("ask", "Anne is a pirate", "Anne surrenders to the Spanish navy", "--json").json
    assert (ruling["verdict"], ruling["clauses"][0]) == ("refused", "merchants.surrender.npc-no-pirates")
