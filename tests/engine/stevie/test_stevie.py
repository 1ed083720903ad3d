"""Evil Stevie's Pirate Game at the table, its price lists and its standings."""

import csv
import io
from contextlib import closing
from fractions import Fraction

import pytest
from icepool import d10

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.stevie.standings import as_csv
from tests.support.at_the_table import at_the_table

GAME = "a game of Evil Stevie's Pirate Game"
NAMES = [
    f"{start}{end}" for start in ("Bar", "Cor", "Dun", "Fen", "Gil", "Hob") for end in ("by", "ley", "ton", "wick")
]


def outfit(name):
    return (
        f"{name} joins the campaign",
        f"the Head Referee gives {name} 0 draws for the costume",
        f"{name} takes the cutter",
        f"{name} puts to sea",
    )


@pytest.fixture
def campaign(tmp_path):
    """Plays more lines in one saved game, and gives its path."""

    def play(*lines, opening=GAME):
        with closing(SavedGame(tmp_path / "game.sea", GAMES, opening=opening)) as game:
            for line in lines:
                game.say(line)
        return tmp_path / "game.sea"

    return play


def rows(ran):
    assert (ran.returncode, ran.stderr) == (0, "")
    return list(csv.DictReader(io.StringIO(ran.stdout)))


@at_the_table(GAME, *outfit("Anne"), *outfit("Marie"), "the captains sit down at a table")
async def test_a_voyage_is_refereed_from_the_dashboard(referee):
    await referee.sees("Anne 1 0 0 0 1 10 at sea")
    await referee.enter("Anne sights a Class 1 merchant", "Anne gives chase at speed 12 against 8", "7")
    await referee.sees("On the floor: Anne")
    await referee.enter("Anne wins the battle", "the referee draws cargo worth 200 gold for Anne")
    await referee.enter("Anne loots the ship, with room for 1 chest", "Anne puts in at a friendly port")
    await referee.sees("owes 60, loot 200")
    await referee.enter("Anne sells the loot", "Anne pays the crew", "a ban 50", "Anne spends 40 gold with the Sutler")
    await referee.sees("Anne 1 0 50 50 1 10 in port", "The Sutler has taken 40 this hour")
    await referee.enter("a pu to sea", "the bell rings")
    await referee.sees("Anne 1 0 55 50 1 10 at sea", "Marie 2 0 5 0")


@at_the_table(GAME, *(f"{name} joins the campaign" for name in NAMES))
async def test_a_crowd_leaves_room_for_rulings_on_a_small_screen(referee):
    await referee.enter("the Head Referee gives Hobwick 2 draws for the costume")
    await referee.sees("Barby", "Hobwick has 2 draws to make", "Hobwick 24 0", "13 more")


def test_the_odds_of_a_chase_match_icepool(sealawyer):
    chase = ("Anne sights a Class 1 merchant", "Anne gives chase at speed 12 against 9", "Anne is in battle")
    ran = sealawyer("odds", "--json", GAME, *outfit("Anne"), *chase)
    assert Fraction(ran.json["exact"]) == (d10 >= 7).probability(True)


@pytest.mark.parametrize(
    "data",
    [
        b"musket,12,10\nbrig,1200",
        '\ufeffmusket,12,10\r\nbrig,"1,200"\r\n'.encode(),
        "Item\tSells\tBuys\r\nMuskets\t12\t10\r\nBrig\t1200\t\r\n".encode("utf-16"),
        "sep=;\nMusket;12,00;10,00\nBrig;1.200 gold;\n".encode("cp1252"),
        "Prices at Curaçao,,,\n,,,\n\n,Item,Sells,Buys\n, Musket ,£12,10\n,,,\n,Class 2 ship,1200,\n".encode("cp1252"),
    ],
    ids=["plain", "bom", "utf-16", "semicolons", "title-and-empty-rows"],
)
def test_a_price_list_is_read_as_a_spreadsheet_saves_it(sealawyer, campaign, tmp_path, data):
    game = campaign(*outfit("Anne"), "Anne gains 1300 gold", "Anne puts in at a friendly port")
    (tmp_path / "prices.csv").write_bytes(data)
    assert sealawyer("prices", game, "prices.csv").stdout == "Set 3 prices.\n"
    campaign("Anne sails a Class 0 ship", "Anne buys 1 brig", "Anne buys 2 muskets", "Anne sells 1 musket")
    assert rows(sealawyer("standings", game))[0]["Gold"] == str(1300 - 1200 - 2 * 12 + 10)


