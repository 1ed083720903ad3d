"""A damaged save never opens as sound, and its sound entries can be copied out."""

import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine.core.errors import InputError
from engine.core.saves.journal import DamagedSave
from engine.core.saves.positions import scenario_text
from engine.core.saves.recovery import recover
from engine.core.saves.review import review
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.support.at_the_table import ANNE, at_the_table
from tests.support.helpers import ROOT, house
from tui.views.entries import tell_difference, tell_entry

LINES = (ANNE, "Anne gains 30 gold", "Anne stashes 7 gold", "Anne buys 7 Spanish favors", "Anne invests")


def save(path, lines=LINES):
    game = SavedGame(None, GAMES, house("numbers.merchants.favors.cap = 7"))
    for line in lines:
        game.say(line)
    game.note("Zoë brought the rum")
    game.keep(path)
    return path


@pytest.fixture
def path(tmp_path):
    return save(tmp_path / "game.sea")


def whole(game):
    return game.umpire.house.sources, game.entries, game.umpire.table.cells.values


def read(path):
    """All that opening to play, `export` and `review` make of it."""
    with closing(SavedGame(path, GAMES)) as game:
        log = [line for entry in game.entries for line in tell_entry(entry, game.entries)]
    with closing(SavedGame.existing(path, GAMES)) as game:
        return whole(game), log, scenario_text(game, ""), [list(tell_difference(each)) for each in review(game)]


def flipped(data, bit):
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


def seeded_bits(data, count):
    """Most of a small file is empty, so three in four fall in or beside a byte that is in use."""
    random = Random(0)
    used = [at for at in range(len(data)) if any(data[max(0, at - 3) : at + 4])]
    return [8 * random.choice(used if n % 4 else range(len(data))) + random.randrange(8) for n in range(count)]


def fates(path, bits):
    data, sound, seen = path.read_bytes(), read(path), Counter()
    for bit in bits:
        path.write_bytes(damaged := flipped(data, bit))
        try:
            seen["the same" if read(path) == sound else f"bit {bit} gives another game"] += 1
        except DamagedSave:
            with pytest.raises(DamagedSave, match="sealawyer recover"):
                SavedGame.existing(path, GAMES).close() or SavedGame(path, GAMES)
            seen["refused"] += 1
        assert path.read_bytes() == damaged
    return seen


@pytest.mark.slow
def test_each_of_a_thousand_flipped_bits_is_refused_or_gives_the_same_game(path):
    seen = fates(path, seeded_bits(path.read_bytes(), 1000))
    assert (set(seen), seen["refused"] > 600) == ({"refused", "the same"}, True)


@pytest.mark.slow
def test_so_is_every_bit_of_the_header(tmp_path):
    assert set(fates(save(tmp_path / "game.sea", ()), range(108 * 8))) == {"refused", "the same"}


@pytest.mark.slow
def test_a_flipped_bit_in_a_format_1_save_gives_no_traceback(tmp_path):
    data, path, refused = (ROOT / "tests/saves/format-1-merchants.sea").read_bytes(), tmp_path / "game.sea", 0
    for bit in seeded_bits(data, 200):
        path.write_bytes(flipped(data, bit))
        try:
            read(path)
        except InputError:
            refused += 1
    assert refused > 50


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA secure_delete = ON; {script}")


@pytest.mark.parametrize(
    ("script", "kept", "entries"),
    [
        ("DELETE FROM entry WHERE number = 7", 6, 7),
        ("DELETE FROM entry WHERE number > 3", 3, 7),
        ("DELETE FROM entry WHERE number = 3", 2, 7),
        ("UPDATE entry SET entry = replace(entry, '40', '41') WHERE number = 3", 2, 7),
        ("REPLACE INTO entry SELECT 5, entry, checksum FROM entry WHERE number = 3", 4, 7),
        ("UPDATE house SET text = replace(text, '7', '6')", 7, 7),
        ("DELETE FROM house", 7, 7),
        ("UPDATE seal SET entries = 6", 7, 7),
        ("UPDATE seal SET house = '[]'", 7, 7),
        ("UPDATE seal SET older = 1", 7, 7),
        ("DROP TABLE seal", 7, None),
        ("PRAGMA user_version = 1", 7, 7),
        ("PRAGMA user_version = 0", 7, 7),
        ("PRAGMA user_version = 3", 7, 7),
        ("PRAGMA application_id = 7", 7, 7),
        ("ALTER TABLE entry RENAME TO entrx", 7, 7),
    ],
)
def test_damage_is_refused_with_an_offer_that_works(sealawyer, monkeypatch, path, script, kept, entries):
    with closing(SavedGame.existing(path, GAMES)) as sound:
        run_sql(path, script)
    damaged = path.read_bytes()
    for command in ("play", "export", "review"):
        with Path(os.devnull).open() as nothing:
            monkeypatch.setattr("sys.stdin", nothing)
            ran = sealawyer(command, "game.sea")
        assert (ran.returncode, "damaged" in ran.stderr) == (2, True)
        assert 'sealawyer recover "game.sea" NEW.sea' in ran.stderr
    done = sealawyer("recover", "game.sea", "NEW.sea", "--json").json
    assert done == {"kept": kept, "entries": entries, "checked": True, "file": "NEW.sea"}
    with closing(SavedGame(path.with_name("NEW.sea"), GAMES)) as game:
        assert whole(game)[:2] == (sound.umpire.house.sources, sound.entries[:kept])
        assert game.say("Anne gains 1 glory").fate == "allowed"
    assert path.read_bytes() == damaged


