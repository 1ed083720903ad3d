"""A whole evening of Evil Stevie's Pirate Game at the table, in the referee's own words."""

import shutil
from contextlib import closing

import pytest

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.stevie import GAME
from engine.stevie.standings import standings
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT
from tests.support.score_reading import marks, rows_of
from tui.dashboards import kit_of
from tui.views.profile import profile_rows
from tui.views.record import as_markdown, record_of

OPENING = "a game of Evil Stevie's Pirate Game"
OTHERS = ("Piet", "Jack", "Edward", "Henry", "Olivier", "Rachel", "Samuel", "Thomas")
CAPTAINS = ("Anne", "Marie", "Grace", "Bart", *OTHERS)


def failing(game, *facts):
    return [fact for fact in facts if game.umpire.copy().hear(fact, checking=True)[0].verdict != "holds"]


@pytest.mark.slow
@at_the_table(OPENING)
async def test_twelve_captains_make_two_voyages_each_through_two_bells(referee):
    """Every figure is worked out from the rules: 10 men to a cutter, 15 to a brig, and wages of 3, 6 or 10 a head."""
    game = referee.app.screen.game

    async def say(*lines):
        for line in lines:
            entries = len(game.entries)
            await referee.enter(line)
            verdicts = {ruling.verdict for entry in game.entries[entries:] for ruling in entry.rulings}
            assert verdicts, f"{line} was not understood:\n" + "\n".join(referee.rows)
            assert verdicts <= {"allowed", "set"}, f"{line}:\n" + "\n".join(referee.rows)

    await say("the captains sit down at a table", "Anne starts with the brig")
    await say(*(f"{name} starts with the cutter" for name in CAPTAINS[1:]))

    # The first hour. Anne and Marie share a prize, and the rest each loot a small trader.
    await say("Anne spots a Class 3 merchantman", "Marie teams up with Anne")
    await say("the referee draws 6 barrels of cargo worth 600 gold for Anne", "Anne boards the merchant")
    await referee.sees("On the floor: Anne, Marie")
    assert "600" not in referee.screen
    await say("Anne lost 3 men", "Marie 2 hull hits", "Marie won the fight", "Anne and Marie split the loot")
    await say(
        "Anne gains 2 rep", "Marie gains 1 rep", "Anne pays her crew", "Marie fixes the hull", "Marie pays her crew"
    )
    for name in CAPTAINS[2:]:
        await say(f"{name} loots a Class 1 merchant of cargo worth 100 gold", f"{name} pays the crew")
    await say("Anne buys a cannon for 154", "Thomas gains 3 rep", "bell")
    # The Sutler took 6 + 154, so each of the first four to join has 10.
    gold = {"Anne": 300 - 12 * 6 - 154 + 10, "Marie": 300 - 60 - 6 + 10, "Grace": 50, "Bart": 50}
    gold |= dict.fromkeys(OTHERS, 40)
    assert {row[1]: row[4] for row in standings(game.umpire.table)} == gold
    # Anne's brig gives her 3 too, and she has held her Reputation longer.
    assert [row[1] for row in standings(game.umpire.table)][:4] == ["Anne", "Thomas", "Marie", "Grace"]

    # The second hour. Grace takes Bart's ship, Marie takes two prizes, and the rest find nothing.
    await say("Grace attacks Bart")
    await referee.sees("On the floor: Grace, Bart")
    await say("Bart loses 4 men", "Bart takes 5 hull hits", "Bart surrenders to Grace", "Grace takes Bart's ship")
    assert failing(game, "prize 1 of Grace has 1 cannon", "prize 1 of Grace has 5 hull hits to pay for") == []
    await say("Grace sells her prize for 200", "Grace pays the crew", "Bart makes port", "Bart pays the crew")
    await say("Marie captures a Class 1 merchant", "Marie keeps the prize", "Marie captures a Class 2 merchant")
    await say("Marie keeps the prize", "Marie pays the crew", "Marie buys 8 muskets for 80 gold")
    for name in ("Anne", *OTHERS):
        await say(f"{name} sets sail", f"{name} pays the crew")
    await say("Thomas goes home", "the bell rings")

    # The Sutler took 80. Thomas has gone, so Bart has moved up to the Council, and each has 5.
    gold |= dict.fromkeys(OTHERS, 40 - 30)
    for name, change in {"Anne": -12 * 3, "Marie": -100 - 80, "Grace": 200 - 60, "Bart": -6 * 3}.items():
        gold[name] += change + 5
    reputation = dict.fromkeys(CAPTAINS, -1) | {"Anne": 1, "Marie": 1, "Grace": 0, "Thomas": 2}
    table = standings(game.umpire.table)
    assert {row[1]: (row[2], row[4]) for row in table} == {name: (reputation[name], gold[name]) for name in CAPTAINS}
    assert [row[1] for row in table][:4] == ["Anne", "Marie", "Grace", "Bart"]
    await referee.sees("Anne 1 1+1 53", "Marie 2 1 69")
    assert not any(ruling.broken_laws for entry in game.entries for ruling in entry.rulings)

    await referee.enter("Marie")
    await referee.sees("Prize 2", "Class 2 · 0 cannon · under a seaman")
    record = as_markdown(record_of(game, "Friday", kit_of(GAME)))
    assert all(words in record for words in ("## Hour 2", "Grace takes the ship of Bart", "Marie buys 8 muskets"))
    assert "catching up" not in record


