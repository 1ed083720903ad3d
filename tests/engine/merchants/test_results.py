"""A result in one line leaves the table as the long way does, and a detail that is left out is asked for."""

import pytest

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.rulebook.feature_files import load_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulings import Verdict
from engine.core.saves.saved_game import SavedGame
from engine.core.table import difference
from engine.core.umpire import Umpire
from engine.games import GAMES
from tests.support.helpers import ROOT, house

SCENARIOS = [
    each for path in sorted((ROOT / "tests/data/results").glob("*.feature")) for each in load_feature(path).scenarios
]

TURNS = "a game of Merchants & Marauders with Simultaneous Turns, Piracy 2.0, Favors 2.0, Investment and Surrender"
GAMES_PLAYED = ("a game of Merchants & Marauders", TURNS)
SKILLS = "; ".join(
    f"{who} has {skill} 2"
    for who in ("Anne", "Piet")
    for skill in ("Scouting", "Seamanship", "Influence", "Leadership")
)
SEATED = f"Anne is an English captain in a frigate; Piet is a Dutch captain in a sloop; {SKILLS}"
AT_SEA = "Anne is at sea off Havana; Piet is at sea off Havana"
IN_PORT = "Anne is in port at Tortuga; Tortuga demands sugar; Piet is at sea off Havana"
NAVY = "the Spanish navy is at sea off Havana; the Spanish navy has Scouting 1"
FOUND = "Anne scouts for Piet; Anne rolls skull, 2"
DUEL = f"{AT_SEA}; {FOUND}; Anne attacks Piet"
RAID = "Anne scouts for a merchant; Anne rolls skull, 1; Anne raids a Spanish merchant; Anne rolls 1, 2"
# These mean nothing once their raid is over.
SPENT = ("world.raid_",)

# The position, the one line, and the long way.
WAYS = [
    (AT_SEA, "Anne finds Piet", FOUND),
    (AT_SEA, "Anne fails to find Piet", "Anne scouts for Piet; Anne rolls 1, 2"),
    (AT_SEA, "Anne scouts for Piet; Anne passes the Scouting roll", FOUND),
    (f"{AT_SEA}; {NAVY}", "Anne finds the Spanish navy", "Anne scouts for the Spanish navy; Anne rolls skull, 3"),
    (
        f"{AT_SEA}; {NAVY}; Anne earns 1 Spanish bounty",
        "the Spanish navy fails to find Anne",
        "the Spanish navy scouts for Anne; the Spanish navy rolls 3",
    ),
    (AT_SEA, "Anne finds a Dutch merchant", "Anne scouts for a merchant; Anne rolls skull, 1; the merchant is Dutch"),
    (AT_SEA, "Anne raids a Spanish merchant for 13 gold", f"{RAID}; the cards show 1 escape; Anne loots 13 gold"),
    (
        AT_SEA,
        "Anne raids a Spanish merchant for 9 gold, taking 1 hit to masts and 2 to crew",
        f"{RAID}; the cards show 0 escapes; the cards deal Anne 1 hit to masts; "
        "the cards deal Anne 2 hits to crew; Anne loots 9 gold",
    ),
    (AT_SEA, "Anne fails to raid a Spanish merchant", f"{RAID}; the cards show 3 escapes; Anne retreats from the raid"),
    (
        AT_SEA,
        "Anne fails to raid a Spanish merchant, taking 3 hits to hull",
        f"{RAID}; the cards show 0 escapes; the cards deal Anne 3 hits to hull",
    ),
    (f"{AT_SEA}; {RAID}", "the raid yields 12 gold", "the cards show 2 escapes; Anne loots 12 gold"),
    (AT_SEA, "Anne sinks Piet, catching up", f"{FOUND}; Anne attacks Piet; Anne sinks Piet"),
    (
        f"{AT_SEA}; Piet earns 2 French bounties",
        "Anne kills Piet in crew combat, catching up",
        f"{FOUND}; Anne attacks Piet; Anne kills Piet in crew combat",
    ),
    (AT_SEA, "Piet sinks Anne, who attacked, catching up", f"{FOUND}; Anne attacks Piet; Piet sinks Anne"),
    (f"{AT_SEA}; {FOUND}", "Piet sinks Anne, catching up", "Anne attacks Piet; Piet sinks Anne"),
    (AT_SEA, "Piet escapes from Anne, catching up", f"{FOUND}; Anne attacks Piet; Piet escapes"),
    (
        AT_SEA,
        "Anne and Piet sink each other, catching up",
        f"{FOUND}; Anne attacks Piet; Anne and Piet sink each other",
    ),
    (
        f"{AT_SEA}; {NAVY}",
        "Anne sinks the Spanish navy, catching up",
        "Anne scouts for the Spanish navy; Anne rolls skull, 3; Anne attacks the Spanish navy; "
        "Anne sinks the Spanish navy",
    ),
    (
        f"{AT_SEA}; {NAVY}; Anne earns 1 Spanish bounty",
        "the Spanish navy sinks Anne, catching up",
        "the Spanish navy scouts for Anne; the Spanish navy rolls skull; the Spanish navy attacks Anne; "
        "the Spanish navy sinks Anne",
    ),
    (
        f"{DUEL}; Anne shoots; Piet shoots",
        "Anne wins the Seamanship contest against 1 skull",
        "Anne rolls 2 skulls; Piet rolls 1 skull",
    ),
    (
        f"{DUEL}; Anne shoots; Piet shoots",
        "the Seamanship contest is a tie at 0 skulls",
        "Anne rolls 0 skulls; Piet rolls 0 skulls",
    ),
    (IN_PORT, "Anne hears a rumor", "Anne asks for a rumor; Anne rolls skull, 1"),
    (AT_SEA, "Anne sails east", "Anne sails to Tortuga"),
    ("the storm token is in Havana", "the storm token moves south", "the storm token moves to Port Royal"),
    (f"{IN_PORT}; Anne carries 3 sugar", "Anne sells 3 sugar for 18 gold", "Anne sells 3 sugar"),
    (f"{IN_PORT}; Anne carries 2 rum", "Anne sells 2 rum at 3 gold each", "Anne sells 2 rum"),
    (f"{IN_PORT}; Anne has 30 gold", "Anne buys a brig for 20 gold", "Anne buys a brig"),
    (f"{IN_PORT}; Anne has 30 gold", "Anne buys a brig for 10 gold in Tortuga", "Anne buys a brig"),
    (
        f"{AT_SEA}; Anne carries 2 rum; Anne carries 1 wood",
        "Anne empties the hold",
        "Anne discards 2 rum; Anne discards 1 wood",
    ),
    (
        f"{DUEL}; Anne is fitted with a reinforced hull; Anne has a skull hit to place",
        "Anne uses the reinforced hull",
        "Anne uses the reinforced hull against a skull",
    ),
    (IN_PORT, "Anne hears no rumor", "Anne asks for a rumor; Anne rolls 1, 1"),
    (
        f"{AT_SEA}; Anne holds a rumor",
        "Anne finds the rumor true",
        "Anne investigates the rumor with Scouting; Anne rolls skull, 1",
    ),
    (f"{IN_PORT}; Anne has 2 damage to crew", "Anne recruits a full crew", "Anne recruits; Anne rolls skull, 4"),
    (f"{IN_PORT}; Anne has 2 damage to hull", "Anne repairs the hull", "Anne repairs 2 hull"),
    (IN_PORT, "Anne buys 2 rum for 4 gold", "Anne buys 2 rum of 2 on offer"),
    (f"{IN_PORT}; Anne carries 3 sugar", "Anne sells all the sugar", "Anne sells 3 sugar"),
]


