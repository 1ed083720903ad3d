"""Faults around a saved game: each gets a clear message, and the file stays as it was."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from engine.core.errors import InputError
from engine.core.saves.positions import save_scenario
from engine.core.saves.save_format import FORMAT
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.fuzzers.kills import START, kill_during_play
from tests.support.helpers import COMMAND

posix_only = pytest.mark.skipif(os.name != "posix", reason="the fault is made with POSIX calls")


def saved(path):
    with closing(SavedGame(path, GAMES)) as game:
        for line in (START, *["Anne gains 1 gold"] * 40):
            game.say(line)
    return path


def gold(path):
    with closing(SavedGame.existing(path, GAMES)) as game:
        return game.umpire.table.players[0].gold


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path / "game.sea")


@pytest.mark.slow
def test_every_ruling_that_was_shown_survives_a_kill(tmp_path):
    random = Random(0)
    for _ in range(3):
        shown, kept, _ = kill_during_play(tmp_path / "game.sea", random)
        assert shown <= kept


def _sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return spoil


def _other_database(path):
    path.unlink()
    _sql("CREATE TABLE recipes (name)")(path)


def _cut_to(length):
    return lambda path: path.write_bytes(path.read_bytes()[:length])


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda path: path.write_text("A shopping list, and no game at all.\n" * 9), "not a saved game"),
        (lambda path: path.write_text("x"), "not a saved game"),
        (_other_database, "not a saved game"),
        *((_cut_to(length), "damaged") for length in (200, 4096, 5000, -4096, -100, -1)),
        (_sql("DELETE FROM entry WHERE number = 7"), "damaged"),
        (_sql("UPDATE entry SET entry = '[]' WHERE number = 7"), "damaged"),
        (_sql(f"PRAGMA user_version = {FORMAT + 1}"), "Update Sea Lawyer"),
    ],
)
def test_a_file_that_cannot_be_opened_is_explained_and_left_alone(sealawyer, path, spoil, told):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=told):
        SavedGame(path, GAMES)
    for command in ("export", "review"):
        ran = sealawyer(command, path)
        assert (ran.returncode, told in ran.stderr) == (2, True)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["nowhere/game.sea", ".", "x" * 300])
def test_a_path_that_cannot_hold_a_game_is_explained(tmp_path, name):
    with pytest.raises(InputError, match="cannot be used"):
        SavedGame(tmp_path / name, GAMES)


def test_a_second_table_is_turned_away_but_a_reader_is_not(path):
    with closing(SavedGame(path, GAMES)) as first:
        first.say("Anne gains 1 gold")
        second = subprocess.run([*COMMAND, "play", path], input="Anne gains 9 gold\n", capture_output=True, text=True)
        assert (second.returncode, "Another program has this game open" in second.stderr) == (2, True)
        assert gold(path) == 51
        first.say("Anne gains 1 gold")
    assert gold(path) == 52


@contextmanager
def no_room_past(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@posix_only
def test_on_a_full_disk_a_line_is_not_played_and_play_goes_on_once_there_is_room(path):
    before = path.read_bytes()
    with closing(SavedGame(path, GAMES)) as game:
        for act in (lambda: game.say("Anne gains 5 gold"), game.undo, lambda: game.copy(path.with_name("copy.sea"))):
            with pytest.raises(InputError, match="has room"), no_room_past(100):
                act()
        with pytest.raises(InputError, match="has room"), no_room_past(100):
            save_scenario(game, path.with_suffix(".feature"))
        assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
        assert "Anne has 51 gold" in game.say("Anne gains 1 gold").rulings[0].outcome
    assert gold(path) == 51


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it stands down for a moment."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@posix_only
def test_a_game_in_a_read_only_folder_can_be_read_but_not_played_on():
    with tempfile.TemporaryDirectory() as folder:
        path = saved(Path(folder) / "game.sea")
        path.chmod(0o666)
        before = path.read_bytes()
        with read_only(path.parent):
            assert gold(path) == 50
            with pytest.raises(InputError, match="is writable"), closing(SavedGame(path, GAMES)) as game:
                game.say("Anne gains 1 gold")
            with pytest.raises(InputError, match="is writable"):
                SavedGame(path.with_name("new.sea"), GAMES)
        assert path.read_bytes() == before
