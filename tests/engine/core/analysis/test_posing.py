"""Questions in words, as the sentences that they are put to the solver in."""

import re

import pytest

from engine.core.analysis.posing import Poser
from engine.core.umpire import Umpire
from engine.core.wordings.phrasebook import phrasebook_of
from engine.core.wordings.question_parts import parts_of
from engine.games import GAMES


@pytest.fixture(scope="module")
def poser():
    umpire = Umpire(GAMES)
    for name in ("Anne", "Marie"):
        umpire.hear(f"{name} is already playing")
    return Poser(umpire, "Anne", "Marie")


def test_every_phrasing_stands_for_strict_sentences(poser):
    book = phrasebook_of(GAMES[0])
    for topic in (*book.conditions, *book.deeds, *(own for deed in book.deeds for own in deed.own)):
        for sentence in (*topic.sentences, *(topic.leaves or ())):
            if sentence == "with no roll":
                continue
            if sentence.startswith("playing "):
                assert sentence.removeprefix("playing ") in {variant.title for variant in GAMES[0].variants}
                continue
            text = re.sub(
                r"^(else|rather|maybe|first|after|named|then) ", "", re.sub(r"OTHER\((.+?)\)", r"\1", sentence)
            )
            text = re.sub(r"\{(\w+)\}", r"<\1>", text.replace("{rival}", "Marie").replace("ASKER", "Anne"))
            for each in text.split(" or "):
                casts = (("Anne", "Marie"), ("Anne", "<npc>"), ("<npc>", "Anne"))
                assert poser._strict(" | ".join(each.replace("WHO", who).replace("OTHER", to) for who, to in casts))


@pytest.mark.parametrize(
    ("question", "sentences"),
    [
        # One condition, however it is hung on the question.
        ("Can a captain whose masts are gone maneuver?", "Anne has 0 masts left; Anne maneuvers"),
        ("My masts have been shot away. May I try to maneuver?", "Anne has 0 masts left; Anne maneuvers"),
        ("Is it legal to pick the maneuver action without masts?", "Anne has 0 masts left; Anne maneuvers"),
        # Several things are said of the subject.
        (
            "Can a French pirate docked at Nassau with fewer than 10 gold invest?",
            "Anne is a French captain; Anne is a pirate; Anne is in port at Nassau; Anne has fewer than 10 gold;"
            " Anne invests",
        ),
        # Whom a clause is about.
        ("Can I flee from a player whose masts are destroyed?", "Marie has 0 masts left; Anne flees"),
        ("Can a captain attack a pirate?", "Marie is a pirate; Anne attacks Marie"),
        (
            "Can a captain who boarded retreat?",
            "Anne is attacking Marie; Anne fights aboard the ship of Marie; Anne retreats",
        ),
        (
            "Can a captain who was boarded retreat?",
            "Marie is attacking Anne; Marie fights aboard the ship of Anne; Anne retreats",
        ),
        ("What are the chances that the Spanish navy finds me?", "the Spanish navy finds Anne"),
        # Pronouns.
        ("I carry caltrops. Can I sell them?", "Anne is armed with caltrops; Anne sells caltrops"),
        ("Can a captain from Nassau invest there?", "Anne hails from Nassau; Anne is at Nassau; Anne invests"),
        # What a deed leaves behind, whether it is told of or repeated.
        (
            "Can I buy a second set of caltrops?",
            "Anne is armed with caltrops; Anne has done other business in this port action; Anne buys caltrops",
        ),
        ("Can a captain who has rammed ram again?", "Anne has used a naval ram; Anne rams"),
        # What the deed itself implies adds nothing, and the verb's object is no condition.
        ("Can a captain who has won a crew combat take the loser's ship?", "Anne claims the ship of Marie"),
        ("Can I attack a poor port?", "Anne is at <port>; <port> is poor; Anne raids the port"),
        # A subject that is named by its part, or by what befell it.
        ("Can the winner of a crew combat claim the loser's ship?", "Anne claims the ship of Marie"),
        ("Can a raider try to liberate a port after a successful raid?", "Anne liberates the port"),
        (
            "Can a boarded captain retreat?",
            "Marie is attacking Anne; Marie fights aboard the ship of Anne; Anne retreats",
        ),
        # It is the other captain who is attacked, and who is the privateer.
        ("Can I escort a willing captain attacked at sea?", "Marie is at sea; Anne escorts Marie"),
        (
            "Can a captain attacked by an English privateer demand escort from the English navy?",
            "Marie is attacking Anne; Marie is a privateer for England; Anne demands escort from the English navy",
        ),
        # "After buying" tells of a deed, and not of something that she has.
        (
            "Can a captain sell rum after buying caltrops in the same port action?",
            "Anne is armed with caltrops; Anne has done other business in this port action; Anne sells <count> rum",
        ),
        ("Can a captain board after ramming?", "Anne has used a naval ram; Anne boards"),
        # Variants.
        (
            "Can teammates trade ships?",
            "playing Team Game; Anne is on the <team> team; Marie is on the <team> team; Anne swaps ships with Marie",
        ),
        ("With Hostile Natives, can a pirate invest?", "playing Hostile Natives; Anne is a pirate; Anne invests"),
        # Outcomes.
        ("Can I surrender to an NPC without an Influence roll?", "Anne surrenders to <npc>; with no roll"),
        ("Can a captain hold six English favors?", "Anne buys <count> English favors; then Anne has 6 English favors"),
        (
            "Can I buy a Dutch favor for 1 gold?",
            "Anne has 1 gold; Anne has 0 gold stashed; Anne buys 1 Dutch favor; then Anne has 0 gold",
        ),
        (
            "I have a pirate bounty. Can I get it pardoned?",
            "Anne has 1 pirate bounty; Anne buys a pardon from <country>; then Anne has 0 pirate bounties",
        ),
    ],
)
def test_a_question_is_posed(poser, question, sentences):
    posed = poser.move(parts_of(question))
    assert (posed.sentences, posed.others) == ({*sentences.split("; ")}, ())


@pytest.mark.parametrize(
    "question",
    [
        "Can a captain who was beaten in crew combat take the ship?",
        "Can a captain who has never invested invest?",
        "Can a captain raid a merchant that has no cannons?",
        "Can a captain keep her gold after another player surrenders?",
        "Can a captain wait and fire his long guns in the third round of battle?",
        "Can a captain get a discount for buying a galleon?",
        "Without Favors 2.0, can a captain buy favors?",
        "Can a pirate who is not a pirate invest?",
        "Can I " + "sell it and " * 15 + "sell it?",
        "Can ?",
    ],
)
def test_a_word_that_could_matter_is_never_passed_over(poser, question):
    assert poser.move(parts_of(question)) is None


def test_words_that_could_be_of_either_captain_are_read_both_ways(poser):
    posed = poser.move(parts_of("Can a captain board a ship with no masts?"))
    assert {str(each.facts[0]) for each in (posed, *posed.others)} == {
        "Anne has 0 masts left",
        "Marie has 0 masts left",
    }


@pytest.mark.parametrize(("when", "loose"), [("", True), ("in this turn", False)])
def test_an_earlier_deed_is_loose_unless_the_words_say_when(poser, when, loose):
    posed = poser.move(parts_of(f"Can a captain who has paid the crew {when} invest?"))
    assert ([str(move) for move in posed.done], posed.loose) == (["Anne pays the crew"], loose)
