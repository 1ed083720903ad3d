"""Saves of format 1: each opens whole, is not touched by reading, and is migrated whole or not at all."""

import json
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from engine.core.errors import InputError
from engine.core.saves.entries import EntryKind
from engine.core.saves.recovery import recover
from engine.core.saves.save_format import FORMAT
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.engine.core.saves.test_nothing_lost import no_room_past, posix_only
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT
from tui.views.entries import tell_entry

SAVES = ROOT / "tests/saves"

# Each sample's house rules, the answer that it waits for with a move to follow, and what then holds.
SAMPLES = {
    "format-1-merchants": ("Deep pockets", ["skull, 1", "Zoë gains 1 gold"], ["Havana is English", "Zoë has 7 gold"]),
    "format-1-stevie": ("A greedy Council", ["Anne rolls 7", "Marie gives 2 gold to Anne"], ["Marie has 4 gold"]),
    "format-1-piratewars": ("Roomy launches", ["the referee rolls 2"], ["Marie has 3 figures at base 1"]),
    "format-1-pyrates": ("A tight ship", ["Anne rolls 6", "Anne sails 8 MA and steers"], ["Marie has 2 dog points"]),
    "format-1-reckoning": (
        "Tough ships, short memories",
        ["island 1 has 4 slots", "Marie places a cube", "Marie places a cube"],
        ["Marie controls island 1", "Piet has 6 coins aboard"],
    ),
    "format-2": ("Deep pockets", ["skull, 1"], ["Havana is English", "Anne has 17 gold stashed"]),
}


def sample(name, folder):
    return shutil.copyfile(SAVES / f"{name}.sea", folder / "game.sea")


def stored(path):
    with closing(sqlite3.connect(path)) as db:
        queries = ("PRAGMA user_version", "SELECT name, text FROM house", "SELECT entry FROM entry ORDER BY number")
        (format,), house, entries = (db.execute(query).fetchall() for query in queries)
    return format[0], house, entries


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_opens_as_the_version_that_made_it_left_it_and_plays_on(name, tmp_path):
    house, lines, facts = SAMPLES[name]
    path, then = sample(name, tmp_path), json.loads((SAVES / f"{name}.json").read_text(encoding="utf-8"))
    _, sources, texts = stored(path)
    with closing(SavedGame(path, GAMES)) as game:
        standing = [entry.number for entry in game.standing]
        assert {"entries": len(game.entries), "standing": standing, "cells": game.umpire.table.cells.values} == then
        assert {entry.deed for entry in game.entries} == set(EntryKind)
        assert [entry.remark for entry in game.history.reminders] == ["Wind the clock"]
        assert (game.umpire.house.names, bool(game.umpire.waiting)) == ((house,), True)
        assert [game.say(line).fate for line in lines][-1] in ("allowed", "depends")
    with closing(SavedGame(path, GAMES)) as again:
        assert again.entries == game.entries
        assert [again.umpire.hear(fact, checking=True)[0].verdict for fact in facts] == ["holds"] * len(facts)
    format, sources_now, texts_now = stored(path)
    assert (format, sources_now, texts_now[: -len(lines)]) == (FORMAT, sources, texts)


def test_the_samples_are_of_every_game():
    records = (json.loads(path.read_text(encoding="utf-8")) for path in SAVES.glob("format-1-*.json"))
    assert {record["cells"]["setup.game"] for record in records} == {game.id for game in GAMES}


@pytest.mark.parametrize("name", [name for name in SAMPLES if name.startswith("format-1")])
def test_reading_leaves_a_format_1_save_as_it_is(name, sealawyer, tmp_path, monkeypatch):
    path = sample(name, tmp_path)
    before = path.read_bytes(), path.stat().st_mtime_ns
    commands = [["export"], ["review"], ["play"], *[["standings"]] * name.endswith("stevie")]
    with Path(os.devnull).open() as nothing:
        monkeypatch.setattr("sys.stdin", nothing)
        assert {sealawyer(*command, path).returncode for command in commands} <= {0, 1}
    assert (path.read_bytes(), path.stat().st_mtime_ns, list(tmp_path.iterdir())) == (*before, [path])


