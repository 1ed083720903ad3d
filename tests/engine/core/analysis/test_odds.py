"""The odds that come from running the rules, against icepool working from the rule text."""

from fractions import Fraction

import pytest
from icepool import Die, d

from engine.core.analysis.odds import Query, chance_beside, odds
from engine.core.analysis.odds.chain import End, Endless, endings
from engine.core.analysis.odds.dice_outcomes import tallies
from engine.core.analysis.odds.query import sampled
from engine.core.analysis.odds.roll_hint import percent
from engine.core.dice import SKULL_DIE, Tally
from engine.games import GAMES
from tests.support.helpers import house

SKULL = Die([0, 0, 0, 0, 1, 1])
ADRIFT = ("Anne is at sea off Havana", "Marie is at sea off Havana")
ASSAULT = (
    "Anne is an English captain in a galleon",
    "Anne hails from Nassau",
    "Anne is at sea off Havana",
    "Anne has Leadership 3",
    "Anne raids the port",
    "the cards show 3 escapes",
    "Anne leads the assault",
)


def skulls(dice):
    return dice @ SKULL


def chance(die, outcome=True):
    return Fraction(die.quantity(outcome), die.denominator())


def scouting(dice):
    return (*ADRIFT, f"Anne has Scouting {dice}", "Anne scouts for Marie", "Anne has found Marie")


@pytest.mark.parametrize("dice", [1, 2, 4, 10])
def test_a_check(dice):
    assert odds(scouting(dice), GAMES).exact == chance(skulls(dice) >= 1)


def test_a_house_rule_moves_the_odds():
    harder = house('[numbers]\n"merchants.base.dice-pass" = 2')
    assert odds(scouting(4), GAMES, harder).exact == chance(skulls(4) >= 2)


def test_a_number_has_its_whole_spread_and_may_be_bounded():
    answer = odds((*ASSAULT, "Anne has at most 1 damage to crew"), GAMES)
    losses = 3 - skulls(3)
    assert answer.exact == chance(losses <= 1)
    assert {each.number: p for each, p in answer.spread(0).items()} == {n: chance(losses, n) for n in range(4)}


@pytest.mark.parametrize(
    ("words", "numbers"),
    [("more than 1", (2, 3)), ("fewer than two", (0, 1)), ("1 or more", (1, 2, 3)), ("no more than 2", (0, 1, 2))],
)
def test_a_number_is_compared_in_the_words_of_a_house_rule(words, numbers):
    answer = odds((*ASSAULT, f"Anne has {words} damage to crew"), GAMES)
    assert answer.exact == sum(chance(3 - skulls(3), n) for n in numbers)


def test_a_second_move_is_played_only_where_it_is_allowed():
    *facts, _ = scouting(2)
    answer = odds((*facts, "Anne trades with Marie", "Anne is trading with Marie"), GAMES)
    assert answer.exact == chance(skulls(2) >= 1)
    assert list(answer.refusals.values()) == [chance(skulls(2), 0)]


CONTEST = (
    "a game of M&M with Simultaneous Turns",
    "Anne starts in Havana as a Spanish captain in a sloop",
    "Marie starts in Havana as a Spanish captain in a sloop",
    "Anne has Influence 3",
    "Marie has Influence 2",
    "round 1 begins",
    "Anne lays a port token",
    "Marie lays a port token",
    "Anne and Marie contest the mod",
)


def test_a_contest():
    answer = odds((*CONTEST, "Anne has the first claim on the mod"), GAMES)
    assert answer.exact == chance(skulls(3) > skulls(2))


def test_dice_that_are_given_are_not_rolled_again():
    answer = odds((*CONTEST, "Anne rolls 1 skull", "Anne has the first claim on the mod"), GAMES)
    assert answer.exact == chance(skulls(2) < 1)


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (3, 6), (4, 4), (2, 20)])
def test_totals(dice, sides):
    total = dice @ d(sides)
    assert dict(tallies(Tally.TOTAL, dice, sides)) == {(n,): chance(total, n) for n in total}