def test_a_flipped_bit_costs_only_the_entries_from_the_one_that_it_is_in(path):
    data, new = path.read_bytes(), path.with_name("new.sea")
    with closing(SavedGame.existing(path, GAMES)) as sound:
        starts = [data.index(b'{"number":%d,' % entry.number) for entry in sound.entries]
    texts = [range(start, data.index(b"}", data.index(b'"deed"', start))) for start in starts]
    # The header, the house rules and the seal each have a page.
    other_pages = (0, 1, 3)
    for bit in seeded_bits(data, 150):
        path.write_bytes(flipped(data, bit))
        hit = next((n for n, text in enumerate(texts) if bit // 8 in text), None)
        try:
            kept = recover(path, new, GAMES).kept
        except InputError:
            kept = 0
        else:
            with closing(SavedGame.existing(new, GAMES)) as game:
                assert whole(game)[:2] == (sound.umpire.house.sources, sound.entries[:kept])
            new.unlink()
        assert kept == hit if hit is not None else kept == 7 or bit // 8 // 4096 not in other_pages


def test_a_page_whose_own_header_is_wiped_costs_no_entry(path):
    data = path.read_bytes()
    for start in range(4096, len(data), 4096):
        path.write_bytes(data[:start] + bytes(16) + data[start + 16 :])
        with pytest.raises(DamagedSave):
            SavedGame(path, GAMES)
        assert recover(path, path.with_name(f"{start}.sea"), GAMES).kept == 7


@pytest.mark.parametrize("format", [1, 2])
def test_a_file_that_was_cut_short_gives_up_what_is_left(sealawyer, tmp_path, format):
    path = tmp_path / "game.sea"
    shutil.copy(ROOT / "tests/saves/format-1.sea", path) if format == 1 else save(path, [ANNE, *LINES[1:2] * 60])
    with closing(SavedGame.existing(path, GAMES)) as sound:
        path.write_bytes(path.read_bytes()[:-3000])
    done = sealawyer("recover", path, "new.sea", "--json").json
    assert (len(sound.entries) // 2 < done["kept"] < len(sound.entries), done["checked"]) == (True, format == 2)
    with closing(SavedGame.existing(tmp_path / "new.sea", GAMES)) as game:
        assert whole(game)[:2] == (sound.umpire.house.sources, sound.entries[: done["kept"]])


@pytest.mark.parametrize(
    ("right", "wrong"), [('"french"', '"frencj"'), ('"allowed"', '"allowee"'), ("[0,10]", '[0,"x"]'), (".setup-", ".")]
)
def test_a_format_1_entry_that_makes_no_sense_is_damage(sealawyer, tmp_path, right, wrong):
    path = shutil.copy(ROOT / "tests/saves/format-1-merchants.sea", tmp_path / "game.sea")
    run_sql(path, f"UPDATE entry SET entry = replace(entry, '{right}', '{wrong}') WHERE number = 3")
    assert "damaged" in sealawyer("export", path).stderr
    assert "Kept the first 2 entries" in (told := sealawyer("recover", path, "new.sea").stdout)
    assert "no checksums" in told


def test_recover_overwrites_nothing_and_says_when_there_is_nothing_to_copy(sealawyer, path):
    data = path.read_bytes()
    path.with_name("list.txt").write_text("Rum")
    cases = [("game.sea", "game.sea", "already there"), ("list.txt", "new.sea", "not a saved game")]
    cases += [("none.sea", "new.sea", "no saved game"), ("game.sea", "no/new.sea", "cannot be used")]
    for game, new, told in cases:
        ran = sealawyer("recover", game, new)
        assert (ran.returncode, told in ran.stderr, path.read_bytes()) == (2, True, data)
    run_sql(path, "UPDATE entry SET entry = '' WHERE number = 1")
    assert "No entry can be copied out" in sealawyer("recover", "game.sea", "new.sea").stderr
    assert sorted(each.name for each in path.parent.iterdir()) == ["game.sea", "list.txt"]


@at_the_table(file=None)
async def test_the_welcome_screen_offers_to_recover(referee):
    run_sql(save(referee.folder / "game.sea"), "DELETE FROM entry WHERE number = 5")
    await referee.press("end", "enter")
    await referee.enter("game.sea")
    await referee.sees("This saved game is damaged", "game-recovered.sea")
    await referee.press("enter")
    await referee.sees("game-recovered.sea", "Kept 4 of 7 entries")
