"""Odds in battle, against models that icepool works out from the rule text."""

from fractions import Fraction
from functools import cache

import pytest
from icepool import Die, Reroll, map

from engine.core.analysis.odds import Query, odds
from engine.core.analysis.odds.query import sampled
from engine.games import GAMES
from tests.support.helpers import house

SKULL = 0
FACE = Die([1, 2, 3, 4, SKULL, SKULL])
HULL, CARGO, MASTS, CREW, CANNONS = range(5)
# Hull, cargo, masts, crew and cannons. The faces 1 to 4 of a location die are in the same order.
SLOOP, FRIGATE = (2, 2, 2, 2, 1), (3, 3, 3, 3, 3)


def chance(die, outcome=True):
    return Fraction(die.quantity(outcome), die.denominator())


@cache
def roll(dice):
    """The skulls, and the total of the other dice."""
    return FACE.pool(dice).expand().map(lambda faces: (faces.count(SKULL), sum(faces)), star=False)


def duel(anne, marie, variants=""):
    return (
        f"a game of M&M{variants}",
        f"Anne is an English captain in a {anne}",
        f"Marie is a French captain in a {marie}",
        "Anne is attacking Marie",
    )


def boarding(ship, anne, marie):
    leaders = (f"Anne has Leadership {anne}", f"Marie has Leadership {marie}")
    return (*duel(ship, ship), *leaders, "Anne fights aboard the ship of Marie", "Marie is dead")


def crew_combat(crew, anne, marie, kills=1):
    """Whether Anne wins."""

    @cache
    def fight(ours, theirs):
        def one_round(a, b):
            dealt, taken = min(kills * a[0], ours), min(kills * b[0], theirs)
            if taken >= ours and dealt >= theirs:
                return (dealt, a[1]) > (taken, b[1])
            if taken >= ours or dealt >= theirs:
                return dealt >= theirs
            return fight(ours - taken, theirs - dealt) if dealt or taken else Reroll

        return map(one_round, roll(anne), roll(marie), star=False)

    return fight(crew, crew)


@pytest.mark.parametrize(("ship", "crew", "anne", "marie"), [("sloop", 2, 3, 2), ("frigate", 3, 2, 3)])
def test_a_crew_combat_to_its_end(ship, crew, anne, marie):
    assert odds(boarding(ship, anne, marie), GAMES).exact == chance(crew_combat(crew, anne, marie))


def test_a_house_rule_moves_a_crew_combat():
    bloodier = house('[numbers]\n"merchants.base.crew-round" = 2')
    assert odds(boarding("sloop", 3, 1), GAMES, bloodier).exact == chance(crew_combat(2, 3, 1, kills=2))


def struck(ship, faces, barred=None):
    """The numbered hits, and then the skulls by the stated tactics. A hit on an empty track goes to the hull."""
    ship = list(ship)
    for face in sorted(faces, reverse=True):
        choices = [track for track in (MASTS, CREW, CANNONS) if track != barred]
        track = face or (CARGO if ship[CARGO] else max(choices, key=ship.__getitem__))
        ship[track if ship[track] else HULL] -= 1
    return tuple(ship)


def test_a_round_of_gunfire():
    def hits_on_marie(a, b):
        return FRIGATE[CANNONS] if a[0] and a > b else a[0]

    # The sloop's maneuverability leads by only 1, so it has no extra die.
    hits = map(hits_on_marie, roll(2), roll(1), star=False)
    sloop = hits.map(lambda n: FACE.pool(n).expand().map(lambda faces: struck(SLOOP, faces), star=False))
    orders = ("Anne has Seamanship 2", "Marie has Seamanship 1", "Anne shoots", "Marie shoots")
    answer = odds((*duel("frigate", "sloop"), *orders, "Marie has at least 1 damage to masts"), GAMES)
    assert answer.exact == chance(sloop.map(lambda ship: ship[HULL] > 0 and ship[MASTS] < 2, star=False))


def test_the_gunpowder_chain():
    @cache
    def sinks(ship, dice):
        def go_off(faces):
            after = struck(ship, faces, barred=CANNONS)
            return after[HULL] <= 0 or (CANNONS in faces and sinks(after, 2 * faces.count(CANNONS)))

        return FACE.pool(dice).expand().map(go_off, star=False)

    opening = ("a game of M&M with Battle Overhaul", "Anne is an English captain in a sloop")
    assert odds((*opening, "Anne has 1 hazard die to roll", "Anne is dead"), GAMES).exact == chance(sinks(SLOOP, 1))


def test_trials_agree_with_the_exact_answer():
    estimate = sampled(Query(boarding("sloop", 3, 2), GAMES).trials(0, range(1000)))
    assert estimate.low < chance(crew_combat(2, 3, 2)) < estimate.high


def test_a_whole_battle_is_a_seeded_estimate_with_its_tactics(sealawyer):
    *ships, _ = duel("frigate", "sloop")
    facts = [f"{name} {fact}" for name in ("Anne", "Marie") for fact in ("has Seamanship 2", "has Leadership 2")]
    places = ("Anne is at sea off Havana", "Marie is at sea off Havana", "Anne has found Marie")
    question = ("odds", *ships, *facts, *places, "Anne attacks Marie", "Marie is dead", "--trials", 40, "--json")
    answer = sealawyer(*question).json
    assert "exact" not in answer
    assert 0.5 < answer["low"] < answer["estimate"] <= answer["high"]
    assert "boards if it has more crew" in answer["tactics"]
    assert sealawyer(*question).json == answer


def test_ships_that_can_do_nothing_do_not_fight_for_ever():
    wrecks = [f"{name} has {n} damage to {t}" for name in ("Anne", "Marie") for n, t in ((2, "masts"), (1, "cannons"))]
    query = Query((*duel("sloop", "sloop"), *wrecks, "Anne is attacking Marie"), GAMES, to_the_end=True)
    assert sampled(query.trials(0, range(2))).chance == 1