@pytest.mark.parametrize(("sides", "die"), [(6, d(6)), (SKULL_DIE, Die([1, 2, 3, 4, 5, 5]))])
def test_faces(sides, die):
    hands = die.pool(4).expand().map(lambda hand: tuple(hand.count(face) for face in die), star=False)
    assert dict(tallies(Tally.FACES, 4, sides)) == {hand: chance(hands, hand) for hand in hands}


def test_a_walk_that_doubles_back_is_solved_exactly():
    def gamble(purse):
        return End(purse) if purse in (0, 5) else {purse + 1: Fraction(1, 3), purse - 1: Fraction(2, 3)}

    # The gambler's ruin, at odds of two to one against.
    assert endings(2, gamble)[5] == Fraction(2**2 - 1, 2**5 - 1)


def test_a_walk_with_no_way_out_has_no_odds():
    with pytest.raises(Endless):
        endings(0, lambda n: {1 - n: Fraction(1)})


def test_an_estimate_brackets_the_exact_answer_and_is_seeded():
    query = Query(scouting(2), GAMES)
    assert query.exactly(runs=2) is None
    whole, halves = query.trials(7, range(400)), query.trials(7, range(200)) + query.trials(7, range(200, 400))
    assert whole == halves != query.trials(8, range(400))
    estimate = sampled(whole)
    assert estimate.exact is None
    assert estimate.low < Fraction(5, 9) < estimate.high < estimate.low + 0.1


def test_the_chance_beside_a_roll_leaves_the_table_alone(umpire):
    assert chance_beside(umpire) == ""
    for sentence in ("Anne leaves port", "Anne has Scouting 2", "Anne scouts for Marie"):
        umpire.hear(sentence)
    before = dict(umpire.table.cells.values)
    assert chance_beside(umpire) == "56% (5/9): Anne has found Marie"
    assert umpire.table.cells.values == before


def test_a_roll_with_many_outcomes_shows_how_the_dice_fall(umpire):
    for sentence in ASSAULT:
        umpire.hear(sentence)
    assert chance_beside(umpire) == "Skulls: 1+ 70%, 2+ 26%, 3+ 4%"


def test_a_question_may_start_from_the_table_and_its_waiting_roll(umpire):
    for sentence in ("Anne leaves port", "Anne has Scouting 2", "Anne scouts for Marie"):
        umpire.hear(sentence)
    before = dict(umpire.table.cells.values)
    assert Query(["Anne has found Marie"], GAMES, start=umpire).exactly().exact == chance(skulls(2) >= 1)
    assert (umpire.table.cells.values, umpire.waiting.sentence) == (before, "Anne scouts for Marie")


def test_a_slim_chance_is_not_shown_as_none():
    assert [percent(Fraction(n, 10_000)) for n in (0, 1, 9_999, 10_000)] == [
        "0.0%",
        "under 0.1%",
        "over 99.9%",
        "100.0%",
    ]


def test_the_command_gives_a_fraction_and_a_chart(sealawyer):
    assert sealawyer("odds", *scouting(2), "--json").json["exact"] == "5/9"
    assert "* Anne has found Marie       55.6% █" in sealawyer("odds", *scouting(2)).stdout


@pytest.mark.parametrize(
    ("sentences", "told"),
    [
        (ADRIFT, "no move"),
        (scouting(2)[:-1], "no outcome"),
        ((*ADRIFT, "Anne scouts for Marie", "Anne has found Marie"), "Not known yet: Anne has Scouting"),
        ((*scouting(2), "Anne has 3 gold"), "Not known yet: Anne has … gold"),
        ((*scouting(2), "Piet is a pirate"), 'sentence 6: There is no player "Piet"'),
        ((*scouting(2), "Anne attacks Marie", "Anne is a pirate"), "comes after dice"),
        (("Anne is in port at Havana", *scouting(2)[1:]), "is refused under merchants.base.action-scout-limits"),
        (("Anne has at least 3 gold", *scouting(2)), "cannot be set"),
    ],
)
def test_a_question_that_has_no_odds_says_why(sealawyer, sentences, told):
    ran = sealawyer("odds", *sentences)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert told in ran.stderr
