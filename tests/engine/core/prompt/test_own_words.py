"""Lines in a person's own words."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.saves.saved_game import SavedGame
from engine.core.table import difference
from engine.core.wordings.lexicon import lexicon_of, vocabulary_of
from engine.games import GAMES
from tests.support.helpers import ROOT
from tests.support.score_reading import marks, rows_of, table_of
from tui.dashboards import kit_of

ROWS = rows_of(ROOT / "tests" / "data" / "phrasings.tsv")
NAMES = ("Anne", "Marie", "Piet")


def readings(line, umpire=None):
    return expand(line, Prompt(umpire or table_of(NAMES)), kit_of(GAMES[0]).habits)


def meant(line, umpire=None):
    taken = sure(readings(line, umpire))
    return taken and str(taken)


def test_the_development_lines_are_read_rightly_or_offered():
    found = [mark for mark, _ in marks(ROWS)]
    assert found.count("wrong") == 0
    assert found.count("right") >= 0.9 * len(ROWS)


def test_a_crew_combat_is_not_taken_for_a_crew():
    offers = map(str, readings("Anne is in crew combat"))
    assert [each for each in offers if "crew" in each.replace("crew combat", "") or "left" in each] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_wording_belongs_to_a_sentence_and_compiles(game):
    forms = table_of((), game).forms
    assert lexicon_of(game).entries.keys() - {form.expression for form in forms} == set()
    assert vocabulary_of(game, tuple(forms)).wordings


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("Piet heads for Curacao", "Piet sails to Curaçao"),
        ("Anne sold two rum", "Anne sells 2 rum"),
        ("anne docks", "Anne enters port"),
        ("Piet invsted 10 gold in Trinidad", "Piet invests in Trinidad"),
        ("Anne buys grapeshot and hooks", "Anne buys grapeshot; Anne buys grappling hooks"),
        ("Anne's rumor turned out to be true!", "Anne finds the rumor true"),
        ("Marie delivered her contraband and got the ten gold", "Marie delivers contraband for 10 gold"),
        ("Marie delivered her contraband and got 10", "Marie delivers contraband for 10 gold"),
        ("Piet bought a galleon in Curacao for 30", "Piet buys a galleon for 30 gold in Curaçao"),
        ("anne paid four to get her masts fixed", "Anne repairs the masts for 4 gold"),
        ("Piet gets a favor for claiming the mission", "Piet gains 1 favor"),
        ("Marie is defeated by Piet", "Piet defeats Marie"),
        ("Marie left Petite Goave harbour", "Marie leaves port"),
        ("anne sailed out of nassau", "Anne leaves port in Nassau"),
        ("Piet's Spanish bounty goes up to 3", "Piet has 3 Spanish bounties"),
        ("Anne takes two hits to cargo and one to crew", "Anne takes 2 hits to cargo; Anne takes 1 hit to crew"),
        ("Anne buys contraband bound for Nassau", 'Anne buys contraband "bound for Nassau"'),
        ("the Dutch navy rolled no skulls", "the Dutch navy rolls 0 skulls"),
        ("Food isn't in demand in St. John", "St. John does not demand food"),
        ("Anne found the merchant, it's Dutch", "Anne finds a Dutch merchant"),
        ("Piet isn't a traitor", "Piet is not a traitor"),
    ],
)
def test_a_line_is_read(line, sentence):
    assert meant(line) == sentence


@pytest.mark.parametrize(
    "line",
    [
        "Anne does not sail to Havana",
        "Anne almost sinks Marie",
        "Anne nearly sank Marie",
        "Anne snks Marie",
        "Anne dise",
        "Piet invested 7 gold",
        "Anne sells 2 rum to Blackbeard",
        "Marie attacks",
        "anne sells 2 rum to blackbeard",
        "Anne sails to Havana on her next turn",
        "Anne gives 5 gold to Marie for a rum",
        "Anne stashed 8, that makes 25",
        "Piet loses a Dutch bounty",
    ],
)
def test_a_line_that_is_not_clear_plays_nothing(line):
    assert meant(line) is None


def test_no_not_and_no_number_is_dropped_to_make_a_line_fit():
    umpire = table_of(NAMES)
    for typed, _ in ROWS:
        name, _, rest = typed.partition(" ")
        if name in NAMES and not re.search(r"n't|\b(no|not|never|out of)\b", rest):
            denied = meant(f"{name} never {rest}", umpire)
            assert not denied or re.search(r"\b(no|not|0|fails|holds|neither|nothing|nobody)\b", denied), typed
        numbered = meant(f"{typed} 37", umpire)
        assert not numbered or "37" in numbered, typed


@settings(max_examples=150)
@given(st.lists(st.sampled_from(sorted({word for typed, _ in ROWS for word in typed.split()})), max_size=7))
def test_any_words_give_only_strict_sentences_and_change_nothing(words):
    umpire = table_of(NAMES)
    before = umpire.table.copy()
    if taken := sure(readings(" ".join(words), umpire)):
        assert all(Prompt(umpire).reading(line) for line in taken.lines)
    assert difference(before, umpire.table) == {}


def test_the_position_says_which_navy_and_how_much(umpire):
    for fact in ("the Spanish navy is at sea off Havana", "Marie carries 3 sugar", "Marie has found the Spanish navy"):
        umpire.hear(fact)
    assert meant("marie attacks the navy", umpire) == "Marie attacks the Spanish navy"
    umpire.hear("Marie attacks the Spanish navy")
    assert meant("both shoot", umpire) == "Marie shoots; the Spanish navy shoots"


def test_a_taught_word_is_kept_with_the_game_and_the_strict_sentence_is_saved(tmp_path):
    game = SavedGame(tmp_path / "game.sea", GAMES)
    game.say("Anne starts in Havana as an English captain in a sloop")
    assert meant("Anne sold 2 smokes", game.umpire) is None
    game.say("smokes means tobacco")
    game.close()
    game = SavedGame(tmp_path / "game.sea", GAMES)
    assert meant("Anne sold 2 smokes", game.umpire) == "Anne sells 2 tobacco"
    with pytest.raises(InputError):
        game.say("Anne sells 2 smokes")
    game.say("smokes means nothing")
    assert meant("Anne sold 2 smokes", game.umpire) is None
    game.close()


@pytest.mark.parametrize("lesson", ["not means rum", "three means rum", "Anne means Marie", "smokes means zzyzx"])
def test_some_words_cannot_be_taught(umpire, lesson):
    with pytest.raises(InputError, match=r"cannot be given a meaning|is not a word that the table knows"):
        umpire.hear(lesson)


def test_a_clause_is_offered_by_its_words(umpire):
    offers = readings("anne ignores the limit on how many favors of one nation this round", umpire)
    assert sure(offers) is None
    assert "Anne is exempt from merchants.favors.cap this round" in map(str, offers)


def test_read_gives_the_sentence_or_the_offers(sealawyer):
    clear, vague = sealawyer("read", "zoe heads for nassau", "zoe sinks the navy", "--player", "Zoë", "--json").json
    assert (clear["line"], clear["sentence"]) == ("zoe heads for nassau", "Zoë sails to Nassau")
    assert vague["sentence"] is None
    assert "Zoë sinks the Spanish navy" in vague["offers"]


def test_commands_take_a_game(sealawyer):
    assert {each["id"].split(".")[0] for each in sealawyer("rules", "wind", "--game", "pyrates", "--json").json} == {
        "pyrates"
    }
    assert "dog point" in sealawyer("sentences", "--game", "The Deep Blue Sea").stdout
    assert "dog points" in sealawyer("read", "Anne got two dog points", "--game", "pyrates").stdout.splitlines()[1]
    assert 'Did you mean "The Deep Blue Sea"' in sealawyer("rules", "--game", "The Deep Blue See").stderr
