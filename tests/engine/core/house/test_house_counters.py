"""Counters, cards, sums, dice, facts that are set, and blanks."""

from contextlib import closing
from fractions import Fraction

import pytest

from engine.core.analysis.odds import odds
from engine.core.errors import InputError
from engine.core.rulings import Verdict
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.prove.possibility import can
from tests.support.at_the_table import ANNE, at_the_table
from tests.support.helpers import house
from tests.support.house_table import SETTING, example, holds, played, sample

BASE = ("a game of Merchants & Marauders", *SETTING)
ON_INVESTING = '[[rule]]\nafter = "<c> invests"\n'
DECK = """
[[card]]
name = "Old Salt"
dice.Seamanship = 1
numbers."merchants.base.port-repair" = 1

[[card]]
name = "Buried Chest"
lasts = "a game"

[[card.move]]
say = "<captain> digs"
then = ["<captain> gains 5 gold", "<captain> discards Buried Chest"]
"""


def test_a_counter_stops_at_its_limits_and_says_so():
    umpire = played(sample("notoriety"), "Anne gains 7 glory")
    assert holds(umpire, "Anne has 5 notoriety", "Marie has 0 notoriety")
    assert "Anne has 5 notoriety" in umpire.last.outcome
    assert "There can be at most 5 notoriety, so any more comes to nothing." in umpire.last.reminders
    umpire.hear("Anne loses 9 notoriety")
    assert holds(umpire, "Anne has no notoriety")
    with pytest.raises(InputError, match="at most 5"):
        umpire.hear("Anne has 6 notoriety")


@pytest.mark.parametrize(
    ("of", "lasts", "lines", "left"),
    [
        ("captain", "a turn", ("Anne ends the turn",), 1),
        ("captain", "a turn", ("Anne ends the turn", "Marie ends the turn"), 0),
        ("captain", "a captain", ("Anne dies",), 1),
        ("captain", "a captain", ("Marie dies", "Marie gains 1 curse"), 0),
        ("captain", "a captain", ("Marie is dead",), 0),
        ("player", "a game", ("Marie dies",), 1),
        ("port", "a round", ("Anne ends the turn",), 1),
        ("port", "a round", ("Anne ends the turn", "Marie ends the turn"), 0),
        ("table", "a round", ("it is round 2",), 0),
    ],
)
def test_a_counter_lasts_as_long_as_it_says(of, lasts, lines, left):
    holder = {"port": "Havana", "table": "the table"}.get(of, "Marie")
    rules = f'[[counter]]\nname = "curse"\nof = "{of}"\nlasts = "{lasts}"'
    assert holds(
        played(rules, *BASE, "round 1 begins", f"{holder} gains a curse", *lines), f"{holder} has {left} curses"
    )


def test_a_counter_has_its_plural_and_serves_a_smaller_game():
    umpire = Umpire(GAMES, house('game = "reckoning"\n[[counter]]\nname = "black spot"\nplural = "black spots"'))
    for line in ("a game of Dead Reckoning", "Anne joins the game", "Anne gains 2 black spots"):
        umpire.hear(line)
    assert umpire.last.outcome == ("Anne has 2 black spots",)


@pytest.mark.slow
def test_a_counter_is_proved_never_to_pass_its_most():
    rules = house(sample("notoriety"))
    assert can(["Anne has 6 notoriety"], rules, seconds=300).verdict == "impossible"
    assert can(["Anne has 2 notoriety"], rules, seconds=300).verdict == "possible"


def test_counters_and_cards_are_saved_and_show_at_the_table(tmp_path):
    rules = house(sample("notoriety") + DECK + '[[marker]]\nname = "fever"\nof = "port"')
    with closing(SavedGame(tmp_path / "game.sea", GAMES, rules)) as game:
        game.say(ANNE)
        game.say("Anne gains 2 glory")
        game.say("Havana gains 1 fever")

    @at_the_table()
    async def play(referee):
        await referee.sees("Anne: 2 notoriety", "Havana has 1 fever")
        await referee.enter("Anne gets Old Salt")
        await referee.sees("Anne: 2 notoriety, Old Salt")

    with pytest.MonkeyPatch.context() as patch:
        play(tmp_path, patch)


def test_a_card_changes_numbers_and_dice_for_its_holder_alone():
    hurt = ("Anne has 1 damage to hull", "Marie has 1 damage to hull", "Anne gets Old Salt")
    umpire = played(DECK, *hurt, "Marie repairs everything", "Anne repairs everything")
    assert holds(umpire, "Anne has 29 gold", "Marie has 8 gold")
    assert "house.card-old-salt" in umpire.last.clauses
    sea = ("Anne has Seamanship 2", "Anne is at sea off Havana", "Anne crowds on sail to Nassau")
    assert played(DECK + example("crowd-on-sail").partition("\n\n")[2], "Anne holds Old Salt", *sea).question.dice == 3


def test_a_cards_move_is_for_its_holder_and_the_card_lasts_as_it_says():
    umpire = played(DECK, "Anne gets Buried Chest", "Marie digs")
    assert "only if Marie holds Buried Chest" in umpire.last.reason
    assert umpire.hear("Anne digs")[0].verdict is Verdict.ALLOWED
    assert holds(umpire, "Anne has 35 gold", "Anne does not hold Buried Chest")
    umpire = played(DECK, "Anne has Buried Chest", "Anne has Old Salt", "Anne dies")
    assert holds(umpire, "Anne holds Buried Chest", "Anne does not hold Old Salt")


