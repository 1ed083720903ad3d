"""The fast prompt: what a few letters are taken to mean."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.games import GAMES
from tui.dashboards import kit_of

HABITS = kit_of(GAMES[0]).habits


def meant(umpire, line, *before):
    for sentence in before:
        umpire.hear(sentence)
    taken = sure(expand(line, Prompt(umpire), HABITS))
    return taken and str(taken)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("m nas", "Marie sails to Nassau"),
        ("m pr", "Marie sails to Port Royal"),
        ("M ROYAL", "Marie sails to Port Royal"),
        ("m cur", "Marie sails to Curaçao"),
        ("m cur!", "Marie sails to Curaçao anyway"),
        ("a +12g", "Anne gains 12 gold"),
        ("a -3g", "Anne loses 3 gold"),
        ("a 12g", "Anne has 12 gold"),
        ("a 12g?", "Anne has 12 gold?"),
        ('a +1 glory "mission"', 'Anne gains 1 glory "mission"'),
        ("a +2 sp fav", "Anne gains 2 Spanish favors"),
        ("a invests", "Anne invests"),
        ("a pir", "Anne is a pirate"),
        ("a not pir", "Anne is not a pirate"),
        ("a l; a nas", "Anne leaves port; Anne sails to Nassau"),
        ("war fr sp", "war breaks out between France and Spain"),
        # Refused, yet never bent into some other sentence that would be allowed:
        ("a nas", "Anne sails to Nassau"),
        ("m l", "Marie leaves port"),
        ("a att m", "Anne attacks Marie"),
        # Too little to go on:
        ("a", None),
        ("m ca", None),
        ("a hammocks", None),
        ("zzz", None),
    ],
)
def test_scraps_stand_for_a_sentence_only_if_it_is_clear_which(umpire, typed, sentence):
    assert meant(umpire, typed) == sentence


@pytest.mark.parametrize(
    ("before", "typed", "sentence"),
    [
        (["round 1 begins"], "p s", "Anne lays a port token; Marie lays a scout token"),
        (["round 1 begins"], "mw", "Anne lays a move token; Marie lays a wait token"),
        (["Anne has Influence 3", "Anne invests and claims the port"], "ss3", "Anne rolls skull, skull, 3"),
        (["Anne has Influence 3", "Anne invests and claims the port"], "2", "Anne rolls 2 skulls"),
        (["Anne has Influence 1", "Anne invests and claims the port"], "2", "Anne rolls 2"),
        (["Anne has Influence 1", "Anne invests and claims the port"], "0", "Anne rolls 0 skulls"),
        (["Anne carries 1 rum", "Anne sells 1 rum"], "tob", "Havana demands tobacco"),
        (["Bo is a Dutch captain in a flute", "Bo leaves port"], "in cur", "Bo is in port at Curaçao"),
        (
            ["nobody knows whether Anne is armed with caltrops", "Anne buys caltrops"],
            "n",
            "Anne is not armed with caltrops",
        ),
        (["Ann is a Dutch captain in a flute"], "ann +1g", "Ann gains 1 gold"),
        (["Ann is a Dutch captain in a flute"], "a +1g", None),
    ],
)
def test_the_position_decides_what_is_meant(umpire, before, typed, sentence):
    assert meant(umpire, typed, *before) == sentence


def test_legal_moves_are_offered_before_refused_ones(umpire):
    umpire.hear("the table enters every step")
    offers = expand("m sails p", Prompt(umpire), HABITS)
    assert [(str(each), each.refused) for each in offers if "wind" not in str(each)][:2] == [
        ("Marie sails to Port Royal", False),
        ("Marie sails to Petite Goave", True),
    ]


def test_any_scraps_give_whole_sentences_and_change_nothing(umpire):
    umpire.hear("round 1 begins")
    before = {name: cell.stored for name, cell in umpire.table.layout().items()}
    scraps = st.sampled_from([*'amsplr;?!"+-', "hav", "12g", "2", "9" * 30, "²"]) | st.text(max_size=3)

    @settings(max_examples=150)
    @given(st.lists(scraps, max_size=6).map(" ".join))
    def check(line):
        # One that asks shows a blank, and is never played.
        for expansion in [each for each in expand(line, Prompt(umpire), HABITS) if not each.asks][:2]:
            try:
                Prompt(umpire.copy()).hear(expansion.lines[0])
            except InputError as error:
                assert "not a known sentence" not in error.message  # noqa: PT017
        assert {name: cell.stored for name, cell in umpire.table.layout().items()} == before

    check()
