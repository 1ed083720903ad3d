"""Lines that tell several things, and lines that seat the players."""

import pytest

from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.games import GAMES
from tests.support.score_reading import table_of
from tui.dashboards import kit_of

MERCHANTS, STEVIE = (next(game for game in GAMES if game.id == id) for id in ("merchants", "stevie"))
SMALLER = [game for game in GAMES if game is not MERCHANTS]


def taken(line, game=STEVIE, names=("Anne", "Grace", "Marie")):
    return sure(expand(line, Prompt(table_of(names, game)), kit_of(game).habits))


@pytest.mark.parametrize("game", SMALLER, ids=lambda game: game.id)
@pytest.mark.parametrize("line", ["New game tonight with Marie, Anne and Grace", "players: marie anne grace"])
def test_a_roll_call_seats_the_players_in_its_order(game, line):
    assert [each.partition(" joins ")[0] for each in taken(line, game, ()).lines] == ["Marie", "Anne", "Grace"]


def test_a_ships_name_seats_nobody():
    sentences = taken("Anne starts with a brig called the Black Gull", names=()).lines
    assert all(each.startswith("Anne ") for each in sentences)


def test_a_later_part_borrows_the_words_of_the_first():
    assert taken("Anne banks 40 and Marie 20").lines == ("Anne banks 40 gold", "Marie banks 20 gold")


@pytest.mark.parametrize("tail", ["not really", "if she can", "almost"])
def test_a_part_that_could_undo_the_line_is_no_remark(tail):
    assert taken("Anne banks 40 gold, hooray").lines == ("Anne banks 40 gold",)
    assert taken(f"Anne banks 40 gold, {tail}") is None


def test_thousands_are_one_number():
    assert taken("Anne banks 1,200 gold").lines == ("Anne banks 1200 gold",)


def test_she_is_not_the_one_who_is_named():
    found = taken("she gives Marie 5 gold", MERCHANTS)
    assert found is None or not found.sentences.startswith("Marie")