@pytest.mark.parametrize(
    ("sum_", "value"),
    [("<g> / 4", 7), ("2 + <g> * 2", 62), ("(<g> - 10) x 2", 40), ("min(<g>, 5, 9)", 5), ("<hull> + <g> / 30", 3)],
)
def test_a_sum_is_worked_out_and_rounds_down(sum_, value):
    rule = f'if = ["<c> has <g> gold", "<c> has <hull> hull left"]\nlet.n = "{sum_}"\nthen = "<c> gains <n> glory"'
    assert holds(played(ON_INVESTING + rule, "Anne invests"), f"Anne has {value} glory")


@pytest.mark.parametrize(("times", "met"), [(3, True), (4, False)])
def test_a_sum_can_stand_in_a_condition_before_the_one_that_it_needs(times, met):
    rule = f'if = ["<c> has at least <n> gold", "<rival> has <g> gold"]\nlet.n = "<g> * {times}"'
    assert played(f'[[rule]]\nforbid = "<c> invests"\n{rule}', "Anne invests").last.turned_down is met


def test_the_odds_see_dice_from_a_sum():
    facts = ["Anne is an English captain in a flute", "Anne is in port at Tortuga", "Anne has Influence 3"]
    question = [*facts, "Anne spreads fever", "Tortuga has 1 quarantine"]
    assert odds(question, GAMES, house(sample("harbour-dues"))).exact == Fraction(5, 9)


def test_the_skulls_can_be_counted():
    rule = 'dice = 3\nlet.prize = "<skulls> * 2"\nthen = "<c> gains <prize> glory"'
    assert holds(played(ON_INVESTING + rule, "Anne invests", "Anne rolls skull, skull, 1"), "Anne has 4 glory")


@pytest.mark.parametrize(
    "fact", ["<c> has 2 French bounties", "<c> is at sea off Nassau", "<c> has 1 damage to hull", "Havana is Dutch"]
)
def test_a_rule_sets_a_fact(fact):
    assert holds(played(f'{ON_INVESTING}set = "{fact}"', "Anne invests"), fact.replace("<c>", "Anne"))


def test_a_reminder_has_its_names_filled_in_and_an_effect_that_comes_to_nothing_is_told():
    umpire = played(sample("harbour-dues"), "Anne is at sea off Havana", "Anne has 9 gold", "Anne enters port")
    assert {
        "Put 0 gold in the harbour master's chest.",
        'The house rule\'s "Anne pays 0 gold" comes to nothing.',
    } <= set(umpire.last.reminders)


def test_a_move_can_have_several_blanks_of_one_kind():
    move = 'say = "<captain> barters <good> for <good2>"\n'
    move += 'then = ["<captain> discards 1 <good>", "<captain> takes 1 <good2> aboard"]'
    umpire = played(f"[[move]]\n{move}", "Anne carries 1 rum", "Anne barters rum for wood")
    assert holds(umpire, "Anne carries 0 rum", "Anne carries 1 wood")


def test_a_rival_is_somebody_else():
    umpire = played(sample("own-rival"), "Anne wins a duel with Anne")
    assert "A rival is somebody else" in umpire.last.reason
    assert holds(
        played(sample("own-rival"), "Marie is in port at Havana", "Anne wins a duel with Marie"), "Anne has 1 glory"
    )


@pytest.mark.parametrize(("npc", "refused"), [("the Dutch navy", True), ("the small pirate", False)])
def test_any_navy_is_each_navy_and_no_other_ship(npc, refused):
    sea = (*BASE, "Anne is at sea off Havana", f"{npc} is at sea off Havana", f"Anne has found {npc}")
    umpire = played('[[rule]]\nforbid = "<captain> attacks any navy"', *sea, f"Anne attacks {npc}")
    assert umpire.last.turned_down is refused


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f'{ON_INVESTING}let.n = "<g> / 2"\nthen = "<c> gains <n> gold"', "needs <g>, which has no value"),
        (f'{ON_INVESTING}let.n = "<c> + 1"\nthen = "<c> gains <n> gold"', "needs a number"),
        (f'{ON_INVESTING}let.n = "half of it"\nremind = "x"', "is not a sum"),
        (f'{ON_INVESTING}let.n = "__import__(\'os\')"\nremind = "x"', "is not a sum"),
        (f'{ON_INVESTING}let.n = "2 ** 99"\nremind = "x"', "is not a sum"),
        (f'{ON_INVESTING}let.n = "4 / <g>"\nremind = "x"', "divide only by a plain number"),
        (f'{ON_INVESTING}let.n = "<n> + 1"\nremind = "x"', "used before"),
        (f'{ON_INVESTING}remind = "Pay <due>."', "Nothing says what <due> stands for"),
        (f'{ON_INVESTING}set = "<c> gains 1 gold"', 'Put it under "then"'),
        (f'{ON_INVESTING}set = "<c> has 2 hull left"', "follows from other facts"),
        (f'{ON_INVESTING}roll = "Influence"\ndice = 2\nremind = "x"', "Keep one"),
        ('[[counter]]\nname = "gold"', "already has"),
        ('[[counter]]\nname = "a{b}"', "plain words"),
        ('[[counter]]\nname = "fame"\nof = "port"\nlasts = "a captain"', "has no captain"),
        ('[[counter]]\nname = "fame"\nof = "ship"', '"captain", "player", "table" or "port"'),
        ('[[card]]\nname = "Rock"\nexempt = ["merchants.base.round-order"]', "nobody can be exempt"),
        ('[[move]]\nsay = "<captain> swaps <good> for <good>"\nremind = "x"', "<good2>"),
    ],
)
def test_a_mistake_is_told_with_its_line(text, complaint):
    with pytest.raises(InputError, match=rf":\d+.*{complaint}"):
        house(text)
