"""What a scenario cannot show of cargo and trades: the words of a question, and a trade held in an older save."""

import pytest

from engine.core.rulings import Verdict
from engine.core.umpire import Umpire
from engine.games import GAMES

MEETING = (
    "a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns and Free Trade",
    "Anne is an English captain in a sloop",
    "Marie is a French captain in a flute",
    "Anne is at sea off Havana",
    "Marie is at sea off Havana",
    "Anne has found Marie",
    "Anne carries 1 rum",
    "Anne carries 1 sugar",
)


def after(*sentences):
    umpire = Umpire(GAMES)
    for sentence in (*MEETING, *sentences):
        umpire.hear(sentence)
    return umpire


@pytest.mark.parametrize(
    ("sentences", "reply"),
    [
        (["Anne trades with Marie"], "Anne is left with … rum"),
        (
            ["Anne attacks Marie", "Marie kills Anne in crew combat", "Marie plunders 1 sugar"],
            "the beaten ship is left with … sugar",
        ),
    ],
)
def test_a_card_lost_at_random_is_asked_for(sentences, reply):
    assert after("Anne takes 1 hit to cargo", *sentences).question.replies == (reply,)


def test_a_second_hit_asks_afresh():
    umpire = after("Anne sails a flute", "Anne carries 3 rum", "Anne takes 1 hit to cargo", "Anne is left with 2 rum")
    umpire.hear("Anne takes 1 hit to cargo")
    umpire.hear("Anne trades with Marie")
    assert umpire.question.replies == ("Anne is left with … rum",)


def test_a_trade_saved_without_a_ledger_can_be_cancelled():
    umpire = after(
        "Anne trades with Marie",
        "Anne gives 3 gold to Marie",
        "Anne gives 1 rum to Marie",
        "the tokens show Shoot for Anne and Flee for Marie",
    )
    ledger = ("_given", "ledger_opened", "battle.partner")
    saved = {cell: value for cell, value in umpire.table.cells.values.items() if not any(w in cell for w in ledger)}
    saved |= {"player.1.gold_before": 10, "player.1.cargo_before.rum": 1, "player.1.cargo_before.sugar": 1}
    umpire.restore(saved, None)
    umpire.hear("Anne cancels every trade")
    for fact in ("Anne has 10 gold", "Marie has 10 gold", "Anne carries 1 rum", "Marie carries 0 rum"):
        assert umpire.hear(fact, checking=True)[0].verdict is Verdict.HOLDS
