"""Reading, spelling, completing and correcting sentences."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.reading.reader import forms_of
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.bots.random_play import any_saying

FORMS = forms_of(GAMES[0].sentences)
AWKWARD_NAMES = ["[/b]", "Zoë", "海賊", "O'Malley", "Black Bart", "Havana", "Ann-Marie", "<b>x</b>"]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.expression)
def test_every_form_reads_back_as_itself_for_any_filling(form):
    umpire, random = Umpire(GAMES), Random(0)
    for name in AWKWARD_NAMES:
        umpire.hear(f"{name} is a Dutch captain in a flute")
    for _ in range(20):
        said = any_saying(random, umpire.table, form)
        heard, _ = umpire.read(str(said))
        if heard.sentence.reaction and said.sentence.outside_proofs:
            # A battle's move has these very words. Outside a battle, it sets the fact.
            assert str(heard) == str(said)
        else:
            assert (heard.sentence, heard.arguments) == (said.sentence, said.arguments)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ANNE BUYS TWO SPANISH FAVOURS.", "Anne buys 2 Spanish favors"),
        ("anne  buys\ta spanish favors", "Anne buys 1 Spanish favor"),
        ("Anne has twenty-five gold", "Anne has 25 gold"),
        ("Anne has no French bounty", "Anne has 0 French bounties"),
        ("Anne is in port at curacao", "Anne is in port at Curaçao"),
        ("Anne is in port at St-Maarten", "Anne is in port at St. Maarten"),
        ("Anne is in port at basse terre", "Anne is in port at Basse-Terre"),
        ("Anne is a English captain in an sloop", "Anne is an English captain in a sloop"),
        ("Anne is pardoned by Netherlands", "Anne is pardoned by the Netherlands"),
        ("Marie surrenders to Anne who takes 3 gold", "Marie surrenders to Anne, who takes 3 gold"),
        ("Anne rolls s52", "Anne rolls skull, skull, 2"),
        ("Anne rolls 2 skulls", "Anne rolls 2 skulls"),
        ("Anne rolls 2 skull", "Anne rolls 2, skull"),
        ("Anne rolls 1,skull", "Anne rolls 1, skull"),
    ],
)
def test_case_accents_plurals_and_number_words_do_not_matter(umpire, typed, meant):
    assert str(umpire.read(typed)[0]) == meant


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("Anne buys 2 Spansh favors", "Anne buys 2 Spanish favors"),
        ("Anne byus 2 Spanish favors", "Anne buys 2 Spanish favors"),
        ("Anne is in port at Havanna", "Anne is in port at Havana"),
        ("Marie sials to nasau", "Marie sails to Nassau"),
        ("Marie sails to Atlantis", "Marie sails to <zone>"),
        ("Ane invests", 'Did you mean "Anne"?'),
        ("Anne really invests", 'Did you mean "Anne"?'),
        ("Tortga is Dutch", "Tortuga is Dutch"),
        ("the ruling cites merchants.favors.cpa", "merchants.favors.cap"),
        ("a game of Merchants & Marauders with Investmnt", "Investment"),
        ("a game of Merchants & Murderers", "Merchants & Marauders"),
        ("the table reads merchants.favors.war-stacking as once", 'Did you mean "one"?'),
        ("Anne buys 0 Spanish favors", "from 1 to 9999"),
        ("Anne has -3 gold", "from 0 to 9999"),
        ("Anne has " + "9" * 5000 + " gold", "500 letters"),
        ("Anne rolls 7", "The faces are"),
        ("France and France are at war", "two nations"),
        ("Anne has 3 gold anyway", "Say just"),
    ],
)
def test_a_slip_gets_the_nearest_match_and_changes_nothing(umpire, typed, hint):
    before = {name: cell.stored for name, cell in umpire.table.layout().items()}
    with pytest.raises(InputError) as error:
        umpire.hear(typed)
    assert hint in error.value.hint
    assert {name: cell.stored for name, cell in umpire.table.layout().items()} == before


def test_a_name_loses_its_escape_bytes():
    umpire = Umpire(GAMES)
    umpire.hear("\x1b[31mRed is a Dutch captain in a flute")
    assert umpire.table.players[0].name == "[31mRed"


def test_an_eleventh_captain_has_no_seat():
    umpire = Umpire(GAMES)
    for n in range(10):
        umpire.hear(f"Captain{n} is a Dutch captain in a flute")
    with pytest.raises(InputError, match="All 10 seats"):
        umpire.hear("Late is a Dutch captain in a flute")


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("an", "Anne "),
        ("Anne bu", "Anne buys "),
        ("Anne buys 2 sp", "Anne buys 2 Spanish "),
        ("Anne is in p", "Anne is in port at "),
        ("Marie sails to cura", "Marie sails to Curaçao "),
        ("Marie sails to Port R", "Marie sails to Port Royal "),
        ("then Anne has 3 gol", "then Anne has 3 gold "),
        ("Marie surrenders to Anne w", "Marie surrenders to Anne, who takes everything "),
        ("Newman is a Dutch captain i", "Newman is a Dutch captain in a "),
    ],
)
def test_completion_offers_the_next_words(umpire, typed, line):
    assert line in [offer.line for offer in Prompt(umpire).completions(typed)]


WORDS = sorted({word for form in FORMS for word in form.spell({}).split()} | {"Anne", "Havana", "2", "Dutch", "?"})


@pytest.mark.slow
@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=8).map(" ".join))
def test_any_line_is_ruled_on_or_explained(line):
    umpire = Umpire(GAMES, strangers=True)
    prompt = Prompt(umpire)
    prompt.completions(line)
    try:
        told = prompt.hear(line)[-1].sentence
    except InputError as error:
        told = error.message
    assert told