def test_a_referees_own_words_are_read_rightly():
    rows = rows_of(ROOT / "tests" / "data" / "stevie-phrasings.tsv")
    found = list(zip(rows, marks(rows, GAME), strict=True))
    assert [(typed, read) for (typed, _), (mark, read) in found if mark != "right"] == []


def test_a_sheet_shows_what_is_known_of_a_captain_who_was_already_playing():
    game = SavedGame(None, GAMES, opening=OPENING)
    for line in ("Anne is already playing", "Anne has Reputation 2", "Anne sails a Class 3 ship", "Anne is in port"):
        game.say(line)
    rows = dict(profile_rows(game.umpire, 0))
    assert (rows["Gold"], rows["Debauch"]) == ("?", "200 gold for a point of Reputation")


def test_a_save_of_the_last_release_plays_on(tmp_path):
    """It stops in a chase, with slips of 120 and 200 drawn, and a price for a Class 1 ship."""
    path = shutil.copy(ROOT / "tests" / "saves" / "format-1-stevie.sea", tmp_path / "game.sea")
    with closing(SavedGame(path, GAMES)) as game:
        for line in (
            "Anne rolls 7",
            "Anne wins the battle",
            "Anne keeps the ship under special 1",
            "Anne moves into the prize",
            "Anne puts in at a friendly port",
            "Anne sells the loot",
            "Anne sells 1 cutter",
            "Anne pays the crew",
        ):
            assert game.say(line).rulings[-1].verdict == "allowed", line
        assert failing(game, f"Anne has {320 + 150 - 60} gold", "Anne sails a Class 2 ship", "Anne has 1 cannon") == []


def test_a_prize_from_the_last_release_is_prize_1(tmp_path):
    """She is of Class 3 with cattle worth 60, a slip is worth 100, and a brig was priced at 40."""
    path = shutil.copy(ROOT / "tests" / "engine" / "stevie" / "prize-in-tow.sea", tmp_path / "game.sea")
    with closing(SavedGame(path, GAMES)) as game:
        for line in ("Anne puts in at a friendly port", "Anne sells the loot", "Anne buys 1 brig"):
            assert game.say(line).rulings[-1].verdict == "allowed", line
        assert (
            failing(game, "Anne has 120 gold", "prize 1 of Anne is of Class 3", "prize 2 of Anne is of Class 2") == []
        )
