"""`audit` counts only outcomes, and nearly every clause is decisive."""

import textwrap

import pytest

from engine.core.analysis import audit
from engine.core.analysis.audit import Bite, examine
from engine.core.rulebook.feature_files import parse_feature
from engine.games import GAMES
from engine.merchants import GAME

SET_UP = """
    Feature: F
      Scenario: S
        Given Anne is an English captain in a sloop
        And Anne is in port at Nassau
"""
CITED = "Then the ruling cites merchants.favors.own-port-price"


@pytest.mark.parametrize(
    ("clause", "steps", "bite"),
    [
        ("favors.own-port-price", "When Anne buys 1 English favor; Then Anne has 9 gold", Bite.FACT),
        ("favors.own-port-price", "When Anne buys 1 English favor; Then Anne has 1 English favor", None),
        (
            "favors.own-port-price",
            f"When Anne buys 1 English favor; {CITED}",
            None,
        ),
        (
            "favors.own-port-price",
            f"When Anne buys 1 English favor; {CITED}; And Anne has 9 gold",
            Bite.FACT,
        ),
        ("favors.cap", "When Anne buys 6 English favors; Then the move is refused", Bite.LIFTED),
        (
            "favors.cap",
            "When Anne buys 11 English favors; Then the move is refused under merchants.favors.cap",
            None,
        ),
        ("investment.invest", "When Anne invests; Then the move is allowed", Bite.UNGRANTED),
        # One gold dearer, the move is refused for want of gold.
        (
            "base.port-repair",
            "Given Anne has 2 gold; And Anne has 1 damage to hull; When Anne repairs 1 hull; Then Anne has 0 gold",
            Bite.FACT,
        ),
        (
            "base.port-repair",
            "Given Anne has 2 gold; And Anne has 1 damage to hull; When Anne repairs 1 hull; Then the move is allowed",
            None,
        ),
        ("favors.cap", "When Anne gains 9 English favors; Then Anne has 8 English favors", None),
    ],
)
def test_only_an_outcome_counts(monkeypatch, clause, steps, bite):
    text = textwrap.dedent(SET_UP) + steps.replace("; ", "\n")
    monkeypatch.setattr(audit, "scenarios_of", lambda clause: parse_feature(text, "x").scenarios)
    assert examine(GAME.clauses[f"merchants.{clause}"], GAMES).bite is bite


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_at_least_95_percent_of_the_clauses_are_decisive(game):
    findings = [examine(clause, GAMES) for clause in game.clauses.values()]
    loose = [finding.clause for finding in findings if finding.bite is None]
    assert len(loose) <= 0.05 * len(findings), loose


def test_a_fixed_clause_with_no_number_is_loose_and_is_a_finding(sealawyer):
    ran = sealawyer("audit", "base.text-caribbean-sea", "favors.cap", "--games", "0", "--json")
    assert (ran.returncode, ran.json["clauses"], ran.json["decisive"]) == (1, 2, 1)
    (loose,) = ran.json["loose"]
    assert "It describes the map." in ran.json["reasons"][loose]


def test_it_lists_what_random_play_does_not_reach(sealawyer, tmp_path):
    clauses = ("merchants.favors.own-port-price", "merchants.favors.cap")
    (tmp_path / "house.toml").write_text('off = ["merchants.favors.cap"]', encoding="utf-8")
    assert sealawyer("audit", *clauses, "--json").json["unreached"] == []
    assert sealawyer("audit", *clauses, "--house", "house.toml", "--json").json["unreached"] == ["merchants.favors.cap"]


def test_it_plays_no_more_games_than_it_is_asked_to(sealawyer):
    # No one game can both lack a variant's prerequisite and be played.
    clauses = ("merchants.trade.requires-turns", "merchants.ships.caravel-upwind")
    assert len(sealawyer("audit", *clauses, "--games", "1", "--json").json["unreached"]) == 1
    assert sealawyer("audit", *clauses, "--json").json["unreached"] == []
