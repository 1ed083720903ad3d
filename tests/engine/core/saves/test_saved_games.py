import shutil

import pytest

from engine.core.errors import InputError
from engine.core.saves.entries import EntryKind
from engine.core.saves.save_format import FORMAT
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.merchants.variants.favors.holding import BUY_LOCAL
from tests.support.helpers import ROOT, failures, house

START = "Anne starts in Havana as an English captain in a sloop"


@pytest.fixture
def reopen(tmp_path):
    opened = []

    def reopen(*rules):
        for game in opened:
            game.close()
        opened.append(SavedGame(tmp_path / "game.sea", GAMES, *rules))
        return opened[-1]

    yield reopen
    for game in opened:
        game.close()


def played(game, *lines):
    for line in lines:
        game.undo() if line == "undo" else game.say(line)
    return game


def holds(game, *facts):
    return all(game.umpire.hear(fact, checking=True)[0].verdict == "holds" for fact in facts)


def test_a_game_reopens_with_its_rulings_and_its_waiting_question(reopen):
    first = played(reopen(), START, "Anne buys 9 Spanish favors", "Anne invests and claims the port", "2")
    second = reopen()
    assert second.entries == first.entries
    assert holds(played(second, "skull, 1"), "Havana is English", "Anne has 0 gold")


def test_undo_is_an_entry_and_goes_back_one_line_at_a_time(reopen):
    game = played(reopen(), START, "Anne invests and claims the port", "2", "1, 1", "Anne has 0 gold?", "undo")
    assert game.umpire.waiting.question.dice == 2
    assert holds(game, "Anne has 10 gold")
    assert [entry.about for entry in reopen().entries] == [0] * 6 + [5]
    game = played(reopen(), "undo", "undo", "undo")
    assert (game.umpire.waiting, game.umpire.table.players) == (None, ())
    with pytest.raises(InputError, match="nothing to undo"):
        game.undo()


def test_a_new_game_in_the_same_file_can_be_undone(reopen):
    game = played(reopen(), START, "Havana is Dutch", "a game of Merchants & Marauders")
    assert reopen().umpire.table.players == ()
    assert holds(game, "Havana is Spanish")
    assert holds(played(reopen(), "undo", "Anne buys 1 Dutch favor"), "Anne has 8 gold")


def test_opening_judges_nothing_so_a_changed_rule_leaves_a_save_alone(reopen, monkeypatch):
    played(reopen(), START, "Anne buys 2 Spanish favors")
    monkeypatch.setitem(BUY_LOCAL.numbers, "", 3)
    assert holds(reopen(), "Anne has 6 gold")


def test_house_rules_and_readings_travel_with_the_game(reopen):
    played(reopen(house("numbers.merchants.favors.buy-local = 1")), START)
    played(reopen(), "the table reads merchants.piracy.framed-captain as turns-pirate")
    game = played(reopen(), "Anne buys 5 Spanish favors", "Anne gains 1 Dutch bounty")
    assert holds(game, "Anne has 5 gold", "Anne is a pirate")
    with pytest.raises(InputError, match="other house rules"):
        reopen(house("numbers.merchants.favors.cap = 6"))


def test_there_is_a_sample_save_for_each_format():
    for format in range(1, FORMAT + 1):
        assert (ROOT / f"tests/saves/format-{format}.sea").read_bytes()[60:64] == format.to_bytes(4, "big")


def test_a_format_1_save_opens_whole_and_plays_on(reopen, tmp_path):
    shutil.copy(ROOT / "tests/saves/format-1.sea", tmp_path / "game.sea")
    game = reopen()
    assert (len(game.entries), game.umpire.house.names) == (34, ("Deep pockets",))
    assert {entry.deed for entry in game.entries} == set(EntryKind)
    assert holds(game, "Piet has 5 gold", "Anne has 30 gold stashed")
    assert holds(game, "Anne has 7 English favors", "Piet has 1 investment in Havana", "Havana is Dutch")
    assert holds(game, "Marie is a pirate", "Marie holds 1 glory from a surrender by Piet", "Zoë is dead")
    assert holds(game, "France and the Netherlands are at war", "Piet has 1 Spanish bounty", "Piet is not a pirate")
    played(game, "1, skull, 4", "Anne attacks Marie", "Anne sinks Marie")
    assert holds(game, "Anne has 1 Dutch favor", "Anne has 1 glory")
    assert game.entries[-1].ends == (27,)


def test_an_exported_game_passes_as_a_scenario(sealawyer, reopen):
    lines = [START, "Anne buys 9 Spanish favors", "Anne gains 3 gold", "undo", "Anne invests and claims the port"]
    lines += ["never mind", "Anne invests and claims the port", "2", "s1", "Anne buys 2 English favors anyway"]
    played(reopen(), *lines, "Anne dies", "a game of M&M", "Bo is a Dutch captain in a flute", "Bo has 3 gold")
    feature = sealawyer("export", "game.sea").stdout
    assert failures(feature) == []
    assert feature.count("Scenario:") == 2
    assert "Then the move is refused under merchants.favors.cap" in feature
    assert "And Anne rolls skull, 1" in feature
    assert "gains 3 gold" not in feature
