"""A save while it is being played: it reaches the disk, others can read it, and it is not lost by being moved."""

import os
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest

from engine.core.errors import InputError
from engine.core.saves.journal import MovedSave
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.engine.core.saves.test_nothing_lost import gold, posix_only, saved
from tests.support.at_the_table import ANNE, at_the_table
from tests.support.helpers import COMMAND, ROOT

GAIN = "Anne gains 1 gold"


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path / "game.sea")


@pytest.mark.parametrize("name", ["game.sea", "new.sea"])
def test_the_folder_is_synced_after_each_entry(path, name):
    """SQLite does that only at level 3, EXTRA."""
    with closing(SavedGame(path.with_name(name), GAMES)) as game:
        game.note("Rum")
        assert game._journal._db.execute("PRAGMA synchronous").fetchone() == (3,)


def piped(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    table = subprocess.Popen([*COMMAND, "play", path], **pipes, text=True, cwd=ROOT)
    print(GAIN, file=table.stdin, flush=True)
    assert GAIN in table.stdout.readline()
    return table


def test_in_steady_play_every_read_succeeds_and_only_a_second_table_is_turned_away(sealawyer, path):
    reading, lines, seen = threading.Event(), [GAIN], []

    def play_on():
        """It keeps a few lines ahead of the table, which so never waits."""
        while reading.is_set():
            print(*[GAIN] * 5, sep="\n", file=table.stdin, flush=True)
            lines.extend([GAIN] * 5)
            for _ in range(5 * (len(lines) > 6)):
                next(line for line in table.stdout if GAIN in line)

    with piped(path) as table:
        reading.set()
        (player := threading.Thread(target=play_on)).start()
        try:
            for _ in range(20):
                seen.append(gold(path))
                with pytest.raises(InputError, match="Another program has this game open"):
                    SavedGame(path, GAMES)
            assert [sealawyer(command, path).returncode for command in ("export", "review")] == [0, 0]
        finally:
            reading.clear()
            player.join()
        assert (table.communicate()[1], table.returncode) == ("", 0)
    assert (seen == sorted(seen), seen[0] < seen[-1]) == (True, True)
    assert (gold(path), list(path.parent.iterdir())) == (50 + len(lines), [path])


def test_play_waits_for_a_slow_reader(path):
    with closing(SavedGame(path, GAMES)) as game, closing(sqlite3.connect(path, check_same_thread=False)) as reader:
        reader.executescript("BEGIN; SELECT * FROM entry")
        (ending := threading.Timer(1.2, reader.rollback)).start()
        game.say(GAIN)
        ending.join()
    assert gold(path) == 51


def another_game(path):
    with closing(SavedGame(other := path.with_name("other.sea"), GAMES)) as game:
        game.say(ANNE, "Anne has 77 gold")
    return other


MISHAPS = {
    "moved": lambda path: path.rename(path.with_name("elsewhere.sea")),
    "deleted": lambda path: path.unlink(),
    "replaced": lambda path: another_game(path).replace(path),
    "replaced by its own copy": lambda path: shutil.copy(path, path.with_name("copy.sea")).replace(path),
    "copied over": lambda path: shutil.copyfile(another_game(path), path),
    "emptied": lambda path: path.write_bytes(b""),
    "written over with text": lambda path: path.write_text("Rum\n" * 99),
    "in a folder that moved": lambda path: path.parent.rename(path.parent.with_name("renamed")),
    "in a folder that was deleted": lambda path: shutil.rmtree(path.parent),
}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@posix_only
@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_save_that_moves_while_open_says_so_and_is_kept_again(tmp_path, mishap, format):
    (folder := tmp_path / "games").mkdir()
    name = "format-1-merchants.sea" if format == 1 else "format-2.sea"
    path = shutil.copy(ROOT / "tests/saves" / name, folder / "game.sea")
    with closing(SavedGame(path, GAMES)) as game:
        MISHAPS[mishap](path)
        before, entries = files(tmp_path), list(game.entries)
        for act in (lambda: game.say("never mind"), game.undo, lambda: game.note("Rum")):
            with pytest.raises(MovedSave, match=r"moved, deleted or replaced.*keep FILE"):
                act()
        assert (game.entries, bool(game.umpire.waiting), files(tmp_path)) == (entries, True, before)
        new = tmp_path / "new.sea"
        assert game.keep(new)
        game.say("never mind")
        with pytest.raises(InputError, match="Another program has this game open"):
            SavedGame(new, GAMES)
    with closing(SavedGame(new, GAMES)) as again:
        assert (again.entries, again.umpire.house.names) == (game.entries, ("Deep pockets",))
    assert files(tmp_path) == before | {new: new.read_bytes()}


@posix_only
def test_play_goes_on_in_a_save_that_is_put_back_touched_or_kept_under_its_old_name(path):
    with closing(SavedGame(path, GAMES)) as game:
        away = path.rename(path.with_name("away.sea"))
        with pytest.raises(MovedSave):
            game.say(GAIN)
        away.rename(path)
        os.utime(path, (0, 0))
        game.say(GAIN)
        assert (game.keep(away), game.rescue()) == (False, "")
        path.unlink()
        assert game.keep(path)
        game.say(GAIN)
    assert (gold(path), gold(away)) == (52, 51)


@posix_only
@pytest.mark.parametrize("more", ["", f"{GAIN}\n"])
def test_piped_play_saves_a_deleted_game_again(path, more):
    with piped(path) as table:
        path.unlink()
        told = table.communicate(more)[1]
    assert (table.returncode, "line 2" in told) == ((2, True) if more else (0, False))
    assert f"saved again as {(rescued := path.with_name('game-rescued.sea'))}" in told
    assert gold(rescued) == 51


@posix_only
@at_the_table(ANNE)
async def test_the_table_carries_on_in_the_new_file_with_the_unplayed_line(referee):
    (referee.folder / "game.sea").rename("elsewhere.sea")
    await referee.enter("Anne gains 3 gold")
    await referee.sees("was moved", "keep FILE", "> Anne gains 3 gold")
    await referee.press("escape")
    await referee.enter("keep again")
    await referee.sees("Saved again as again.sea", "> Anne gains 3 gold")
    await referee.press("enter")
    assert (gold(referee.folder / "again.sea"), gold(referee.folder / "elsewhere.sea")) == (13, 10)


@posix_only
def test_leaving_the_table_saves_a_deleted_game_again(tmp_path, monkeypatch):
    @at_the_table(ANNE, GAIN)
    async def leave(referee):
        (referee.folder / "game.sea").unlink()
        await referee.press("ctrl+q")

    leave(tmp_path, monkeypatch)
    assert gold(tmp_path / "game-rescued.sea") == 11


def test_a_second_table_does_not_slip_in_while_the_first_lets_go_of_the_lock(path, monkeypatch):
    with closing(SavedGame(path, GAMES)) as game:
        game.say(GAIN)
        first = game._journal._db
        first.rollback()
        monkeypatch.setattr("time.sleep", lambda seconds: first.execute("BEGIN IMMEDIATE"))
        with pytest.raises(InputError, match="Another program has this game open"):
            SavedGame(path, GAMES)