def test_rows_that_the_ledger_does_not_count_are_reported(sealawyer, campaign, tmp_path):
    (tmp_path / "prices.csv").write_text("pistol,8\noar,1\nmuskett,12\n", encoding="utf-8")
    assert sealawyer("prices", campaign(), "prices.csv", "--json").json == {
        "set": ["the Sutler sells a pistol for 8 gold"],
        "skipped": ['"oar" on line 2', '"muskett" on line 3 (did you mean "musket"?)'],
    }
    assert '"oar" on line 2' in sealawyer("prices", campaign(), "prices.csv").stdout


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("pistol,8\nmusket,twelve", "prices.csv:2"),
        ("pistol,8\nmusket,-3", "not a price"),
        ("pistol,8\nmusket,2.5", "not a price"),
        ("pistol,8\nmusket,", "has no price"),
        ("pistol,8\npistols,9", "another price on line 1"),
        ("", "prices nothing"),
    ],
)
def test_a_bad_price_list_changes_nothing(sealawyer, campaign, tmp_path, text, complaint):
    game = campaign()
    before = sealawyer("export", game).stdout
    (tmp_path / "prices.csv").write_text(text, encoding="utf-8")
    ran = sealawyer("prices", game, "prices.csv")
    assert ran.returncode == 2
    assert complaint in ran.stderr
    assert sealawyer("export", game).stdout == before


def test_the_commands_need_a_saved_game_of_this_kind(sealawyer, campaign, tmp_path):
    (tmp_path / "prices.csv").write_text("pistol,8", encoding="utf-8")
    assert "no saved game" in sealawyer("prices", "missing.sea", "prices.csv").stderr
    assert not (tmp_path / "missing.sea").exists()
    other = campaign(opening="a game of Pirate Wars")
    assert "a game of Pirate Wars" in sealawyer("prices", other, "prices.csv").stderr
    assert "a game of Pirate Wars" in sealawyer("standings", other).stderr


def test_two_dozen_captains_are_seated_and_four_are_paid(sealawyer, campaign):
    campaign("the captains sit down at a table", *(line for name in NAMES for line in outfit(name)))
    campaign(*(f"the referee awards {name} {n} Reputation" for n, name in enumerate(NAMES, 1)))
    spending = ("Barby gains 400 gold", "Barby puts in at a friendly port", "Barby spends 400 gold with the Sutler")
    game = campaign("the bell rings", *spending, "the bell rings")
    table = rows(sealawyer("standings", game))
    assert [row["Captain"] for row in table] == NAMES[::-1]
    assert [row["Gold"] for row in table] == ["25"] * 4 + ["0"] * 20
    assert [row["Honours"] for row in table[:5]] == ["Council King", "Council", "Council", "Council", ""]


def test_the_standings_mark_what_is_unknown(sealawyer, campaign):
    game = campaign(*outfit("Anne"), "nobody knows whether Anne has 5 gold")
    assert sealawyer("standings", game, "--json").json == [
        {"seat": 1, "captain": "Anne", "reputation": 0, "effective": 1, "gold": "?", "banked": 0}
        | {"class": 1, "crew": 10, "where": "at sea", "honours": "King"}
    ]


@pytest.mark.parametrize("name", ["=1+1", "+Anne", "-Anne", "@Anne"])
def test_no_name_becomes_a_formula(name):
    table = SavedGame(None, GAMES, opening=GAME).umpire.table
    table.seat(name).reputation = -2
    (row,) = csv.DictReader(io.StringIO(as_csv(table)))
    assert (row["Captain"], row["Reputation"]) == (f"'{name}", "-2")
