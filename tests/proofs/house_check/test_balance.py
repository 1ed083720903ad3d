"""The matchups in a check's report."""

import pytest

from proofs.house_check import balance
from proofs.house_check.balance import Balance, Rating, balance_under
from tests.support.helpers import ROOT, house
from tui.views.report.balance import balance_json, in_brief

HULK = """
[[ship]]
name = "hulk"
toughness = 1
cargo = 1
crew = 1
cannons = 1
maneuverability = 1
price = 99
sale = 1
"""


def told(found):
    return " ".join(" ".join(line.text for line in in_brief(found)).split())


@pytest.mark.slow
def test_a_rule_that_no_duel_reads_fights_none(monkeypatch):
    monkeypatch.setattr(balance, "_duels", lambda house: pytest.fail("A duel was fought."))
    assert balance_under(house((ROOT / "examples" / "dear-favors.toml").read_text(encoding="utf-8"))) == Balance()


@pytest.mark.slow
def test_a_ship_that_is_worse_in_everything_comes_last_and_moves_nothing_else():
    found = balance_under(house(HULK))
    assert (found.ratings[0].ship, found.ratings[0].new, found.moved) == ("hulk", True, [])
    assert "It does worse than the cheaper" in told(found)
    assert {row["before"] for row in balance_json(found)["matchups"]} == {None}


@pytest.mark.slow
def test_a_stronger_ship_moves_its_own_matchups_and_no_others():
    found = balance_under(house('[numbers]\n"merchants.base.ship-sloop.cannons" = 5'))
    assert {each.defender for each in found.moved if each.attacker == "sloop"} >= {"flute", "frigate"}
    assert all("sloop" in (each.attacker, each.defender) for each in found.moved)
    assert all(each.after.wins > each.before.wins for each in found.moved if each.defender != "sloop")
    assert "matchups move" in told(found)


@pytest.mark.parametrize(
    ("price", "wins", "remark"),
    [
        (15, 0.7, "It does better than the dearer frigate."),
        (15, 0.61, "It does as well as the dearer frigate."),
        (40, 0.4, "It does worse than the cheaper frigate."),
        (20, 0.4, "below the frigate (35 gold) at 60%."),
    ],
)
def test_a_new_ship_is_placed_by_its_price(price, wins, remark):
    ratings = [Rating("sloop", 10, 0.2, False), Rating("frigate", 35, 0.6, False), Rating("xebec", price, wins, True)]
    assert told(Balance(ratings=sorted(ratings, key=lambda each: each.wins))).endswith(remark)
