import pytest

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES

ANNE = "Anne starts in Havana as an English captain in a sloop"
MARIE = "Marie starts in Tortuga as a French captain in a flute"
AT_SEA = ("Anne is at sea off Havana", "Marie is at sea off Havana")


def shown(*lines):
    game = SavedGame(None, GAMES)
    for line in (ANNE, MARIE, *lines):
        entry = game.say(line)
    assert entry.shown[-1].verdict in ("allowed", "set"), entry.shown[-1]
    return entry.shown[-1].hand_over


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["Anne buys 2 Spanish favors"], {"Anne pays the bank 4 gold", "Anne takes 2 Spanish favor tokens"}),
        (["Anne gains 12 gold"], {"Anne takes 12 gold from the bank"}),
        (["Anne has 23 gold"], set()),
        (
            [*AT_SEA, "Anne visits Marie", "Marie gives 5 gold to Anne"],
            {"Marie pays Anne 5 gold"},
        ),
        (["Anne stashes some gold", "Anne gains 3 gold"], {"Anne takes 3 gold from the bank"}),
    ],
)
def test_a_move_tells_the_sums_and_a_fact_tells_none(lines, told):
    assert set(shown(*lines)) == told


def test_a_reward_comes_from_the_bank_and_plunder_from_the_loser():
    pirate = ("Anne has 3 Spanish bounties", "Anne is a pirate", "Anne has 7 gold", "Marie has found Anne")
    told = shown(*AT_SEA, *pirate, "Marie attacks Anne", "Marie kills Anne in crew combat")
    assert {"Anne pays Marie 7 gold", "Marie takes 15 gold from the bank"} <= set(told)
    assert not any(line.startswith("Anne pays the bank") for line in told)


@pytest.mark.parametrize("line", ["Anne stashes 7 gold", "Anne withdraws 7 gold"])
def test_no_sum_is_told_of_a_stash(line):
    assert shown("Anne has 20 gold stashed", line) == ()


def test_a_price_paid_partly_from_the_stash_reads_like_any_other():
    buys = "Anne buys 2 Spanish favors"
    assert shown("Anne has 1 gold", "Anne has 20 gold stashed", buys) == shown(buys)


def test_a_new_captains_gold_is_told_alike_whatever_the_stash():
    again = ("Anne dies", "Anne starts in Nassau as an English captain in a sloop")
    told = {shown(f"Anne has {stash} gold stashed", *again) for stash in (0, 4, 40)}
    assert told == {("Anne takes 10 gold from the stash, with the bank making up any shortfall",)}
