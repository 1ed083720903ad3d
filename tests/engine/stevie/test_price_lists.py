"""A price list is read by its headings, every unused row is told, and what is unclear stops the whole file."""

from contextlib import closing
from itertools import permutations

import pytest

from engine.core.errors import InputError
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.stevie.prices.price_list import read_price_list

SELLS, BUYS = "the Sutler sells a musket for 12 gold", "the Sutler buys a musket for 10 gold"


def read(text):
    return read_price_list(text, "f")


@pytest.mark.parametrize("mark", ",;\t")
def test_the_columns_may_come_in_any_order(mark):
    for columns in permutations([("Item", "musket"), ("Sells", "12"), ("Buys", "10"), ("Qty", "3"), ("Note", "brig")]):
        prices = read("\n".join(map(mark.join, zip(*columns, strict=True))))
        assert (prices.sentences, prices.others) == ((SELLS, BUYS), ())


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Item,Buys,Sells\nmusket,10,12", (SELLS, BUYS)),
        ("Item,Qty,Price,Notes\nmusket,1,12,oiled", (SELLS,)),
        ("Item,Buys\nmusket,10", (BUYS,)),
        (" BUYS BACK (gp) ,Weapon,price_each\n10,musket,12", (SELLS, BUYS)),
        (",Buy price,Sell price\nmusket,10,12", (SELLS, BUYS)),
        (",,Price\nmusket,3,12", (SELLS,)),
        ("No,Name,Cost,Old price\n1,musket,12,15", (SELLS,)),
        ("Prices, spring\nItem,Buys,Sells\nmusket,10,12", (SELLS, BUYS)),
        ("Item,Sells\nmusket,12\n\nItem,Buys\nmusket,10", (SELLS, BUYS)),
        ('Item,Notes,Sells,Buys\nmusket,"oiled,\nand ""new""",12,-', (SELLS,)),
        ("Item,Buys,Sells,2026\nmusket,10,12", (SELLS, BUYS)),
        ("Cannon,Buys,Sells\nmusket,10,12", (SELLS, BUYS)),
        ("Our list, spring\nmusket,12,10,sale\noar,1,,sale", (SELLS, BUYS)),
        ("musket,12,10,oiled", (SELLS, BUYS)),
        ("“musket”,“12”", (SELLS,)),
        ('brig, "1,200"', ("the Sutler sells a brig for 1200 gold",)),
    ],
)
def test_each_price_comes_from_its_own_column(text, sentences):
    assert read(text).sentences == sentences


def test_every_row_that_is_not_used_is_reported():
    prices = read("Spring\nYear,2026\nItem,Qty,Sells\noar,1,free\n\nShips\n,,7\nmusket,1,12\nmuskett\nrope,,3")
    assert prices.titles == ('"Spring" on line 1',)
    assert prices.others == (
        *('"Year" on line 2', '"oar" on line 4', '"Ships" on line 6', '"7" on line 7'),
        *('"muskett" on line 9 (did you mean "musket"?)', '"rope" on line 10'),
    )
    assert read("oar\nmusket,12\nrope,free\n3,pistol").others == (
        '"oar" on line 1',
        '"rope" on line 3',
        '"3" on line 4',
    )


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('Item,Sells,Buys\npistol,8,6\n"rope,1\nmusket,12,10\ncannon,100,80', "f:3: A quotation mark is left open"),
        ('pistol,8\n"rope,1\nmusket,12\nplank 6",3', "f:2: A quotation mark is left open"),
        ('pistol;8\nrope;"1\nmusket;12\n"oar";3', "f:2: A quotation mark is left open"),
        ("Ware,Ankauf,Verkauf\nmusket,10,12", "f:1: These headings name no price"),
        ("Item,Qty\nmusket,3", "f:1: These headings name no price"),
        ("Item,Sells,Byus\nmusket,12,10", 'f:1: The heading "Byus" is not clear'),
        ("Item,Price,Sells\nmusket,12,10", 'f:1: Both "Price" and "Sells"'),
        ("Item,Buy,Sell\nmusket,12,10", 'f:2: "Buy" could be what the Sutler pays'),
        ("pistol,8\nItem,Buys\nmusket,10", "f:1: This row stands above the headings"),
        ("Item,Price\nbrig,1,200", 'f:2: No heading says what "200" is'),
        ("musket,1,12,10", 'f:1: No heading says what "10" is'),
        ("brig,1,200", 'f:1: "1,200" could be one price or two'),
        ("Item,Price,Notes\nbrig,1,500", 'f:2: "1,500" could be one price or two'),
        ("Item,Price,Qty\nbrig,1,000", 'f:2: "1,000" could be one price or two'),
        ("Item,Sells,Buys,Notes\nbrig,1500,1,400", 'f:2: "1,400" could be one price or two'),
        ("Item,2025,2026\nmusket,12,14", "f:1: These headings name no price"),
        ("brig,“1,200”", 'f:1: "“1" is not a price'),
        ("Item,Qty,Price\nmusket,1", 'f:2: "musket" has no price'),
        ("musket," + "9" * 200_000, "f:1: It is not a CSV file"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_unclear_is_an_error_with_its_line(text, told):
    with pytest.raises(InputError) as raised:
        read(text)
    assert str(raised.value).startswith(told)


def test_an_open_quote_sets_none_of_the_prices(sealawyer, tmp_path):
    with closing(SavedGame(tmp_path / "a.sea", GAMES, opening="a game of Evil Stevie's Pirate Game")) as game:
        game.say("Anne joins the campaign")
    (tmp_path / "prices.csv").write_text('Spring\nItem,Sells\npistol,8\n"rope,1\nmusket,12\n')
    ran = sealawyer("prices", "a.sea", "prices.csv")
    assert (ran.returncode, ran.stderr.startswith("prices.csv:4: ")) == (2, True)
    assert "pistol" not in sealawyer("export", "a.sea").stdout
    (tmp_path / "prices.csv").write_text("Spring\nItem,Sells\npistol,8\n")
    assert '"Spring" on line 1' in sealawyer("prices", "a.sea", "prices.csv").stderr
    assert "sells a pistol for 8 gold" in sealawyer("export", "a.sea").stdout


def test_a_quantity_of_three_digits_is_no_part_of_the_price():
    assert read("Item,Price,Qty\nmusket,5,100").sentences == ("the Sutler sells a musket for 5 gold",)


def test_a_second_item_in_a_row_is_reported():
    assert read("Item,Sells,,Other,Amount\nmusket,12,,pistol,8").others == ('"pistol" on line 2',)