def test_checking_house_rules_against_a_format_1_save_leaves_it_as_it_is(tmp_path):
    from engine.core.house import load_house
    from proofs.house_check.playtest import first_difference_in_save

    path = sample("format-1-merchants", tmp_path)
    assert first_difference_in_save(path, load_house([ROOT / "examples/dear-favors.toml"], GAMES))
    assert path.read_bytes() == (SAVES / "format-1-merchants.sea").read_bytes()


@at_the_table(file=None)
async def test_the_welcome_screen_and_the_table_leave_a_format_1_save_as_it_is(referee):
    from tui.app.screens.set_up import LastTime

    path = sample("format-1-merchants", referee.folder)
    assert LastTime.among([path]).names == ("Anne", "Zoë")
    await referee.press("end", "enter")
    await referee.enter("game.sea")
    await referee.sees("game.sea · Deep pockets")
    assert path.read_bytes() == (SAVES / "format-1-merchants.sea").read_bytes()


def killed_in_its_first_write(path, statement):
    """Whether it was killed before it could finish. A tiny cache has pages reach the file before the commit."""
    if not (child := os.fork()):
        try:
            game, begun = SavedGame(path, GAMES), count()
            game._journal._db.execute("PRAGMA cache_size = 1")
            game._journal._db.set_trace_callback(
                lambda _: next(begun) == statement and os.kill(os.getpid(), signal.SIGKILL)
            )
            game.note("One more")
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@pytest.mark.slow
@posix_only
def test_a_kill_before_any_statement_of_a_migration_loses_nothing(tmp_path):
    old, half_written, formats = stored(sample("format-1", tmp_path)), 0, set()
    for statement in count():
        path = sample("format-1", tmp_path)
        if not killed_in_its_first_write(path, statement):
            break
        half_written += path.read_bytes() != (SAVES / "format-1.sea").read_bytes()
        with closing(SavedGame(path, GAMES)) as game:
            format, house, texts = stored(path)
            assert (house, texts[:34], len(texts)) == (*old[1:], {1: 34, 2: 35}[format])
            game.say("1, skull, 4")
        formats.add(format)
        with closing(SavedGame.existing(path, GAMES)) as again:
            assert again.entries == game.entries
    assert (statement > 34, half_written > 1, formats) == (True, True, {1, 2})


@posix_only
@pytest.mark.parametrize("pages", range(12))
def test_a_disk_that_fills_at_any_page_of_a_migration_loses_nothing(tmp_path, pages):
    path = sample("format-1", tmp_path)
    old = stored(path)
    with closing(SavedGame(path, GAMES)) as game:
        with pytest.raises(InputError, match="has room"), no_room_past(path.stat().st_size * pages // 11):
            game.note("One more")
        game.note("Another try")
    format, house, texts = stored(path)
    assert (format, house, texts[:-1]) == (FORMAT, *old[1:])
    with closing(SavedGame.existing(path, GAMES)) as again:
        assert again.entries == game.entries


def test_what_format_1_saved_unveiled_stays_veiled_when_migrated_kept_or_recovered(tmp_path):
    path = sample("format-1-stevie", tmp_path)
    with closing(SavedGame(path, GAMES)) as game:
        game.note("Migrated")
        game.keep(tmp_path / "kept.sea")
    recover(path, tmp_path / "recovered.sea", GAMES)
    for name in ("game.sea", "kept.sea", "recovered.sea"):
        with closing(SavedGame.existing(tmp_path / name, GAMES)) as game:
            (slip,) = (entry for entry in game.entries if "worth 120" in entry.typed)
        assert "120" not in str(list(tell_entry(slip, game.entries)))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_review_finds_no_difference_in_tallies_that_format_1_did_not_keep(game, sealawyer, tmp_path):
    assert sealawyer("review", sample(f"format-1-{game.id}", tmp_path), "--json").json["differences"] == []
