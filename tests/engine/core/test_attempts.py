"""A move is read once and kept as a value, however many answers it waits for."""

import pytest

from engine.core import umpire as umpire_module
from engine.core.analysis.odds import chance_beside
from engine.core.analysis.what_if import would_differ
from engine.core.dice import Roll
from engine.core.judging import judge
from engine.core.prompt.prompt import Prompt
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from engine.games import GAMES

ADRIFT = ("Anne is at sea off Havana", "Marie is at sea off Havana")
DUEL = (
    "Anne is an English captain in a sloop",
    "Marie is a French captain in a galleon",
    "Anne has Seamanship 2",
    "Marie has Seamanship 2",
    "Anne is attacking Marie",
    "Anne shoots",
    "Marie shoots",
)


def after(*lines):
    umpire = Umpire(GAMES, strangers=True)
    for line in lines:
        umpire.hear(line)
    return umpire


@pytest.fixture
def lines_read(monkeypatch):
    lines, read = [], umpire_module.read
    monkeypatch.setattr(umpire_module, "read", lambda text, *rest: lines.append(text) or read(text, *rest))
    return lines


def test_only_what_is_typed_is_read(lines_read):
    typed = (*DUEL[:2], *ADRIFT, "Anne scouts for Marie", "Anne has Scouting 2")
    umpire = after(*typed)
    assert chance_beside(umpire.copy()) == "56% (5/9): Anne has found Marie"
    assert "Anne has found Marie" in umpire.hear("Anne rolls 1 skull")[-1].outcome
    assert umpire.hear("Anne buys 3 English favors")[-1].turned_down
    assert would_differ(umpire)
    umpire.hear("anyway")
    assert lines_read == [*typed, "Anne rolls 1 skull", "Anne buys 3 English favors", "anyway"]


def test_a_waiting_move_is_read_once_when_it_comes_out_of_a_save(tmp_path, lines_read):
    game = SavedGame(tmp_path / "game.sea", GAMES)
    game.say(*DUEL[:2], *ADRIFT, "Anne has Scouting 2", "Anne scouts for Marie")
    game.close()
    umpire = SavedGame.existing(tmp_path / "game.sea", GAMES).umpire
    lines_read.clear()
    assert chance_beside(umpire)
    assert "Anne has found Marie" in umpire.hear("Anne rolls 1 skull")[-1].outcome
    assert lines_read == ["Anne scouts for Marie", "Anne rolls 1 skull"]


def test_a_copy_answers_a_waiting_move_on_its_own_table():
    umpire = after(*ADRIFT, "Anne has Scouting 2", "Anne scouts for Marie")
    before = dict(umpire.table.cells.values)
    assert "Anne has found Marie" in umpire.copy().hear("Anne rolls 1 skull")[-1].outcome
    assert (umpire.table.cells.values, umpire.question.dice) == (before, 2)


def test_replies_give_the_rulings_of_saying_each_in_turn():
    said, driven = after(*ADRIFT), after(*ADRIFT)
    lines = ("Anne scouts for Marie", "Anne has Scouting 2", "Anne rolls 1 skull")

    def reply(question):
        return Roll("Anne", 1) if question.dice else driven.read(lines[1])[0]

    assert driven.hear(lines[0], reply=reply) == [ruling for line in lines for ruling in said.hear(line)]


def test_looking_at_the_question_leaves_the_table_alone():
    umpire = after(*DUEL)
    cells, hearing, values = umpire.table.cells, umpire.table.hearing, dict(umpire.table.cells.values)
    assert [each.question.player for each in umpire.pending] == ["Anne", "Marie"]
    assert umpire.question.player == "Anne"
    assert umpire.table.cells is cells
    assert umpire.table.hearing is hearing
    assert cells.values == values


def test_a_whole_sentence_at_the_prompt_runs_its_rule_once(monkeypatch):
    prompt, runs, play = Prompt(after(*DUEL)), [], judge.play
    monkeypatch.setattr(judge, "play", lambda t, move, arguments: runs.append(move) or play(t, move, arguments))
    assert prompt.hear("Anne buys 3 English favors")[-1].turned_down
    assert len(runs) == 1