def hear(umpire, lines):
    prompt = Prompt(umpire)
    for line in filter(None, lines.split("; ")):
        ruling = prompt.hear(line)[-1]
        assert not ruling.turned_down, f"{line}: {ruling.reason}"
        assert ruling.verdict is not Verdict.FAILS, f"{line}: {ruling.reason}"
    return ruling


def table(position, game=GAMES_PLAYED[0], **details):
    umpire = Umpire(GAMES, **details)
    hear(umpire, f"{game}; {SEATED}; {position}")
    return umpire


def differences(short, long, ignored=SPENT):
    assert (short.waiting, long.waiting) == (None, None)
    return {cell: both for cell, both in difference(short.table, long.table).items() if not cell.startswith(ignored)}


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_scenario(scenario):
    failure = run_scenario(scenario, GAMES).failure
    assert not failure, str(failure)


@pytest.mark.parametrize("game", GAMES_PLAYED, ids=["base", "variants"])
@pytest.mark.parametrize(("position", "line", "long_way"), WAYS, ids=[way[1] for way in WAYS])
def test_one_line_ends_where_the_long_way_does(game, position, line, long_way):
    short = table(position, game)
    long, before = short.copy(), short.copy()
    hear(short, line)
    hear(long, long_way)
    assert differences(short, long) == {}
    assert differences(short, before) or "fails to find" in line


@pytest.mark.parametrize(
    ("line", "long_way"),
    [
        ("Anne raids a Spanish merchant for 13 gold", f"{RAID}; the cards show 1 escape; Anne loots 13 gold"),
        ("Anne sinks Piet", f"{FOUND}; Anne attacks Piet; Anne sinks Piet"),
        (
            "Piet surrenders to Anne, who takes everything",
            f"{FOUND}; Anne attacks Piet; Piet surrenders to Anne, who takes everything",
        ),
    ],
)
def test_in_a_round_with_tokens_the_consequences_are_those_of_the_long_way(line, long_way):
    short = table(f"{AT_SEA}; round 1 begins; the action ends; the action ends; the action ends; round 2 begins", TURNS)
    long = short.copy()
    hear(short, f"{line}, catching up")
    hear(long, f"Anne lays a scout token; Piet lays a move token; {long_way}")
    # Only the long way says what Piet laid.
    his_token = ("player.2.ready_token", "player.2.spare_actions", "player.2.token_unentered")
    assert differences(short, long, ignored=(*SPENT, "setup.doubts", *his_token)) == {}


def test_a_net_sum_ends_where_the_sale_and_the_purchase_do_but_for_the_cargo_that_it_doubts():
    short = table(f"{IN_PORT}; Anne carries 3 sugar; Piet has 1 investment in Tortuga; Tortuga is prosperous", TURNS)
    long = short.copy()
    hear(short, "Anne makes 14 gold in port, having sold 3 sugar and bought 2 goods")
    hear(long, "Anne sells 3 sugar; Tortuga demands wood; Anne buys 2 rum of 2 on offer")
    for umpire in (short, long):
        hear(umpire, "Anne has 24 gold?; Anne has 1 glory?; Piet has 12 gold?")
    hear(short, "the cargo of Anne is in doubt?")


def test_a_net_sum_reminds_of_an_investor():
    umpire = table(f"{IN_PORT}; Piet has 1 investment in Tortuga; Tortuga is prosperous", TURNS)
    assert "Piet is owed 1 gold for each good that Anne bought." in hear(umpire, "Anne spends 4 gold in port").reminders


@pytest.mark.parametrize(
    ("position", "line", "answer", "in_full"),
    [
        (IN_PORT, "Anne buys 2 spices", "3", "Anne buys 2 spices of 3 on offer"),
        (IN_PORT, "Anne buys contraband", "2", "Anne buys 2 contraband"),
        (f"{IN_PORT}; Anne carries 2 rum", "Anne sells rum", "1", "Anne sells 1 rum"),
        (f"{IN_PORT}; Anne has 1 glory card", "Anne hires a Lookout", "4", "Anne hires a Lookout for 4 gold"),
        (AT_SEA, "Anne raids the merchant for 7 gold", "Spanish", "Anne raids a Spanish merchant for 7 gold"),
        (f"{AT_SEA}; {RAID}", "Anne wins the raid", "8", "Anne wins the raid with 8 gold"),
        (DUEL, "Piet surrenders to Anne", "5", "Piet surrenders to Anne, who takes 5 gold"),
    ],
)
def test_a_missing_detail_is_asked_for_and_may_be_answered_alone(position, line, answer, in_full):
    umpire = table(position, TURNS)
    before = umpire.copy()
    assert hear(umpire, line).verdict is Verdict.DEPENDS
    assert difference(before.table, umpire.table) == {}
    ruling = hear(umpire, answer)
    assert (ruling.verdict, ruling.sentence) == (Verdict.ALLOWED, in_full)


def test_another_line_does_not_push_a_waiting_one_aside():
    umpire = table(IN_PORT)
    hear(umpire, "Anne buys 2 spices")
    for line in ("Anne buys 2 rum of 2 on offer", "Piet sails to Nassau"):
        with pytest.raises(InputError, match="Answer that first"):
            umpire.hear(line)


def test_the_answer_keeps_the_place_and_the_catching_up_of_the_line():
    umpire = table(f"{IN_PORT}; Trinidad demands wood")
    hear(umpire, "Anne buys 2 spices in Trinidad, catching up; 2; Anne is in port at Trinidad?; Anne has 6 gold?")


def test_a_question_and_a_passed_roll_outlast_closing_the_game(tmp_path):
    path = tmp_path / "game.sea"
    game = SavedGame(path, GAMES)
    game.say(GAMES_PLAYED[0], "Anne is an English captain in a frigate", *IN_PORT.split("; ")[:2], "Anne buys 2 rum")
    game.close()
    game = SavedGame(path, GAMES)
    for line in ("2", "Anne asks for a rumor", "Anne passes the roll"):
        game.say(line)
    game.close()
    game = SavedGame(path, GAMES)
    hear(game.umpire, "Anne has 4 gold?; Anne holds a rumor?")
    game.close()


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("Anne finds a merchant; Anne raids a Spanish merchant; Anne passes the roll", "does not just pass or fail"),
        ("Anne scouts for Piet; Anne passes the Influence roll", "no Influence roll"),
        ("Anne scouts for Piet; Piet passes the roll", "not Piet who rolls"),
        (
            "nobody knows whether Anne is at sea off Havana; Anne sails to Nassau; Anne passes the roll",
            "Say that first",
        ),
        ("Anne has won the roll to board", "not fighting a battle"),
        ("the merchant is Spanish", "No merchant is in sight"),
        ("Anne has asked for a rumor in this port action", "is at sea"),
        (f"{FOUND}; Anne attacks Piet; Surrender is switched on", "under way"),
        ("round 1 begins; Simultaneous Turns is switched on", "between rounds"),
    ],
)
def test_what_cannot_be_so_is_an_error(lines, complaint):
    with pytest.raises(InputError, match=complaint):
        hear(table(AT_SEA), lines)


def test_a_house_rule_on_a_move_holds_for_the_shortcuts_that_play_it():
    rules = house("""
        [[rule]]
        name = "No Spanish prey"
        forbid = "<captain> raids a Spanish merchant"
    """)
    umpire = table(AT_SEA, house=rules)
    assert umpire.hear("Anne raids a Spanish merchant for 12 gold")[-1].verdict is Verdict.REFUSED
    assert umpire.hear("Anne raids a French merchant for 12 gold")[-1].verdict is Verdict.ALLOWED
